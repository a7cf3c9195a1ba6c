import type { Dependent } from '../tasks/cycles.ts';

export interface Timing {
  /** The earliest start and end. */
  start: number;
  end: number;
  /** How much later it can end without delaying the whole. */
  slack: number;
}

interface Timed {
  timings: Map<string, Timing>;
  /** A longest chain, first item first. */
  path: string[];
  length: number;
}

interface Node extends Timing {
  id: string;
  length: number;
  next: Node[];
  /** How many of its dependencies are not yet placed, and the one that ends last. */
  waits: number;
  after?: Node;
}

/** Sets each node's earliest start and end, and gives the nodes with dependencies first. */
function placeEarliest(nodes: readonly Node[]): Node[] {
  const order = nodes.filter(({ waits }) => waits === 0);
  for (const node of order) {
    node.end = node.start + node.length;
    for (const next of node.next) {
      if (!next.after || node.end > next.start) Object.assign(next, { start: node.end, after: node });
      if (--next.waits === 0) order.push(next);
    }
  }
  return order;
}

/** The critical path method, for items without a cycle. A dependency on anything outside them counts as met. */
export function criticalPath(items: readonly (Dependent & { length: number })[]): Timed {
  const nodes = new Map<string, Node>(
    items.map(({ id, length }) => [id, { id, length, start: 0, end: 0, slack: 0, waits: 0, next: [] }]),
  );
  for (const { id, dependencies } of items) {
    const node = nodes.get(id);
    for (const other of dependencies) if (node && nodes.get(other)?.next.push(node)) node.waits++;
  }
  const order = placeEarliest([...nodes.values()]);
  const length = order.reduce((latest, { end }) => Math.max(latest, end), 0);
  for (const node of order.toReversed())
    node.slack = node.next.reduce((least, { start, slack }) => Math.min(least, start + slack), length) - node.end;
  const path: string[] = [];
  for (let node = order.findLast(({ end }) => end === length); node; node = node.after) path.push(node.id);
  return { timings: nodes, path: path.reverse(), length };
}
