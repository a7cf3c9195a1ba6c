import type { Node } from '../../../core/syntax/tree.ts';
import { type GuardedRoute, unguardedRoutes } from '../../flow/route-guards.ts';
import type { Rule } from '../rule.ts';
import { argument, calledName, positional, receiver, stringValue } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';

const ROUTE = /^(get|post|put|patch|delete|route|api_route)$/;
const WRITES = /\b(post|put|patch|delete)\b/i;
const DJANGO_WRITES = /\.(save|delete|create|update)\(/;

const namesIn = (code: Node | undefined): string[] => code?.text.match(/[A-Za-z_]\w+/g) ?? [];

/** A parameter's own name says nothing. Its type and its default do, as in `user: CurrentUser`. */
function marksOf(handler: Scope, route: Node | undefined): string[] {
  return [
    ...handler.decorators.flatMap((decorator) =>
      namesIn(decorator === route ? argument(decorator, 'dependencies') : decorator),
    ),
    ...handler.parameters.flatMap(({ annotation, value }) => {
      const isInjected =
        /Depends|Security/.test(`${annotation?.text}${value?.text}`) ||
        /^Current|(Dep|User)$/.test(annotation?.text ?? '');
      return isInjected ? [...namesIn(annotation), ...namesIn(value)] : [];
    }),
  ];
}

/** A URL gives a view text and numbers. What takes an object, or is called here, has a view in front of it. */
function isHelper(file: PythonFile, { name, parameters }: Scope): boolean {
  const takesObject = parameters.slice(1).some(({ annotation }) => /^(?!UUID)[A-Z]/.test(annotation?.text ?? ''));
  return name.startsWith('_') || takesObject || file.callsNamed(name).length > 0;
}

/** FastAPI and Flask name the router in a decorator. Django's views are the functions of a module that take `request`. */
function routeOf(file: PythonFile, handler: Scope): GuardedRoute[] {
  const decorator = handler.decorators.find((candidate) => ROUTE.test(calledName(candidate)) && receiver(candidate));
  const shared = { handler: handler.name, body: handler.body.text, marks: marksOf(handler, decorator) };
  if (!decorator) {
    const isView =
      /views/.test(file.path) && handler.parent === file.module && handler.parameters[0]?.name === 'request';
    const answers = /\breturn (render|redirect|\w*Response\w*)\(/.test(shared.body) && !isHelper(file, handler);
    const changesData = DJANGO_WRITES.test(shared.body);
    return isView && answers ? [{ ...shared, at: handler.heading, router: '', label: handler.name, changesData }] : [];
  }
  const router = receiver(decorator) ?? decorator;
  // A guard on the router covers every route.
  if (/dependencies\s*=/.test(file.valueOf(router).text) || file.text.includes(`${router.text}.before_request`))
    return [];
  const methods = argument(decorator, 'methods')?.text ?? calledName(decorator).replace(/.*route/, 'get');
  const label = `${methods.toUpperCase().match(/\w+/g)?.join(',')} ${stringValue(positional(decorator)[0]) || '/'}`;
  return [{ ...shared, at: decorator, router: router.text, label, changesData: WRITES.test(methods) }];
}

export const routeLacksGuard: Rule = {
  name: 'route-lacks-guard',
  check(file) {
    if (!file.mayHold(/@[\w.]+\.(get|post|put|patch|delete|(api_)?route)\(|\(\s*request\b/)) return [];
    return unguardedRoutes(file.scopes.flatMap((scope) => (scope.isFunction ? routeOf(file, scope) : [])));
  },
};
