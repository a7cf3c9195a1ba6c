import type { Node } from '../../../core/syntax/tree.ts';
import { FlowGraph, type Shape } from '../../flow/graph.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { lastName } from './expressions.ts';
import type { Scope } from './scope.ts';

/** The statements of a clause, whose block always comes last. */
function bodyOf(clause: Node | undefined): Node[] {
  return clause?.children.findLast((child) => child.is('block'))?.children ?? [];
}

function clausesOf(statement: Node, kind: string): Node[] {
  return statement.children.filter((child) => child.is(kind));
}

function loopShape(node: Node): Shape {
  const head = node.field(node.is('for_statement') ? 'right' : 'condition');
  const ends = node.is('for_statement') ? 'after-items' : /^(True|1)$/.test(head?.text ?? '') ? 'never' : 'by-test';
  return { is: 'loop', head, ends, body: bodyOf(node), otherwise: bodyOf(node.field('alternative')) };
}

/** Whether a statement is a call such as `sys.exit(1)` or `abort(404)`. */
export function neverReturns(statement: Node): boolean {
  const called = /^(?:await )?([\w.]+)\(/.exec(statement.text)?.[1];
  return called !== undefined && (called === 'parser.error' || vocabulary().python.neverReturns.test(lastName(called)));
}

function shapeOf(node: Node): Shape {
  switch (node.kind) {
    case 'return_statement':
      return { is: 'return' };
    case 'raise_statement':
      return { is: 'throw' };
    case 'break_statement':
      return { is: 'break' };
    case 'continue_statement':
      return { is: 'continue' };
    case 'assert_statement':
      return /^assert (False|0)\b/.test(node.text) ? { is: 'throw' } : { is: 'assert', test: node.children[0] ?? node };
    case 'if_statement': {
      const clauses = [node, ...node.children.filter((child) => child.is('elif_clause', 'else_clause'))];
      return {
        is: 'branch',
        arms: clauses.map((clause) => ({ test: clause.field('condition'), body: bodyOf(clause) })),
      };
    }
    case 'match_statement': {
      const arm = (clause: Node): { test?: Node; body: Node[] } => ({
        test: /^case \w+:/.test(clause.text) ? undefined : clause.children[0],
        body: bodyOf(clause),
      });
      return { is: 'branch', arms: bodyOf(node).map(arm) };
    }
    case 'for_statement':
    case 'while_statement':
      return loopShape(node);
    case 'with_statement':
      return { is: 'block', head: node.children[0], body: bodyOf(node) };
    case 'try_statement':
      return {
        is: 'try',
        body: bodyOf(node),
        handlers: clausesOf(node, 'except_clause').map((head) => ({ head, body: bodyOf(head) })),
        otherwise: bodyOf(clausesOf(node, 'else_clause')[0]),
        last: bodyOf(clausesOf(node, 'finally_clause')[0]),
      };
    default:
      return { is: neverReturns(node) ? 'throw' : 'plain' };
  }
}

const graphs = new WeakMap<Scope, FlowGraph>();

export function flowOf(scope: Scope): FlowGraph {
  const graph =
    graphs.get(scope) ?? new FlowGraph(scope.node.is('lambda') ? [scope.body] : scope.body.children, shapeOf);
  graphs.set(scope, graph);
  return graph;
}

/** The places in a piece of code where a variable is written out. */
export function mentionsOf(code: Node, name: string): Node[] {
  if (!code.text.includes(name)) return [];
  return code.findNamed(name).filter((mention) => !isLabel(mention));
}

function isLabel(name: Node): boolean {
  const { parent } = name;
  if (parent?.is('attribute')) return parent.start !== name.start;
  return parent?.is('keyword_argument') === true && parent.start === name.start;
}
