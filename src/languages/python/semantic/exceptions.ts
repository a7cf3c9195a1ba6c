import type { Node } from '../../../core/syntax/tree.ts';
import { lastName, unwrap } from './expressions.ts';

export interface Handler {
  node: Node;
  /** The last names of the exception classes. A bare `except` catches `BaseException`. */
  caught: string[];
  /** The name after `as`. */
  variable: string | undefined;
  body: Node;
}

export function handlerOf(node: Node): Handler {
  const body = node.children.at(-1) ?? node;
  const head = node.children.length > 1 ? node.children[0] : undefined;
  const [types, target] = head?.is('as_pattern') ? head.children : [head];
  const list = types && (types.is('tuple') ? types.children : [unwrap(types)]);
  return { node, caught: list?.map(({ text }) => lastName(text)) ?? ['BaseException'], variable: target?.text, body };
}

export function exceptClauses(tryStatement: Node): Handler[] {
  return tryStatement.children.filter((child) => child.is('except_clause')).map(handlerOf);
}

export function isBroad({ caught }: Handler): boolean {
  return caught.includes('Exception') || caught.includes('BaseException');
}

/** Whether some path through the handler lets the same exception go on. */
export function reraises({ body, variable }: Handler): boolean {
  return body.find('raise_statement').some(({ children }) => children.length === 0 || children[0]?.text === variable);
}
