import type { SgNode } from '@ast-grep/napi';
import { bisector } from 'd3-array';
import { astGrep } from './ast-grep.ts';

/** Offsets in the text. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** How many of the spans, which are sorted by their start, begin before `offset`. */
export const countBefore: (spans: readonly Span[], offset: number) => number = bisector(
  ({ start }: Span) => start,
).left;

/** The sorted spans that begin inside another. */
export function within<Item extends Span>(spans: readonly Item[], { start, end }: Span): Item[] {
  return spans.slice(countBefore(spans, start), countBefore(spans, end));
}

/** Where `ancestors` stops in Python and C. Scripts close over their surroundings, so there it goes to the top. */
const BOUNDARIES = ['function_definition', 'class_definition', 'lambda'];

const NONE: readonly Node[] = [];
const NOT_CODE = ['comment', 'line_comment', 'block_comment', 'line_continuation'];

/** A parsed text. Like the parser, it belongs in an analyser job. */
export class Tree {
  readonly grammar: string;
  readonly text: string;
  readonly root: Node;
  private readonly byStart = new Map<number, Node[]>();

  constructor(grammar: string, text: string) {
    this.grammar = grammar;
    this.text = text;
    this.root = this.wrap(astGrep().parse(grammar, text).root());
  }

  /** The same native node always gives the same object. */
  wrap(native: SgNode, kind: string = String(native.kind())): Node {
    // An edit that is never applied holds the same offsets as `range`, and costs a third as much.
    const { startPos: start, endPos: end } = native.replace('');
    const neighbours = this.byStart.get(start);
    for (const known of neighbours ?? NONE)
      if (known.end === end && known.kind === kind && (kind !== 'ERROR' || known.wraps(native))) return known;
    const node = new Node(this, native, kind, start, end);
    if (neighbours) neighbours.push(node);
    else this.byStart.set(start, [node]);
    return node;
  }
}

/** A node of the syntax tree. Each call into the native tree is slow, so every answer is kept. */
export class Node implements Span {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  readonly native: SgNode;
  private readonly tree: Tree;
  private above?: Node;
  private below?: Node[];
  private known?: Map<string, Node[]>;

  constructor(tree: Tree, native: SgNode, kind: string, start: number, end: number) {
    this.tree = tree;
    this.native = native;
    this.kind = kind;
    this.start = start;
    this.end = end;
  }

  get text(): string {
    return this.tree.text.slice(this.start, this.end);
  }

  /** The named children, without comments. */
  get children(): Node[] {
    this.below ??= this.native
      .namedChildren()
      .map((native) => this.adopt(native))
      .filter(({ kind }) => !NOT_CODE.includes(kind));
    return this.below;
  }

  get parent(): Node | undefined {
    const native = this.above ? null : this.native.parent();
    if (native) this.above = this.tree.wrap(native);
    return this.above;
  }

  /** An error can hold another of the same span. Taken for one node, it would be its own child. */
  wraps(native: SgNode): boolean {
    return this.native.id() === native.id();
  }

  is(...kinds: string[]): boolean {
    return kinds.includes(this.kind);
  }

  field(name: string): Node | undefined {
    return this.remember(name, () => {
      const native = this.native.field(name);
      return native ? [this.adopt(native)] : [];
    })[0];
  }

  /** This node and its descendants of one kind, in reading order. */
  find(kind: string): Node[] {
    return this.remember(`all ${kind}`, () =>
      this.native.findAll(astGrep().kind(this.tree.grammar, kind)).map((native) => this.tree.wrap(native, kind)),
    );
  }

  /** Like `find` for several kinds, in one pass. */
  findAny(kinds: readonly string[]): Node[] {
    return this.wrapAll(this.native.findAll({ rule: { any: kinds.map((kind) => ({ kind })) } }));
  }

  /** The identifiers with this name. */
  findNamed(name: string): Node[] {
    const regex = `^${name.replaceAll('$', '\\$')}$`;
    return this.remember(`named ${name}`, () =>
      this.wrapAll(this.native.findAll({ rule: { kind: 'identifier', regex } })),
    );
  }

  /** The nodes around this one, innermost first, up to but without its function or class. */
  *ancestors(): Generator<Node> {
    for (let node = this.parent; node && !node.is(...BOUNDARIES); node = node.parent) {
      yield node;
    }
  }

  closest(...kinds: string[]): Node | undefined {
    for (const node of this.ancestors()) if (node.is(...kinds)) return node;
    return undefined;
  }

  /** The native tree finds a parent by searching down from its root. */
  private adopt(native: SgNode): Node {
    const child = this.tree.wrap(native);
    child.above ??= this;
    return child;
  }

  private wrapAll(natives: SgNode[]): Node[] {
    return natives.map((native) => this.tree.wrap(native));
  }

  private remember(key: string, compute: () => Node[]): Node[] {
    this.known ??= new Map();
    let nodes = this.known.get(key);
    if (!nodes) {
      nodes = compute();
      this.known.set(key, nodes);
    }
    return nodes;
  }
}
