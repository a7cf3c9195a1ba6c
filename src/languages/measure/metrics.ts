import type { Node } from '../../core/syntax/tree.ts';
import type { Measurable, Measures, Metrics } from './measures.ts';
import { type Placed, type Routine, readStructure, type Structure } from './structure.ts';

const NESTING = new Set([
  'if_statement',
  'for_statement',
  'for_in_statement',
  'while_statement',
  'do_statement',
  'switch_statement',
  'match_statement',
  'except_clause',
  'catch_clause',
]);
const CHOICES = new Set(['conditional_expression', 'ternary_expression', 'for_in_clause', 'if_clause']);
const CASES = new Set(['switch_case', 'case_statement', 'case_clause']);
const STATEMENT = /^(?!compound|parameter)(\w+_statement|(\w+_)?declaration)$/;
export const BLOCKS = new Set(['block', 'statement_block', 'compound_statement']);

export interface RoutineMetrics extends Metrics {
  /** The first of the most deeply nested statements. */
  deepest?: Node;
}

export function isStatement({ kind }: Node): boolean {
  return STATEMENT.test(kind);
}

function isElseIf({ node, parent }: Placed): boolean {
  return node.is('elif_clause') || (node.is('if_statement') && parent?.node.kind === 'else_clause');
}

function shortCircuit(node: Node | undefined): string | undefined {
  const operator = node?.is('boolean_operator', 'binary_expression') ? node.field('operator')?.text : undefined;
  return operator && /^(and|or|&&|\|\||\?\?)$/.test(operator) ? operator : undefined;
}

function addedPaths({ node }: Placed): number {
  if (node.is('switch_statement', 'match_statement')) return 0;
  if (CASES.has(node.kind)) return Number(!/^(default|case\s+_\s*:)/.test(node.text));
  return Number(NESTING.has(node.kind) || CHOICES.has(node.kind) || node.is('elif_clause') || !!shortCircuit(node));
}

function addedEffort(placed: Placed, depth: number): number {
  const { node, parent } = placed;
  if (isElseIf(placed) || CHOICES.has(node.kind)) return 1;
  if (NESTING.has(node.kind)) return 1 + depth;
  if (node.is('else_clause')) return Number(!node.children[0]?.is('if_statement'));
  const operator = shortCircuit(node);
  return Number(operator !== undefined && operator !== '??' && operator !== shortCircuit(parent?.node));
}

export function metricsOf({ nodes }: Routine, { lineOf }: Structure): RoutineMetrics {
  const metrics: RoutineMetrics = { codeLines: 0, statements: 0, nesting: 0, complexity: 1, cognitiveComplexity: 0 };
  const depths = new Map<Placed | undefined, number>();
  const markup = new Set<Placed | undefined>();
  const lines = new Set<number>();
  for (const placed of nodes) {
    const { node, parent } = placed;
    const around = depths.get(parent) ?? 0;
    const depth = around + Number(NESTING.has(node.kind) && !isElseIf(placed));
    depths.set(placed, depth);
    if (depth > metrics.nesting) Object.assign(metrics, { nesting: depth, deepest: node });
    metrics.complexity += addedPaths(placed);
    metrics.statements += Number(isStatement(node));
    if (node.kind.startsWith('jsx_') || markup.has(parent)) {
      markup.add(placed);
    } else {
      metrics.cognitiveComplexity += addedEffort(placed, around);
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
      className: routine.owner?.name,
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
  return summarise(readStructure(source));
}
