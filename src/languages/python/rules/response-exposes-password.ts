import type { Node } from '../../../core/syntax/tree.ts';
import { quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { readAnnotation } from '../semantic/annotations.ts';
import { argument, stringValue } from '../semantic/expressions.ts';
import { routesOf } from '../semantic/fastapi.ts';
import type { Scope } from '../semantic/scope.ts';

function isEchoed({ parameters, body }: Scope, model: Node): boolean {
  const given = parameters.find(({ annotation, value }) => !value && annotation?.text === model.text);
  return given !== undefined && body.text.endsWith(`return ${given.name}`);
}

export const responseExposesPassword: Rule = {
  name: 'response-exposes-password',
  *check(file) {
    for (const { decorator, handler, path } of routesOf(file)) {
      const model = argument(decorator, 'response_model') ?? handler.node.field('return_type');
      const included = argument(decorator, 'response_model_include');
      if (!model || (included && !/passw|pwd/.test(file.valueOf(included).text))) continue;
      const { types, inner } = readAnnotation(file, model);
      const exclusion = argument(decorator, 'response_model_exclude');
      const excluded = exclusion
        ? file
            .valueOf(exclusion)
            .find('string')
            .flatMap((name) => stringValue(name) ?? [])
        : [];
      yield {
        at: model,
        // The client gets back only what it has just sent.
        severity: !file.isPasted && isEchoed(handler, model) ? 'nice-to-have' : undefined,
        issue: `The response of ${quote(path || handler.name)} includes \`{}\`.`,
        when: { ask: 'secretField', references: [...types, ...inner], excluded },
      };
    }
  },
};
