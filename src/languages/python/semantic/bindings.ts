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

/** Most names are never looked up, so the parts of a plain assignment are fetched only when they are read. */
class PlainAssignment implements Binding {
  readonly kind = 'assignment';
  readonly name: string;
  readonly node: Node;
  readonly start: number;
  readonly end: number;

  constructor(name: string, node: Node) {
    this.name = name;
    this.node = node;
    this.start = node.end;
    this.end = node.end;
  }

  get value(): Node | undefined {
    return assignedValue(this.node);
  }

  get annotation(): Node | undefined {
    return this.node.text[this.name.length] === ':' ? this.node.field('type') : undefined;
  }
}

function assignmentBindings(node: Node): Binding[] {
  const name = /^[\w.]+(?=:| ?=)/.exec(node.text)?.[0];
  if (name) return [new PlainAssignment(name, node)];
  return targetBindings(node.field('left'), 'assignment', node, {
    value: assignedValue(node),
    annotation: node.field('type'),
  });
}

export function bindingsOf(node: Node): Binding[] {
  switch (node.kind) {
    case 'import_statement':
    case 'import_from_statement':
      return importBindings(node);
    case 'function_definition':
    case 'class_definition':
      return [bind(definedName(node), 'definition', node, { start: node.start })];
    case 'assignment':
      return assignmentBindings(node);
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
    if (!name) return [];
    const value = node.kind.endsWith('default_parameter') ? node.field('value') : undefined;
    const annotation = node.kind.startsWith('typed') ? node.field('type') : undefined;
    return bind(name, 'parameter', node, { value, annotation });
  });
}
