import { snakeCase } from '../../../core/strings.ts';
import type { Node } from '../../../core/syntax/tree.ts';

/** A dotted name and one pair of parentheses, with no other closing one that a call could follow. */
const PLAIN_CALL = /^([\w.]+)\([^)]*\)$/;
const LITERALS = ['integer', 'float', 'true', 'false', 'none', 'ellipsis'];
export const COMPREHENSIONS = [
  'list_comprehension',
  'set_comprehension',
  'dictionary_comprehension',
  'generator_expression',
];

/** The expression inside parentheses, an `await` or the wrapper that the grammar puts around a type. */
export function unwrap(node: Node): Node {
  let inner = node;
  while (inner.is('parenthesized_expression', 'await', 'type') && inner.children[0]) inner = inner.children[0];
  return inner;
}

/** The node that uses an expression's value, past any parentheses. */
export function userOf(node: Node): Node | undefined {
  let user = node.parent;
  while (user?.is('parenthesized_expression')) user = user.parent;
  return user;
}

/** The text between the quotes of a string without interpolations. Escapes stay as written. */
export function stringValue(node: Node | undefined): string | undefined {
  if (node?.is('concatenated_string')) {
    const parts = node.children.map(stringValue);
    return parts.includes(undefined) ? undefined : parts.join('');
  }
  if (!node?.is('string')) return undefined;
  const [opening = '', prefix = '', quote = ''] = /^([a-z]*)("""|'''|"|')/i.exec(node.text) ?? [];
  const value = node.text.slice(opening.length, -quote.length);
  return /[ft]/i.test(prefix) && value.includes('{') ? undefined : value;
}

export function isLiteral(node: Node): boolean {
  return node.is(...LITERALS) || stringValue(node) !== undefined;
}

/** `c` of `a.b.c`, in a name or a qualified name. */
export function lastName(dotted: string | undefined): string {
  return dotted?.slice(dotted.lastIndexOf('.') + 1).trim() ?? '';
}

/** The name by which a call's function is written, without what it belongs to. */
export function calledName(call: Node): string {
  // Most calls are plain enough to read from their text, which spares two trips to the native tree.
  const plain = call.kind === 'call' ? PLAIN_CALL.exec(call.text) : null;
  if (plain?.[1]) return lastName(plain[1]);
  const callee = call.field('function');
  return callee?.is('identifier', 'attribute') ? lastName(callee.text) : '';
}

/** `a.b` of `a.b.c()`. */
export function receiver(call: Node): Node | undefined {
  const callee = call.field('function');
  return callee?.is('attribute') ? callee.field('object') : undefined;
}

export function allArguments(call: Node): Node[] {
  const list = call.field('arguments');
  return list?.is('argument_list') ? list.children : list ? [list] : [];
}

export function positional(call: Node): Node[] {
  return allArguments(call).filter((node) => !node.is('keyword_argument', 'dictionary_splat'));
}

/** The value passed by that keyword, or else at that position. */
export function argument(call: Node, keyword: string, position?: number): Node | undefined {
  const named = allArguments(call).find((node) => node.is('keyword_argument') && node.field('name')?.text === keyword);
  return named?.field('value') ?? (position === undefined ? undefined : positional(call)[position]);
}

export function hasSplat(call: Node): boolean {
  return allArguments(call).some((node) => node.is('dictionary_splat', 'list_splat'));
}

/** The operator between a node's two operands, such as `+` or `is not`. */
export function operatorOf(node: Node): string {
  const [left, right] = node.children;
  if (!left || !right) return '';
  const between = node.text.slice(left.end - node.start, right.start - node.start);
  return between
    .replace(/#.*|\\/g, '')
    .trim()
    .replace(/\s+/g, ' ');
}

/** The variables that an expression reads. */
export function variablesIn(node: Node): Node[] {
  const { text, start } = node;
  const isKeyword = (name: Node): boolean => /^=(?!=)/.test(text.slice(name.end - start, name.end - start + 2));
  return node.find('identifier').filter((name) => text[name.start - start - 1] !== '.' && !isKeyword(name));
}

/** Where a variable is next written in a text, or -1. A search for each name costs less than a pattern for each. */
export function indexOfName(text: string, name: string): number {
  let at = text.indexOf(name);
  while (at >= 0 && (/[\w.]/.test(text[at - 1] ?? '') || /\w/.test(text[at + name.length] ?? '')))
    at = text.indexOf(name, at + 1);
  return at;
}

/** What people call a value: its variable, attribute or key, past any method that only converts it. */
export function labelOf(node: Node): string {
  let current = unwrap(node);
  while (current.is('call') && /^(encode|decode|strip|lower|get_secret_value)$/.test(calledName(current))) {
    current = receiver(current) ?? current.field('function') ?? node;
  }
  if (current.is('identifier', 'attribute')) return snakeCase(lastName(current.text));
  const isLookup = current.is('call') && /^(get|getenv)$/.test(calledName(current));
  const key = current.is('subscript') ? current.children[1] : isLookup ? positional(current)[0] : current;
  return snakeCase(stringValue(key) ?? '');
}
