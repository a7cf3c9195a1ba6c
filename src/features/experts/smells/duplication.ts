import { sumBy } from 'es-toolkit';
import { groupBy } from '../../../core/strings.ts';
import type { Node, Span } from '../../../core/syntax/tree.ts';
import { BLOCKS, isStatement } from '../../../languages/measure/metrics.ts';
import type { Routine } from '../../../languages/measure/structure.ts';
import { type Code, type Detector, isTest, labelFrom, linesOf, listOf, localNames } from './detector.ts';
import { extractionOf } from './extraction.ts';

interface Shape {
  /** Equal for code that differs only in its local names, literals, comments and spacing. */
  id: number;
  statements: number;
  nodes: number;
}

interface Block {
  owner: Routine;
  statements: (Span & Shape)[];
}

interface Copy extends Span {
  owner: Routine;
  /** The code of which this is a copy. */
  original: Span & { owner: Routine };
  size: number;
}

const LITERALS = new Set([
  'string',
  'string_literal',
  'template_string',
  'integer',
  'float',
  'number',
  'number_literal',
]);
/** A few trivial statements in a row are alike by chance. */
const FEWEST_NODES = 36;
const COMMENTS = { python: /#.*/g, other: /\/\/.*|\/\*[\s\S]*?\*\//g };

/** A node's own keywords and operators, between the ids of its children. */
function outline(node: Node, shapes: ReadonlyMap<Node, Shape>, comments: RegExp): string {
  const { text, start } = node;
  let position = 0;
  let result = '';
  for (const child of node.children) {
    result += `${text.slice(position, child.start - start).replace(comments, '')}§${shapes.get(child)?.id ?? child.start}`;
    position = child.end - start;
  }
  return (result + text.slice(position).replace(comments, '')).replace(/[\s;,]/g, '');
}

function blocksOf(owner: Routine, code: Code, ids: Map<string, number>): Block[] {
  const locals = localNames(owner);
  const comments = code.language === 'python' ? COMMENTS.python : COMMENTS.other;
  const shapes = new Map<Node, Shape>();
  for (const { node, parent } of owner.nodes.toReversed()) {
    const isLocal = node.is('identifier') && locals.has(node.text) && parent?.node.field('attribute') !== node;
    const key = isLocal ? 'local' : `${node.kind} ${LITERALS.has(node.kind) ? '' : outline(node, shapes, comments)}`;
    if (!ids.has(key)) ids.set(key, -ids.size);
    const inner = node.children.flatMap((child) => shapes.get(child) ?? []);
    shapes.set(node, {
      id: ids.get(key) ?? 0,
      statements: inner.reduce((sum, { statements }) => sum + statements, Number(isStatement(node))),
      nodes: inner.reduce((sum, { nodes }) => sum + nodes, 1),
    });
  }
  const statementsOf = ({ children }: Node): Block['statements'] =>
    children.flatMap((child) => {
      const shape = shapes.get(child);
      return shape && !/import/.test(child.kind) ? { ...shape, start: child.start, end: child.end } : [];
    });
  return owner.nodes
    .filter(({ node }) => BLOCKS.has(node.kind) || node.is('switch_case', 'case_statement'))
    .map(({ node }) => ({ owner, statements: statementsOf(node) }));
}

function total(run: readonly Shape[], what: 'statements' | 'nodes'): number {
  return sumBy(run, (shape) => shape[what]);
}

/** The key of the shortest run from `index` that is worth extracting. A run of like statements is a table. */
function keyAt({ statements }: Block, index: number, limit: number): string | undefined {
  for (let length = 1; length <= limit * 3 && index + length <= statements.length; length++) {
    const run = statements.slice(index, index + length);
    const ids = run.map(({ id }) => id);
    if (total(run, 'statements') > limit && total(run, 'nodes') >= FEWEST_NODES)
      return new Set(ids).size * 2 > length ? ids.join() : undefined;
  }
  return undefined;
}

/** Follows two runs for as long as they agree and do not overlap. */
function copyOf(first: [Block, number], [block, index]: [Block, number], limit: number): Copy | undefined {
  const [source, from] = first;
  const most = source === block ? index - from : Infinity;
  let length = 0;
  const idAt = ({ statements }: Block, start: number): number | undefined => statements[start + length]?.id;
  while (length < most && idAt(block, index) !== undefined && idAt(block, index) === idAt(source, from)) length++;
  const spanOf = ({ statements, owner }: Block, start: number): Copy['original'] => ({
    owner,
    start: statements[start]?.start ?? 0,
    end: statements[start + length - 1]?.end ?? 0,
  });
  const size = total(block.statements.slice(index, index + length), 'statements');
  return size > limit ? { ...spanOf(block, index), original: spanOf(source, from), size } : undefined;
}

function findCopies(blocks: readonly Block[], limit: number): Copy[] {
  const firsts = new Map<string, [Block, number]>();
  const copies: Copy[] = [];
  const places = blocks.flatMap((block) => block.statements.map(({ start }, index) => ({ block, index, start })));
  for (const { block, index, start } of places.sort((a, b) => a.start - b.start)) {
    const key = start < (copies.at(-1)?.end ?? 0) ? undefined : keyAt(block, index, limit);
    if (key === undefined) continue;
    const first = firsts.get(key);
    const copy = first && copyOf(first, [block, index], limit);
    if (copy) copies.push(copy);
    if (!first) firsts.set(key, [block, index]);
  }
  return copies;
}

export const duplicatedCode: Detector = (code, limit) => {
  const ids = new Map<string, number>();
  const blocks = [...code.routines, code.topLevel].flatMap((routine) =>
    isTest(routine) ? [] : blocksOf(routine, code, ids),
  );
  return [...groupBy(findCopies(blocks, limit), ({ original }) => original.start).values()].flatMap(
    ([copy, ...more]) => {
      if (!copy) return [];
      const { owner, original, size } = copy;
      const place = (span: Copy['original']): string =>
        `${linesOf(code, span)}${span.owner === owner ? '' : ` of ${labelFrom(owner, span.owner)}`}`;
      const predicate = `repeats, on ${linesOf(code, copy)}, ${size} statements that are also on ${listOf([original, ...more].map(place))}`;
      const facts = {
        ...extractionOf(code, original.owner, original),
        others: listOf([copy, ...more].map((span) => linesOf(code, span))),
      };
      return { owner, at: copy, size: size * (1 + more.length), predicate, target: linesOf(code, original), facts };
    },
  );
};
