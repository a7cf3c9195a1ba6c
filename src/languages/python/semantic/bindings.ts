import type { Node } from '../../../core/syntax/tree.ts';
import { unwrap } from './expressions.ts';

export interface Binding {
  name: string;
  /** A `part` takes a piece of its value: an item of a loop, or a member of an unpacked tuple. */
  kind: 'import' | 'definition' | 'parameter' | 'assignment' | 'part' | 'increment';
  node: Node;
  /** The offset from which the name has this value. */
  start: number;
  end: number;
  /** What was assigned. For a parameter, its default. */
  value?: Node;
  annotation?: Node;
  /** The qualified name of an import, with leading dots if it is relative. */
  imported?: string;
}

export const BINDERS = [
  'import_statement',
  'import_from_statement',
  'function_definition',
  'class_definition',
  'assignment',
  'augmented_assignment',
  'named_expression',
  'type_alias_statement',
  'for_statement',
  'for_in_clause',
  'as_pattern',
];

function bind(name: string, kind: Binding['kind'], node: Node, more: Partial<Binding> = {}): Binding {
  return { name, kind, node, start: node.end, end: node.end, ...more };
}

/** Imports are simple enough to read from their text, which is much faster than asking the tree. */
function importBindings(node: Node): Binding[] {
  const text = node.text.replace(/#.*/g, '').replace(/[\\()\s]+/g, ' ');
  const [, from, names = ''] = /^(?:from ?(\S+?) ?\b)?import\b(.*)/.exec(text.replace(/\. import\b/, '.import')) ?? [];
  return names.split(',').flatMap((item) => {
    const [name = '', alias] = item.trim().split(' as ');
    if (name === '') return [];
    if (from) return bind(alias ?? name, 'import', node, { imported: from + (from.endsWith('.') ? '' : '.') + name });
    const top = name.split('.')[0] ?? name;
    return bind(alias ?? top, 'import', node, { imported: alias ? name : top });
  });
}

/** An attribute of `self` is bound under its whole text, such as `self.db`. */
function targetBindings(
  target: Node | undefined,
  kind: Binding['kind'],
  node: Node,
  more: Partial<Binding>,
): Binding[] {
  if (!target || target.is('subscript')) return [];
  if (target.is('identifier', 'attribute')) return [bind(target.text, kind, node, more)];
  return target.find('identifier').map((name) => bind(name.text, 'part', node, more));
}

function assignedValue(assignment: Node): Node | undefined {
  let value = assignment.field('right');
  while (value?.is('assignment')) value = value.field('right');
  return value;
}

/** Most names are never looked up, so a plain one is read from the text, and the tree is asked only for what is read. */
class PlainBinding implements Binding {
  readonly name: string;
  readonly kind: Binding['kind'];
  readonly node: Node;
  readonly end: number;

  constructor(name: string, kind: Binding['kind'], node: Node) {
    this.name = name;
    this.kind = kind;
    this.node = node;
    this.end = node.end;
  }

  get start(): number {
    return (this.node.kind.startsWith('for_') && this.value?.end) || this.end;
  }

  get value(): Node | undefined {
    if (this.kind !== 'parameter') return assignedValue(this.node);
    return this.node.kind.endsWith('default_parameter') ? this.node.field('value') : undefined;
  }

  get annotation(): Node | undefined {
    const { kind, text } = this.node;
    const isTyped =
      this.kind === 'parameter'
        ? kind.startsWith('typed')
        : this.kind === 'assignment' && text[this.name.length] === ':';
    return isTyped ? this.node.field('type') : undefined;
  }
}

/** For a kind of node, where plain names stand in its text, and how it binds them. */
const PLAIN_TARGETS: Record<string, [target: RegExp, kind: Binding['kind']][]> = {
  assignment: [
    [/^([\w.]+)(?::| ?=)/, 'assignment'],
    [/^(\w+(?:, \w+)+) =/, 'part'],
  ],
  augmented_assignment: [[/^([\w.]+) [-+*|]=/, 'increment']],
  for_statement: [[/^for (\w+(?:, \w+)*) in /, 'part']],
  for_in_clause: [[/^for (\w+(?:, \w+)*) in /, 'part']],
};

function plainBindings(node: Node): Binding[] | undefined {
  for (const [target, kind] of PLAIN_TARGETS[node.kind] ?? []) {
    const names = target.exec(node.text)?.[1]?.split(', ');
    if (names) return names.map((name) => new PlainBinding(name, kind, node));
  }
  return undefined;
}

export function bindingsOf(node: Node): Binding[] {
  const plain = plainBindings(node);
  if (plain) return plain;
  switch (node.kind) {
    case 'import_statement':
    case 'import_from_statement':
      return importBindings(node);
    case 'function_definition':
    case 'class_definition':
      return [bind(definedName(node), 'definition', node, { start: node.start })];
    case 'assignment':
      return targetBindings(node.field('left'), 'assignment', node, {
        value: assignedValue(node),
        annotation: node.field('type'),
      });
    case 'augmented_assignment':
      return targetBindings(node.field('left'), 'increment', node, { value: node.field('right') });
    case 'for_statement':
    case 'for_in_clause': {
      const value = node.field('right');
      return targetBindings(node.field('left'), 'part', node, { value, start: value?.end ?? node.end });
    }
    case 'as_pattern':
      return targetBindings(node.children[1]?.children[0], 'assignment', node, { value: node.children[0] });
    default: {
      const [name, value] = node.children;
      return targetBindings(name && unwrap(name), 'assignment', node, { value });
    }
  }
}

export function definedName(definition: Node): string {
  return /^(?:async\s+)?(?:def|class)\s+([^\s(:[]+)/.exec(definition.text)?.[1] ?? '';
}

export function parameterBindings(definition: Node): Binding[] {
  return (definition.field('parameters')?.children ?? []).flatMap((node) => {
    const name = /^\**\s*([^\s:=*/]+)/.exec(node.text)?.[1];
    return name ? new PlainBinding(name, 'parameter', node) : [];
  });
}
