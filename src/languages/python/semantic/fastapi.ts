import { type Node, within } from '../../../core/syntax/tree.ts';
import { isInertType, readAnnotation } from './annotations.ts';
import type { Binding } from './bindings.ts';
import { argument, calledName, lastName, receiver, stringValue } from './expressions.ts';
import { type PythonFile, perPythonFile } from './file.ts';
import { type Origin, originsOf } from './flow.ts';
import { isChecked } from './guards.ts';
import type { Scope } from './scope.ts';
import { typeOf } from './types.ts';

export interface Route {
  handler: Scope;
  decorator: Node;
  methods: string[];
  /** Undefined when it is not a constant. */
  path: string | undefined;
  /** The app or router as it is written, and the call that made it if that is in this file. */
  router: Node;
  creation: Node | undefined;
}

const ROUTE_DECORATOR = /@[\w.]+\.(get|post|put|patch|delete|head|options|api_route|websocket)\(/;
/** A file counts as part of a FastAPI application only if it shows one of these. */
const HANDLES_REQUESTS = new RegExp(
  `${ROUTE_DECORATOR.source}|\\b(Depends|Security)\\b|\\bfastapi\\b|[=,] (Query|Header)\\(`,
);
const MARKER = /^(Depends|Security|Query|Path|Body|Header|Cookie|Form|File)$/;
/** What applications inject: by its name, an imported alias or class that does not come from the client. */
const INJECTED = /(Dep|Dependency|Session|Settings|Config|Service|Repository|Client|Db|DB|Tasks|^Response)$|^Current/;

function methodsOf(decorator: Node): string[] {
  const name = calledName(decorator);
  const listed = name === 'api_route' ? argument(decorator, 'methods')?.children : undefined;
  return (
    listed?.map((method) => (stringValue(method) ?? method.text).toLowerCase()) ?? [name.replace('api_route', 'get')]
  );
}

function routeOf(file: PythonFile, handler: Scope, decorator: Node): Route[] {
  const router = decorator.is('call') ? receiver(decorator) : undefined;
  if (!router || !ROUTE_DECORATOR.test(`@${decorator.field('function')?.text}(`)) return [];
  const written = argument(decorator, 'path', 0);
  const path = written && stringValue(file.valueOf(written));
  if (!/^(\/|$)/.test(path ?? '?') && !/(FastAPI|Router)$/.test(typeOf(file, router))) return [];
  const value = file.valueOf(router);
  return [
    { handler, decorator, methods: methodsOf(decorator), path, router, creation: value.is('call') ? value : undefined },
  ];
}

export const handlesRequests = perPythonFile((file) => HANDLES_REQUESTS.test(file.text));

export const routesOf = perPythonFile((file): Route[] => {
  if (!file.mayHold(ROUTE_DECORATOR)) return [];
  // Other frameworks have the same decorators, with other meanings.
  const isForeign = /^(from|import) (flask|quart|sanic|bottle|ninja|aiohttp\.web)\b/m.test(file.text);
  if (isForeign && !/\bfastapi\b/.test(file.text)) return [];
  return file.scopes.flatMap((scope) =>
    scope.isFunction ? scope.decorators.flatMap((decorator) => routeOf(file, scope, decorator)) : [],
  );
});

export const routeByHandler = perPythonFile((file) => new Map(routesOf(file).map((route) => [route.handler, route])));

/** The calls of `Depends` and `Security`, in the whole file or inside one node. */
export const dependsCalls = perPythonFile((file): Node[] => file.callsNamed('Depends', 'Security'));

/** The qualified names of the dependencies that are declared inside a node. One that is not a name is empty. */
export function dependenciesIn(file: PythonFile, node: Node | undefined): string[] {
  return (node ? within(dependsCalls(file), node) : []).flatMap((call) => {
    const provider = argument(call, 'dependency', 0);
    return provider ? [file.qualify(provider)] : [];
  });
}

/** The `Query(...)`, `Depends(...)` or the like of a parameter, as its default or in its annotation. */
export function markerOf(file: PythonFile, { value, annotation }: Binding): { kind: string; call: Node } | undefined {
  const candidates = [...(value ? [file.valueOf(value)] : []), ...readAnnotation(file, annotation).metadata];
  return candidates.map((call) => ({ kind: lastName(file.callee(call)), call })).find(({ kind }) => MARKER.test(kind));
}

/** The functions that FastAPI calls for each request: routes, and what this file shows to be dependencies. */
export const handlersOf = perPythonFile((file): ReadonlySet<Scope> => {
  if (!handlesRequests(file)) return new Set();
  const provided = dependsCalls(file).map((call) => file.definitionOf(argument(call, 'dependency', 0)));
  const declaring = file
    .callsNamed('Depends', 'Security', 'Query', 'Header')
    .filter((call) => file.callee(call).startsWith('fastapi.') && file.enclosing(call) !== file.scopeOf(call))
    .map((call) => file.enclosing(call));
  const all = [...routeByHandler(file).keys(), ...provided, ...declaring];
  return new Set(all.filter((scope): scope is Scope => scope?.isFunction === true));
});

/** Whether a parameter holds text that the client chose freely. */
export function isClientInput(file: PythonFile, binding: Binding | undefined): boolean {
  if (binding?.kind !== 'parameter' || /^(self|cls)$/.test(binding.name)) return false;
  if (!handlersOf(file).has(file.enclosing(binding.node))) return false;
  const marker = markerOf(file, binding);
  if (marker && (/Depends|Security/.test(marker.kind) || /\b(pattern|regex)=/.test(marker.call.text))) return false;
  const { types } = readAnnotation(file, binding.annotation);
  return !isInertType(file, binding.annotation) && !types.some((type) => INJECTED.test(lastName(type)));
}

/** What the client sent that reaches an expression without having been checked. */
export function uncheckedInput(file: PythonFile, expression: Node, use: Node): Origin | undefined {
  return originsOf(file, expression).find(
    (origin) =>
      isClientInput(file, origin.binding) &&
      // A request also leads to the application's own state, and only an enum has a `value`.
      !/^\.(app|state|base_url|scope|user|auth|session|value)\b/.test(
        file.text.slice(origin.node.end, origin.node.end + 12),
      ) &&
      !isChecked(file, origin, use),
  );
}

export function placeholdersOf(path: string): string[] {
  return Array.from(path.matchAll(/\{(\w+)(?::\w+)?\}/g), ([, name = '']) => name);
}
