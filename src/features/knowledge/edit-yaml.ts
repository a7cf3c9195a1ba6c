import { isDeepStrictEqual } from 'node:util';
import {
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  YAMLMap,
} from 'yaml';
import { isRecord } from '../../core/documents/document.ts';

type Fields = Record<string, unknown>;

const STYLE = { lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false };

/** JSON Merge Patch (RFC 7386): maps merge, null removes, and anything else replaces. */
export function mergePatch(value: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(value) ? value : {}));
  for (const [key, change] of Object.entries(patch)) {
    if (change === null) merged.delete(key);
    else merged.set(key, mergePatch(merged.get(key), change));
  }
  return Object.fromEntries(merged);
}

/** A node for `value` with the comments and style of the one that it replaces, and of the list items that stay. */
function successor(tree: Document, old: unknown, value: unknown): Node {
  const node = tree.createNode(value, { aliasDuplicateObjects: false });
  if (!isNode(old)) return node;
  Object.assign(node, { comment: old.comment, commentBefore: old.commentBefore });
  if (isCollection(old) && isCollection(node) && old.items.length > 0) node.flow = old.flow;
  if (isSeq(old) && isSeq(node) && Array.isArray(value)) {
    const kept = new Map(old.items.filter(isNode).map((item) => [JSON.stringify(item.toJS(tree)), item]));
    node.items = node.items.map((item, index) => kept.get(JSON.stringify(value[index])) ?? item);
  }
  return node;
}

function render(key: unknown, value: Node, indent: string): string {
  const map = new YAMLMap();
  map.add({ key, value });
  return new Document(map).toString(STYLE).replace(/\n(?=.)/g, `\n${indent}`);
}

function pairOf(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && String(pair.key.value) === key);
}

const rangeOf = (node: unknown): readonly [number, number, number] => (isNode(node) && node.range) || [0, 0, 0];
const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;

/** Where the last line of a value ends. Comments on later lines belong to what follows. */
function endOf(text: string, node: unknown): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return endOf(text, isNode(last) ? last : (last as Pair).value);
  return text.indexOf('\n', rangeOf(node)[1] - 1) + 1 || text.length;
}

/** Sets or removes one field of a block map, and leaves every other byte of the text as it is. */
function setField(text: string, keys: readonly string[], key: string, value: unknown): string {
  const tree = parseDocument(text, { merge: true });
  const map = keys.reduce<unknown>(
    (outer, name) => (isMap(outer) ? pairOf(outer, name)?.value : undefined),
    tree.contents,
  );
  if (!isMap(map)) return value === undefined ? text : text + render(key, tree.createNode(value), '');
  const first = rangeOf(map.items[0]?.key)[0];
  const indent = ' '.repeat(first - lineStart(text, first));
  const pair = pairOf(map, key);
  const end = endOf(text, pair ? pair.value : map);
  const start = pair ? lineStart(text, rangeOf(pair.key)[0]) : end;
  if (value === undefined) return text.slice(0, start) + text.slice(end);

  const old = pair?.value;
  const node = successor(tree, old, value);
  const inline = new Document(value).toString(STYLE).trimEnd();
  const [from, to] = rangeOf(old);
  if (isScalar(old) && isScalar(node) && to > from && !`${inline}${text.slice(from, to)}`.includes('\n')) {
    return text.slice(0, from) + inline + text.slice(to);
  }
  if (rangeOf(old)[2] > end) node.comment = undefined;
  return text.slice(0, start) + indent + render(key, node, indent) + text.slice(end);
}

function editMap(text: string, keys: readonly string[], before: Fields, after: Fields): string {
  // Additions come first, so that a map is never empty on the way.
  const names = [...new Set([...Object.keys(after), ...Object.keys(before)])];
  return names
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .reduce((edited, key) => {
      const [old, value] = [before[key], Object.hasOwn(after, key) ? after[key] : undefined];
      const node = parseDocument(edited).getIn([...keys, key]);
      const isBlockMap = isMap(node) && !node.flow && isRecord(old) && isRecord(value) && Object.keys(value).length > 0;
      return isBlockMap ? editMap(edited, [...keys, key], old, value) : setField(edited, keys, key, value);
    }, text);
}

/** The text, with LF line endings, of a YAML map changed from `before` to `after`. */
export function editYaml(text: string, before: Fields, after: Fields): string {
  const tree: Document = parseDocument(text);
  if (!isMap(tree.contents) || !tree.contents.flow)
    return editMap(text.replace(/(?<=[^\n])$/, '\n'), [], before, after);
  tree.contents = successor(tree, tree.contents, after);
  return tree.toString(STYLE);
}
