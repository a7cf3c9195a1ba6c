import type { Node } from '../../../core/syntax/tree.ts';
import { lastName, stringValue, unwrap } from './expressions.ts';
import type { PythonFile } from './file.ts';

export interface Annotation {
  /** The qualified types that the value itself can have, without `None`. */
  types: string[];
  /** The types inside containers and other generics. */
  inner: string[];
  /** What follows the type in `Annotated[...]`. */
  metadata: Node[];
}

/** Generics that stand for their first argument, as a dependency or a `with` sees it. */
const WRAPPERS = /^(Annotated|Optional|Final|Mapped|(Async)?(Iterator|Generator|ContextManager))$/;
const MOST_STEPS = 60;

/** The name and the arguments of `name[arguments]`, which the grammar has two forms for. */
function generic(node: Node): Node[] | undefined {
  if (node.is('subscript')) return node.children;
  const [name, parameters] = node.is('generic_type') ? node.children : [];
  return name && [name, ...(parameters?.children ?? [])];
}

function namesIn(file: PythonFile, node: Node): string[] {
  const quoted = stringValue(node);
  if (quoted === undefined) return [file.qualify(node)];
  const names = quoted.match(/[\w.]+/g) ?? [];
  return names.filter((name) => !/^(None|Optional)$/.test(name)).map((name) => file.qualify(node, name));
}

/** Reads an annotation through unions, quotes and the aliases that the file defines. */
export function readAnnotation(file: PythonFile, annotation: Node | undefined): Annotation {
  const result: Annotation = { types: [], inner: [], metadata: [] };
  const pending: [Node, string[]][] = annotation ? [[annotation, result.types]] : [];
  const add = (nodes: Node[], into: string[]): void => {
    for (const node of nodes.slice(0, MOST_STEPS - pending.length)) pending.push([node, into]);
  };
  const readGeneric = ([name, ...items]: Node[], into: string[]): void => {
    const qualified = file.qualify(name);
    const head = lastName(qualified);
    if (head === 'Annotated') result.metadata.push(...items.slice(1).map((item) => file.valueOf(item)));
    if (WRAPPERS.test(head)) add(items.slice(0, 1), into);
    else if (head === 'Union') add(items, into);
    else {
      into.push(qualified);
      if (head !== 'Literal') add(items, result.inner);
    }
  };
  for (const [written, into] of pending) {
    const aliased = file.valueOf(written);
    const node = aliased.is('call') ? unwrap(written) : aliased;
    const parts = generic(node);
    if (parts) readGeneric(parts, into);
    else if (node.is('binary_operator', 'union_type')) add(node.children, into);
    else if (!node.is('none')) into.push(...namesIn(file, node).filter(Boolean));
  }
  return result;
}

const INERT_TYPE = /^(int|float|bool|Decimal|UUID\d?|date|datetime|Literal|(Positive|NonNegative|Strict)Int)$/;

/** Whether a value of this annotation cannot carry arbitrary text. */
export function isInertType(file: PythonFile, annotation: Node | undefined): boolean {
  const { types } = readAnnotation(file, annotation);
  const isEnum = (type: string): boolean => {
    const [binding] = file.module.bindings.get(lastName(type)) ?? [];
    return binding?.kind === 'definition' && file.enclosing(binding.node).bases.some(({ text }) => /Enum$/.test(text));
  };
  return types.length > 0 && types.every((type) => INERT_TYPE.test(lastName(type)) || isEnum(type));
}
