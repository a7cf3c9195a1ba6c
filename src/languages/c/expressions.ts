import { groupBy } from '../../core/strings.ts';
import type { Node } from '../../core/syntax/tree.ts';

export interface CallSite {
  call: Node;
  name: string;
  args: Node[];
}

/** An expression without the casts and parentheses around it. */
export function bare(node: Node): Node {
  const inner = node.is('cast_expression')
    ? node.field('value')
    : node.is('parenthesized_expression')
      ? node.children[0]
      : undefined;
  return inner ? bare(inner) : node;
}

/** The node that uses an expression's value, and the expression as it stands there. */
export function userOf(node: Node): { user: Node | undefined; operand: Node } {
  const { parent } = node;
  return parent?.is('cast_expression', 'parenthesized_expression') && !parent.parent?.kind.endsWith('_statement')
    ? userOf(parent)
    : { user: parent, operand: node };
}

export function callSite(call: Node): CallSite {
  return { call, name: call.field('function')?.text ?? '', args: (call.field('arguments')?.children ?? []).map(bare) };
}

const callsByName = new WeakMap<Node, Map<string, Node[]>>();

/** The calls of the named functions at or below a node, in reading order. */
export function callsTo(scope: Node, ...names: string[]): CallSite[] {
  const byName =
    callsByName.get(scope) ??
    groupBy(scope.find('call_expression'), ({ text }) => /^\w*(?=\s*\()/.exec(text)?.[0] ?? '');
  callsByName.set(scope, byName);
  return names
    .flatMap((name) => byName.get(name) ?? [])
    .sort((a, b) => a.start - b.start)
    .map(callSite);
}

/** The function around a node or, in a pasted piece, the whole text. */
export function bodyAround(node: Node): Node {
  return [node, ...node.ancestors()].at(-1) ?? node;
}

export function isLiteral(node: Node | undefined): boolean {
  return node?.is('string_literal', 'concatenated_string') ?? false;
}

export function isMacro(node: Node | undefined): boolean {
  return /^[A-Z][A-Z\d_]+$/.test(node?.text ?? '');
}

const mentionsByText = new WeakMap<Node, Map<string, Node[]>>();

/** Every place in a function where a variable or a member such as `p->next` is written, in reading order. */
export function mentionsOf(expression: Node): Node[] {
  const body = bodyAround(expression);
  const byText =
    mentionsByText.get(body) ?? groupBy(body.findAny(['identifier', 'field_expression']), ({ text }) => text);
  mentionsByText.set(body, byText);
  return byText.get(expression.text) ?? [];
}

/** The variable or member that a call's result is stored in. */
export function resultTarget(call: Node): Node | undefined {
  const { user } = userOf(call);
  if (user?.is('assignment_expression')) return user.field('left');
  return user?.is('init_declarator') ? user.field('declarator')?.find('identifier')[0] : undefined;
}

export function isAssigned(mention: Node): boolean {
  const { parent } = mention;
  // A loop macro, such as `TAILQ_FOREACH` or `list_for_each_entry`, assigns its variable.
  const macro = parent?.is('argument_list') ? parent.parent?.field('function')?.text : undefined;
  if (macro && /for_?each|_ITER$/i.test(macro)) return true;
  if (parent?.is('assignment_expression')) return parent.field('left') === mention;
  if (parent?.kind.endsWith('_declarator')) return parent.field('declarator') === mention;
  return parent?.is('update_expression') || (parent?.is('pointer_expression') === true && parent.text.startsWith('&'));
}

/** Whether the memory behind a pointer is read or written here, by an operator or by the standard library. */
export function isDereferenced(mention: Node): boolean {
  const { user, operand } = userOf(mention);
  if (!user || mention.closest('sizeof_expression')) return false;
  if (user.is('field_expression', 'subscript_expression')) return user.field('argument') === operand;
  if (user.is('pointer_expression')) return user.text.startsWith('*');
  return /^(str(n?(cpy|cat|cmp)|len|chr)|mem(cpy|move|set|cmp)|sn?printf|f(gets|read|write|printf|scanf|puts|getc|putc|seek|close))$/.test(
    calleeAround(mention) ?? '',
  );
}

/** The function to which an expression is an argument. */
export function calleeAround(node: Node): string | undefined {
  const { user } = userOf(node);
  return user?.is('argument_list') ? user.parent?.field('function')?.text : undefined;
}
