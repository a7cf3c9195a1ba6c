import type { Node } from '../../../core/syntax/tree.ts';
import { type GuardedRoute, unguardedRoutes } from '../../flow/route-guards.ts';
import type { ParsedFile } from '../../language.ts';
import { nodesWith } from '../../tree-rule.ts';
import { argumentsOf, calleeName } from '../expressions.ts';
import type { ScriptRule } from '../rule.ts';

const EXPRESS_ROUTE = /(app|[rR]outer?s?|server)\.(get|post|put|patch|delete)(<[^()]*>)?\(\s*['"`]/;
const NEST_ROUTE = /^@(Get|Post|Put|Patch|Delete)\(\s*['"]?([^'")]*)/;

const namesIn = (nodes: Node[]): string[] => nodes.flatMap(({ text }) => text.match(/[A-Za-z_]\w+/g) ?? []);

function expressRoute(file: ParsedFile, call: Node): GuardedRoute[] {
  const router = call.field('function')?.field('object')?.text ?? '';
  const [path, ...rest] = argumentsOf(call);
  const handler = rest.pop();
  const method = calleeName(call).toUpperCase();
  if (!/^\w+$/.test(router) || !/^(GET|POST|PUT|PATCH|DELETE)$/.test(method) || !path?.is('string') || !handler)
    return [];
  // Middleware of the whole router covers the routes after it.
  if (new RegExp(`\\b${router}\\.use\\([^)]*(auth|guard|protect|login|jwt)`, 'i').test(file.text.slice(0, call.start)))
    return [];
  const isInline = handler.text.includes('{');
  return [
    {
      at: path,
      router,
      label: `${method} ${path.text.slice(1, -1)}`,
      handler: isInline ? '' : handler.text,
      changesData: method !== 'GET',
      marks: namesIn(rest.map((middleware) => middleware.field('function') ?? middleware)),
      body: isInline ? handler.text : '',
    },
  ];
}

function nestRoutes(body: Node): GuardedRoute[] {
  const heading = (body.parent?.parent?.is('export_statement') ? body.parent.parent : body.parent) ?? body;
  if (/@\w*(Guard|Auth)/.test(heading.text.slice(0, body.start - heading.start))) return [];
  let decorators: Node[] = [];
  return body.children.flatMap((member) => {
    if (member.is('decorator')) {
      decorators.push(member);
      return [];
    }
    const own = [...decorators, ...member.children.filter((child) => child.is('decorator'))];
    decorators = [];
    const route = own.find(({ text }) => NEST_ROUTE.test(text));
    const [, method = '', path] = NEST_ROUTE.exec(route?.text ?? '') ?? [];
    if (!route) return [];
    return {
      at: route,
      router: String(body.start),
      label: `${method.toUpperCase()} ${path || '/'}`,
      handler: member.field('name')?.text ?? '',
      changesData: method !== 'Get',
      // Those that begin with `Api` only write documentation.
      marks: namesIn(own.filter((decorator) => decorator !== route && !decorator.text.startsWith('@Api'))).filter(
        (name) => name !== 'UseGuards',
      ),
      body: member.field('body')?.text ?? '',
    };
  });
}

export const routeLacksGuard: ScriptRule = {
  name: 'route-lacks-guard',
  check: (file) =>
    unguardedRoutes([
      ...nodesWith(file, ['call_expression'], EXPRESS_ROUTE).flatMap((call) => expressRoute(file, call)),
      ...nodesWith(file, ['class_body'], /@(Get|Post|Put|Patch|Delete)\(/).flatMap(nestRoutes),
    ]),
};
