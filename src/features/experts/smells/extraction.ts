import { maxBy } from 'es-toolkit';
import { perObject } from '../../../core/async.ts';
import { groupBy } from '../../../core/strings.ts';
import { contains, type Node, type Span } from '../../../core/syntax/tree.ts';
import { BLOCKS } from '../../../languages/measure/metrics.ts';
import { isDocstring, type Routine } from '../../../languages/measure/structure.ts';
import { BINDING_FIELDS, type Code, linesOf, listOf, quote } from './detector.ts';

interface Use extends Span {
  name: string;
  /** `sets` gives the name a value without reading it, and `updates` does both. */
  role: 'reads' | 'sets' | 'updates';
  /** The block outside which the name does not exist, where the language has such blocks. */
  scope?: Span;
}

const NAMES = ['identifier', 'shorthand_property_identifier', 'shorthand_property_identifier_pattern'];
const PATTERN = /^(\w+_pattern|pattern_list|as_pattern_target|pointer_declarator|array_declarator)$/;
const UPDATES = ['augmented_assignment', 'augmented_assignment_expression', 'update_expression'];
const SETTING_FIELDS: Record<string, string> = {
  ...BINDING_FIELDS,
  assignment_expression: 'left',
  for_in_clause: 'left',
  named_expression: 'name',
  catch_clause: 'parameter',
};
const DECLARING = [
  'variable_declarator',
  'init_declarator',
  'declaration',
  'catch_clause',
  'for_in_statement',
  'for_in_clause',
];
const SCOPES = [
  'statement_block',
  'compound_statement',
  'for_statement',
  'for_in_statement',
  'catch_clause',
  'list_comprehension',
  'dictionary_comprehension',
  'set_comprehension',
  'generator_expression',
];
/** How many statements of a long function are tried as the start of the part to extract. */
const MOST_STARTS = 60;

/** In Python, the name of an attribute or a keyword is an identifier too. */
function isVariable(node: Node): boolean {
  const { parent } = node;
  return parent?.field(parent.is('keyword_argument') ? 'name' : 'attribute') !== node;
}

function useOf(node: Node): Use {
  const { start, end, text: name } = node;
  let target = node;
  while (target.parent && PATTERN.test(target.parent.kind) && !target.parent.is('as_pattern')) target = target.parent;
  const holder = target.parent ?? target;
  if (holder.is(...UPDATES) && holder.children[0] === target) return { name, start, end, role: 'updates' };
  const field = SETTING_FIELDS[holder.kind];
  if (!target.is('as_pattern_target') && !(field && holder.field(field) === target))
    return { name, start, end, role: 'reads' };
  const scope = holder.is(...SCOPES) ? holder : holder.closest(...SCOPES);
  // In `a = a + 1`, the value is read first.
  const at = holder.is('assignment', 'assignment_expression') ? holder.end - 1 : start;
  return { name, start: at, end, role: 'sets', scope: holder.is(...DECLARING) ? scope : undefined };
}

/** With those in inner functions, which can use the variables too. */
function namesIn(node: Node): Node[] {
  return node.is(...NAMES) ? [node] : node.children.flatMap(namesIn);
}

/** The uses of each of a function's own variables, in the order in which they happen. */
const variablesOf = perObject(({ node, parameters }: Routine): Use[][] => {
  const uses = namesIn(node).filter(isVariable).map(useOf);
  const given = new Set(parameters.flatMap(({ name }) => name.match(/[\w$]+/g) ?? []));
  return [
    ...groupBy(
      uses.sort((a, b) => a.start - b.start),
      ({ name }) => name,
    ),
  ]
    .filter(([name, own]) => given.has(name) || own.some(({ role }) => role === 'sets'))
    .map(([, own]) => own);
});

/** The variables that some lines take from the function around them, and those that they set for it. */
function flowOf(routine: Routine, { start, end }: Span): { inputs: string[]; outputs: string[] } {
  const flow = { inputs: [] as string[], outputs: [] as string[] };
  for (const uses of variablesOf(routine)) {
    const inside = uses.filter((use) => use.start >= start && use.start < end);
    const [first] = inside;
    if (!first || inside.some(({ scope }) => scope && contains({ start, end }, scope))) continue;
    const next = uses.find((use) => use.start >= end);
    const isOutput = inside.some(({ role }) => role !== 'reads') && next !== undefined && next.role !== 'sets';
    // A branch may leave the earlier value in place.
    if (uses[0] !== first && (first.role !== 'sets' || isOutput)) flow.inputs.push(first.name);
    if (isOutput) flow.outputs.push(first.name);
  }
  return flow;
}

function returnsIn({ nodes }: Routine, span: Span): Node[] {
  return nodes.map(({ node }) => node).filter((node) => node.is('return_statement') && contains(span, node));
}

/** What moving some lines into a function of their own involves. */
export function extractionOf(code: Code, routine: Routine, span: Span): Record<string, string | undefined> {
  const { inputs, outputs } = flowOf(routine, span);
  const exits = returnsIn(routine, span).map((node) => `line ${code.rangeOf(node).line}`);
  const named = (names: string[]): string => new Intl.ListFormat('en-GB').format(names.map(quote));
  return {
    lines: linesOf(code, span),
    inputs: named(inputs) || 'no local variable',
    outputs: named(outputs) || undefined,
    exits: listOf(exits) || undefined,
  };
}

/** The run of statements that is a good part of a function, and shares the least with the rest of it. */
export function seamOf(routine: Routine): Span | undefined {
  const statementsOf = ({ children }: Node): Node[] =>
    children.filter((child) => !child.is('comment') && !isDocstring(child));
  const body = routine.node.field('body') ?? routine.node;
  const { start } = statementsOf(body)[0] ?? body;
  const share = (span: Span): number => (span.end - span.start) / (body.end - start);
  const runs = routine.nodes
    .filter(({ node }) => BLOCKS.has(node.kind) && share(node) > 0.2)
    .flatMap(({ node }) => {
      const statements = statementsOf(node).slice(0, MOST_STARTS);
      return statements.flatMap((first, index) =>
        statements.slice(index).map((last) => ({ start: first.start, end: last.end })),
      );
    })
    .filter((run) => share(run) > 0.2 && share(run) < 0.7);
  const exits = returnsIn(routine, routine.node);
  return maxBy(runs, (run) => {
    const { inputs, outputs } = flowOf(routine, run);
    return (
      6 * share(run) - 1.25 * inputs.length - outputs.length ** 2 - (exits.some((exit) => contains(run, exit)) ? 8 : 0)
    );
  });
}
