import type { Node } from '../../core/syntax/tree.ts';
import { FlowGraph, type Shape, type Step } from '../flow/graph.ts';
import { vocabulary } from '../flow/vocabulary.ts';
import { calleeName, FUNCTIONS } from './expressions.ts';

const listOf = (node: Node | undefined): Node[] => (node ? [node] : []);

function branchShape(statement: Node): Shape {
  const arms: { test?: Node; body: Node[] }[] = [];
  let next: Node | undefined = statement;
  for (; next?.is('if_statement'); next = next.field('alternative')?.children[0]) {
    arms.push({ test: next.field('condition'), body: listOf(next.field('consequence')) });
  }
  return { is: 'branch', arms: next ? [...arms, { body: [next] }] : arms };
}

function shapeOf(node: Node): Shape {
  switch (node.kind) {
    case 'return_statement':
      return { is: 'return' };
    case 'throw_statement':
      return { is: 'throw' };
    case 'break_statement':
      return { is: 'break' };
    case 'continue_statement':
      return { is: 'continue' };
    case 'statement_block':
      return { is: 'block', body: node.children };
    case 'labeled_statement':
      return { is: 'block', body: listOf(node.field('body')) };
    case 'if_statement':
      return branchShape(node);
    case 'switch_statement': {
      const cases = node.field('body')?.children ?? [];
      const arms = cases.map((arm) => arm.children.slice(arm.is('switch_case') ? 1 : 0));
      return {
        is: 'switch',
        head: node.field('value'),
        arms,
        hasDefault: cases.some((arm) => arm.is('switch_default')),
      };
    }
    case 'for_in_statement':
      return { is: 'loop', head: node.field('right'), body: listOf(node.field('body')), ends: 'after-items' };
    case 'for_statement':
    case 'while_statement':
    case 'do_statement': {
      const head = node.field('condition');
      const ends = /^(;|\(true\))?$/.test(head?.text ?? '') ? 'never' : 'by-test';
      return { is: 'loop', head, body: listOf(node.field('body')), ends };
    }
    case 'try_statement':
      return {
        is: 'try',
        body: listOf(node.field('body')),
        handlers: listOf(node.field('handler')).map((head) => ({ head, body: listOf(head.field('body')) })),
        otherwise: [],
        last: listOf(node.field('finalizer')?.field('body')),
      };
    default:
      return { is: /^(process\.exit|ctx\.throw|notFound|redirect)\(/.test(node.text) ? 'throw' : 'plain' };
  }
}

const graphs = new WeakMap<Node, FlowGraph>();

/** The paths through the function, or the module, that a node is in. */
export function flowAround(node: Node): FlowGraph {
  const owner = node.closest(...FUNCTIONS, 'program') ?? node;
  const graph =
    graphs.get(owner) ?? new FlowGraph(owner.is('program') ? owner.children : listOf(owner.field('body')), shapeOf);
  graphs.set(owner, graph);
  return graph;
}

function vouches(test: Node, outcome: boolean, value: string): boolean {
  const [first, second] = test.children;
  if (!first || !test.text.includes(value)) return false;
  const operator = test.field('operator')?.text;
  if (test.is('parenthesized_expression') || operator === '!')
    return vouches(first, operator ? !outcome : outcome, value);
  if (operator === '&&' || operator === '||') {
    const holds = (side: Node): boolean => vouches(side, outcome, value);
    return (operator === '&&') === outcome ? test.children.some(holds) : test.children.every(holds);
  }
  if (test.is('call_expression')) return outcome && vocabulary().script.validators.test(calleeName(test));
  return first.text === value && second?.is('string') === true && outcome === operator?.startsWith('=');
}

/** Whether every path to a value has tested it against what is allowed, and left if it failed. */
export function isChecked(value: Node, use: Node): boolean {
  const guards = ({ kind, node }: Step): boolean =>
    node !== undefined && (kind === 'passed' || kind === 'failed') && vouches(node, kind === 'passed', value.text);
  return flowAround(use).isGuarded(use, guards);
}
