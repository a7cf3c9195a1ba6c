import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { ModuleEdge } from '../shapes.ts';
import { chooseLines, edgeKey } from './lines.ts';

/** `x` and `y` are the centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  boxes: Map<string, Box>;
  /** SVG paths by `edgeKey`, for the imports that are always drawn. */
  paths: Map<string, string>;
}

const BOX_HEIGHT = 42;
const ROW_GAP = 40;

/** A module's folder and its own name, which a box shows on two lines. */
export function namesOf(id: string): { folder: string; name: string } {
  const cut = id.lastIndexOf('/') + 1;
  const [folder, name] = [id.slice(0, cut), id === '.' ? '(root)' : id.slice(cut)];
  return {
    folder: folder.length > 18 ? `…${/\/.{1,17}$/.exec(folder)?.[0] ?? folder.slice(-17)}` : folder,
    name: name.length > 24 ? `${name.slice(0, 23)}…` : name,
  };
}

function boxFor(id: string): Box {
  const { folder, name } = namesOf(id);
  return { x: 0, y: 0, width: Math.max(folder.length * 5.6, name.length * 7.8, 44) + 22, height: BOX_HEIGHT };
}

/** Where a line meets a box: on the side that faces `toward`, and a little in its direction, so that lines fan out. */
function portOf(box: Box, toward: Point, shift: number): Point {
  const reach = box.width / 2 - 8;
  const offset = Math.max(-reach, Math.min(reach, Math.tanh((toward.x - box.x) / 250) * reach + shift));
  return { x: box.x + offset, y: box.y + ((toward.y > box.y ? 1 : -1) * box.height) / 2 };
}

/** A path that bends only between rows, and passes straight through each row on its way at one of `gaps`. */
export function pathBetween(from: Box, to: Box, gaps: readonly Point[] = []): string {
  const direction = to.y > from.y ? 1 : -1;
  // Two modules may import each other, and the line that goes up keeps clear of the one that comes down.
  const shift = direction < 0 ? 16 : 0;
  const [start, end] = [portOf(from, gaps[0] ?? to, shift), portOf(to, gaps.at(-1) ?? from, shift)];
  if (from.y === to.y)
    return `M${start.x} ${start.y}C${start.x} ${start.y - 36} ${end.x} ${end.y - 36} ${end.x} ${end.y}`;
  const bend = (a: Point, b: Point): string => `C${a.x} ${(a.y + b.y) / 2} ${b.x} ${(a.y + b.y) / 2} ${b.x} ${b.y}`;
  const half = (direction * BOX_HEIGHT) / 2;
  let [path, at] = [`M${start.x} ${start.y}`, start];
  for (const { x, y } of gaps) {
    path += `${bend(at, { x, y: y - half })}V${y + half}`;
    at = { x, y: y + half };
  }
  // The last stretch is straight, for the arrowhead.
  return `${path}${bend(at, { x: end.x, y: end.y - direction * 6 })}V${end.y}`;
}

/** Places each module above those that it imports. */
export function layOut(ids: readonly string[], edges: readonly ModuleEdge[]): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ nodesep: 16, edgesep: 10, ranksep: ROW_GAP, marginx: 20, marginy: 24 });
  const boxes = new Map(ids.map((id) => [id, boxFor(id)]));
  // The library keeps its nodes in plain objects, where a folder named "constructor" would not be safe.
  const keyOf = (id: string): string => `/${id}`;
  for (const [id, box] of boxes) graph.setNode(keyOf(id), box as NodeLabel);
  const routed = chooseLines(edges).map(({ edge, isBackward }, index) => {
    const route: EdgeLabel = {};
    const [upper, lower] = isBackward ? [edge.to, edge.from] : [edge.from, edge.to];
    graph.setEdge(keyOf(upper), keyOf(lower), route, `line ${index}`);
    return { edge, isBackward, route };
  });
  layout(graph);

  const rows = new Set(Array.from(boxes.values(), ({ y }) => y));
  const paths = new Map<string, string>();
  for (const { edge, isBackward, route } of routed) {
    const [from, to] = [boxes.get(edge.from), boxes.get(edge.to)];
    const gaps = route.points?.slice(1, -1).filter(({ y }) => rows.has(y)) ?? [];
    if (from && to) paths.set(edgeKey(edge), pathBetween(from, to, isBackward ? gaps.reverse() : gaps));
  }
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, boxes, paths };
}
