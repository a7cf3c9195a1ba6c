import { snakeCase } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';
import { describeParameters } from '../calls/describe.ts';
import { replace } from '../rewrites.ts';
import type { Hit, Rewrite, Rule } from '../rule.ts';
import { readAnnotation } from '../semantic/annotations.ts';
import type { Binding } from '../semantic/bindings.ts';
import { argument, stringValue } from '../semantic/expressions.ts';
import { dependenciesIn, markerOf, placeholdersOf, type Route, routesOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';

/** Segments that are there for people and browsers. */
const DECORATIVE = /^(_|slug$|file_?name$|title$)/;

/** A parameter that FastAPI will look for in the query string, and demand. */
function isStray(file: PythonFile, parameter: Binding, placeholders: string[]): boolean {
  const marker = markerOf(file, parameter);
  if (placeholders.includes(parameter.name) || parameter.name === 'self') return false;
  if (marker) return marker.kind === 'Path' && !argument(marker.call, 'alias');
  const { types } = readAnnotation(file, parameter.annotation);
  return !parameter.value && types.every((type) => /^(int|str|float|uuid\.UUID)$/.test(type));
}

function isAlike(a: string, b: string): boolean {
  const last = (name: string): string | undefined => snakeCase(name).split('_').at(-1);
  return last(a) === last(b) || snakeCase(a).includes(snakeCase(b)) || snakeCase(b).includes(snakeCase(a));
}

function rename(path: Node, from: string, to: string): Rewrite | undefined {
  const renamed = path.text.replace(`{${from}}`, `{${to}}`);
  return renamed === path.text ? undefined : replace(path, renamed, 'Give both the same name');
}

function* mismatches(file: PythonFile, { handler, decorator, path = '', creation }: Route): Generator<Hit> {
  const prefix = creation && argument(creation, 'prefix');
  const all = placeholdersOf((stringValue(prefix) ?? '') + path);
  const { parameters, dependencies } = describeParameters(file, handler.parameters);
  const references = [...dependencies, ...dependenciesIn(file, decorator), ...dependenciesIn(file, creation)];
  const strays = handler.parameters.filter((parameter) => isStray(file, parameter, all));
  const written = argument(decorator, 'path', 0) ?? decorator;
  const hasRequest = handler.parameters.some(({ annotation }) => annotation?.text === 'Request');
  for (const name of all.filter((placeholder) => !parameters.includes(placeholder))) {
    const alike = strays.find((stray) => isAlike(stray.name, name));
    const stray = alike ?? strays[0];
    // A prefix is shared by routes that do not all need it, and a catch-all only has to match.
    if (!stray && (!path.includes(`{${name}}`) || DECORATIVE.test(name))) continue;
    const instead = stray ? `, and \`${stray.name}\` is expected elsewhere in the request` : '';
    yield {
      at: written,
      issue: `No parameter of \`${handler.name}\` takes \`{${name}}\` from the path${instead}.`,
      severity: hasRequest && !stray ? 'nice-to-have' : undefined,
      rewrite: stray && rename(written, name, stray.name),
      when: { ask: 'noneTakes', references, parameter: name, guess: alike !== undefined },
    };
  }
}

/** Ruff's check does not see through imported dependencies, aliases and routers. */
export const pathParameterMismatch: Rule = {
  name: 'path-parameter-mismatch',
  *check(file) {
    for (const route of routesOf(file)) {
      const readsPathItself = /\bpath_params\b|\*\*kwargs/.test(route.handler.node.text);
      if (!readsPathItself) yield* mismatches(file, route);
    }
  },
};
