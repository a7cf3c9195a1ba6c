import { indentOf, insert } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { type Route, routesOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { addTo } from '../semantic/scope.ts';

const MOST_COMPARED = 300;
const PLACEHOLDER = /^\{\w+(?::(\w+))?\}$/;

/** A type annotation does not narrow what a segment matches. Only a converter such as `{id:int}` does. */
function covers(earlier: string[], later: string[]): boolean {
  for (const [index, segment] of earlier.entries()) {
    const other = later[index];
    const placeholder = PLACEHOLDER.exec(segment);
    if (other === undefined) return false;
    if (placeholder?.[1] === 'path') return index === earlier.length - 1;
    const takesAnything = placeholder !== null && (placeholder[1] ?? 'str') === 'str';
    if (takesAnything ? other === '' || other.endsWith(':path}') : segment !== other) return false;
  }
  return earlier.length === later.length;
}

function moveAbove(file: PythonFile, later: Route, earlier: Route): Rewrite | undefined {
  const [moved, target] = [later.handler.node.parent, earlier.handler.node.parent];
  if (!moved || !target || later.path === earlier.path) return undefined;
  const gap = { start: file.text.slice(0, moved.start).trimEnd().length, end: moved.end };
  const edits: Rewrite['edits'] = [insert(target.start, `${moved.text}\n\n\n${indentOf(file, target)}`), [gap, '']];
  return { description: 'Declare it first', edits };
}

export const routeShadowed: Rule = {
  name: 'route-shadowed',
  *check(file) {
    const byRouter = new Map<string, Route[]>();
    for (const route of routesOf(file)) {
      const { path, methods, handler } = route;
      if (path === undefined) continue;
      // Routes in different branches or functions may never be registered together.
      const key = `${route.router.text} ${route.creation?.start} ${handler.node.closest('block')?.start}`;
      const earlier = byRouter
        .get(key)
        ?.slice(0, MOST_COMPARED)
        .find(
          (other) =>
            other.handler !== handler &&
            methods.every((method) => other.methods.includes(method)) &&
            covers(other.path?.split('/') ?? [], path.split('/')),
        );
      addTo(byRouter, key, route);
      if (!earlier) continue;
      const issue = `\`${path}\` is never reached: \`${earlier.path}\` is declared first, and \`${earlier.handler.name}\` gets its requests.`;
      yield { at: route.decorator, issue, rewrite: moveAbove(file, route, earlier) };
    }
  },
};
