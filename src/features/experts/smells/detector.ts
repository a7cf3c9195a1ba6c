import * as z from 'zod';
import { lazy, perObject } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import { groupBy } from '../../../core/strings.ts';
import type { Node, Span } from '../../../core/syntax/tree.ts';
import type { RoutineMetrics } from '../../../languages/measure/metrics.ts';
import type { Definition, Routine, Structure } from '../../../languages/measure/structure.ts';
import type { Smell } from './smell.ts';

export interface Code extends Structure {
  metrics(routine: Routine): RoutineMetrics;
}

export interface Sighting {
  owner: Definition | Routine;
  /** By default, the owner's name. */
  at?: Span;
  /** Continues a sentence that starts with the owner's name. */
  predicate: string;
  target?: string;
  facts?: Smell['facts'];
  size: number;
}

/** Gives what it measured. Only the sightings whose size is over the expert's limit become smells. */
export type Detector = (code: Code, limit: number) => Sighting[];

const words = z.string().transform((text) => new Set(text.trim().split(/\s+/)));

export const conventions = lazy(() =>
  z
    .object({ shortNames: words, vagueNames: words, carriers: words, protocolParameters: words, plainNumbers: words })
    .parse(readDataTable('experts/conventions.yaml')),
);

const MOST_LISTED = 6;

/** "a, b and c", shortened when there are many. */
export function listOf(items: readonly (string | number)[]): string {
  const shown =
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

export function quote(name: string): string {
  return `\`${name}\``;
}

export function label(definition: Definition | Routine): string {
  if (!definition.parent) return definition.name;
  return definition.nameNode ? quote(definition.name) : `the ${definition.name}`;
}

/** With its class, when it is named from another. */
export function labelFrom(here: Routine, other: Routine): string {
  return other.owner && other.owner !== here.owner ? quote(`${other.owner.name}.${other.name}`) : label(other);
}

export function linesOf(code: Code, span: Span): string {
  const { line, endLine } = code.rangeOf(span);
  return line === endLine ? `line ${line}` : `lines ${line}-${endLine}`;
}

/** The two halves of `a.b` or `a->b`. */
export function memberAccess(node: Node): { object: Node; member: string } | undefined {
  if (!node.is('attribute', 'member_expression', 'field_expression')) return undefined;
  const object = node.field('object') ?? node.field('argument');
  const member = node.field('attribute') ?? node.field('property') ?? node.field('field');
  return object && member && { object, member: member.text };
}

export function isSelf(node: Node): boolean {
  return node.is('this', 'identifier') && /^(this|self|cls)$/.test(node.text);
}

export function unparenthesised(node: Node | undefined): Node | undefined {
  return node?.is('parenthesized_expression') ? unparenthesised(node.children[0]) : node;
}

export function isConstructor({ name }: Routine): boolean {
  return /^(constructor|__(post_)?init__|__new__)$/.test(name);
}

export function isTest({ name }: Routine): boolean {
  return /^test(_|[A-Z]|$)|[a-z]Test$|^(describe|it|test)(\.\w+)* callback$/.test(name);
}

function decoratorsOf({ parent }: Routine): string {
  const siblings = parent?.node.is('decorated_definition') ? parent.node.children : [];
  return siblings.flatMap((node) => (node.is('decorator') ? node.text : [])).join('\n');
}

/** Whether someone else chose its parameters: a caller of callbacks, a base class, or a framework that injects them. */
export function hasImposedSignature(routine: Routine): boolean {
  if (!routine.nameNode || isTest(routine) || routine.node.children.some((node) => node.is('override_modifier')))
    return true;
  if (/^__\w+__$/.test(routine.name) && !isConstructor(routine)) return true;
  return /^@(?!(static|class)method|abstract)/m.test(decoratorsOf(routine));
}

export function callsIn({ nodes }: Pick<Routine, 'nodes'>): { node: Node; callee: Node }[] {
  return nodes.flatMap(({ node }) => {
    const callee = node.is('call', 'call_expression', 'new_expression')
      ? (node.field('function') ?? node.field('constructor'))
      : undefined;
    return callee ? { node, callee } : [];
  });
}

/** The calls in the text by the last name of what they call. */
export const callsByName = perObject(({ routines, topLevel }: Code) =>
  groupBy([...routines, topLevel].flatMap(callsIn), ({ callee }) => memberAccess(callee)?.member ?? callee.text),
);

/** Where the text calls a function, for a step that changes its signature. */
export function callersOf(code: Code, { name }: Routine): string {
  const lines = callsByName(code)
    .get(name)
    ?.map(({ node }) => code.rangeOf(node).line);
  return lines
    ? `the calls at ${listOf(lines.sort((a, b) => a - b).map((line) => `line ${line}`))}, and any in other files`
    : 'its callers, which are in other files';
}

export const BINDING_FIELDS: Record<string, string> = {
  assignment: 'left',
  for_statement: 'left',
  for_in_statement: 'left',
  variable_declarator: 'name',
  init_declarator: 'declarator',
  pointer_declarator: 'declarator',
  declaration: 'declarator',
};

/** The names that a function's parameters and assignments introduce. */
export function localNames({ parameters, nodes }: Routine): Set<string> {
  const bound = nodes.flatMap(({ node }) => {
    const field = BINDING_FIELDS[node.kind];
    const target = field ? node.field(field) : undefined;
    return target?.is('identifier') ? target.text : [];
  });
  return new Set([...parameters.map(({ name }) => name), ...bound]);
}
