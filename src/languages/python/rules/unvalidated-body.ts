import type { Rule } from '../rule.ts';
import { markerOf, routeByHandler } from '../semantic/fastapi.ts';

export const unvalidatedBody: Rule = {
  name: 'unvalidated-body',
  *check(file) {
    for (const { parameters, body } of routeByHandler(file).keys()) {
      for (const parameter of parameters) {
        const { name, annotation, node } = parameter;
        const readsFields = body.text.includes(`${name}[`) || body.text.includes(`${name}.get(`);
        const isBody =
          /^[Dd]ict(\[str, Any\])?$/.test(annotation?.text ?? '') &&
          (markerOf(file, parameter)?.kind ?? 'Body') === 'Body';
        if (isBody && readsFields)
          yield { at: node, issue: `\`${name}\` is a plain dict, so its fields are neither validated nor documented.` };
      }
    }
  },
};
