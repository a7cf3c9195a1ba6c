import type { Node } from '../../core/syntax/tree.ts';
import { syntaxOf } from '../index.ts';
import type { NodeKinds, ParsedFile } from '../language.ts';
import { parsedFile } from '../parse.ts';
import type { FunctionSize, Measurable, Measures, Metrics } from './measures.ts';
import { type Placed, type Routine, readStructure, type Structure } from './structure.ts';

const STATEMENT = /^(?!compound|parameter)(\w+_statement|(\w+_)?declaration)$/;
export const BLOCKS = new Set(['block', 'statement_block', 'compound_statement', 'constructor_body', 'statement_list']);

const IFS = ['if_statement', 'if_expression'];

export interface RoutineMetrics extends Metrics {
  /** The first of the most deeply nested statements. */
  deepest?: Node;
}

export function isStatement({ kind }: Node): boolean {
  return STATEMENT.test(kind);
}

/** Some grammars have no node for `else`: what follows it is the `alternative` of its `if`. */
function followsElse({ node, parent }: Placed): boolean {
  return parent?.node.kind === 'if_statement' && parent.node.field('alternative') === node;
}

function isElseIf(placed: Placed): boolean {
  const { node, parent } = placed;
  return node.is('elif_clause') || (node.is(...IFS) && (parent?.node.kind === 'else_clause' || followsElse(placed)));
}

function nests({ node }: Placed, { branches, switches }: NodeKinds): boolean {
  return branches.includes(node.kind) || switches.includes(node.kind);
}

function shortCircuit(node: Node | undefined): string | undefined {
  const operator = node?.is('boolean_operator', 'binary_expression') ? node.field('operator')?.text : undefined;
  return operator && /^(and|or|&&|\|\||\?\?)$/.test(operator) ? operator : undefined;
}

function addedPaths({ node }: Placed, { cases, branches, choices }: NodeKinds): number {
  if (cases.includes(node.kind)) return Number(!/^(default|case\s+_\s*:|_\s*=>)/.test(node.text));
  return Number(branches.includes(node.kind) || choices.includes(node.kind) || !!shortCircuit(node));
}

function addedEffort(placed: Placed, depth: number, kinds: NodeKinds): number {
  const { node, parent } = placed;
  if (isElseIf(placed) || kinds.choices.includes(node.kind)) return 1;
  if (nests(placed, kinds)) return 1 + depth;
  if (node.is('else_clause')) return Number(!node.children[0]?.is(...IFS));
  if (followsElse(placed)) return 1;
  const operator = shortCircuit(node);
  return Number(operator !== undefined && operator !== '??' && operator !== shortCircuit(parent?.node));
}

export function metricsOf({ nodes }: Routine, { lineOf, kinds }: Structure): RoutineMetrics {
  const metrics: RoutineMetrics = { codeLines: 0, statements: 0, nesting: 0, complexity: 1, cognitiveComplexity: 0 };
  const depths = new Map<Placed | undefined, number>();
  const markup = new Set<Placed | undefined>();
  const lines = new Set<number>();
  for (const placed of nodes) {
    const { node, parent } = placed;
    const around = depths.get(parent) ?? 0;
    const depth = around + Number(nests(placed, kinds) && !isElseIf(placed));
    depths.set(placed, depth);
    if (depth > metrics.nesting) Object.assign(metrics, { nesting: depth, deepest: node });
    metrics.complexity += addedPaths(placed, kinds);
    metrics.statements += Number(isStatement(node));
    if (node.kind.startsWith('jsx_') || markup.has(parent)) {
      markup.add(placed);
    } else {
      metrics.cognitiveComplexity += addedEffort(placed, around, kinds);
      if (parent && !BLOCKS.has(node.kind)) lines.add(lineOf(node));
    }
  }
  return { ...metrics, codeLines: lines.size };
}

export function summarise(
  structure: Structure,
  measure: (routine: Routine) => RoutineMetrics = (routine) => metricsOf(routine, structure),
): Measures {
  const linesOf = (node: Node): { line: number; endLine: number } => {
    const { line, endLine } = structure.rangeOf(node);
    return { line, endLine };
  };
  const functions = structure.routines.map((routine) => {
    const { deepest: _, ...metrics } = measure(routine);
    return {
      name: routine.name,
      className: routine.owner?.name ?? routine.node.field('receiver')?.find('type_identifier')[0]?.text,
      isAnonymous: !routine.nameNode,
      ...linesOf(routine.node),
      parameters: routine.parameters.map(({ name }) => name),
      ...metrics,
    };
  });
  return {
    functions,
    classes: structure.classes.map(({ name, node, methods }) => ({
      name,
      ...linesOf(node),
      methods: methods.map((method) => method.name),
    })),
    codeLines: functions.reduce((sum, { codeLines }) => sum + codeLines, measure(structure.topLevel).codeLines),
    errorLine: structure.error && structure.lineOf(structure.error),
  };
}

export function measure(source: Measurable): Measures {
  return summarise(readStructure(parsedFile({ ...source, path: '' })));
}

export function functionSizes(file: ParsedFile): FunctionSize[] {
  const rule = syntaxOf(file.language)?.inlineTests;
  const tests = rule
    ? file
        .tree()
        .root.native.findAll({ rule })
        .map((node) => node.range())
    : [];
  const functions = summarise(readStructure(file)).functions.filter(
    ({ line }) => !tests.some(({ start, end }) => start.line < line && line <= end.line + 1),
  );
  return functions.map(({ name, className, line, endLine, complexity }) => ({
    name: className ? `${className}.${name}` : name,
    line,
    lines: endLine - line + 1,
    complexity,
  }));
}
