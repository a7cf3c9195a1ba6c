import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { ModuleEdge } from '../shapes.ts';

export type { Point };

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Layout {
  width: number;
  height: number;
  /** By module. `x` and `y` are the centre. */
  boxes: Map<string, Box>;
  /** By `edgeKey`, from the importer to the imported. An import that a longer path implies has none. */
  routes: Map<string, Point[]>;
}

/** Beyond this many lines the layout takes seconds, and nobody can follow them. */
const MOST_ROUTES = 200;
const BOX_HEIGHT = 42;
/** The usual room for the picture, to choose its direction by. */
const ROOM = { width: 800, height: 720 };

export const edgeKey = ({ from, to }: Pick<ModuleEdge, 'from' | 'to'>): string => `${from}\0${to}`;

export const isBroken = ({ violations }: ModuleEdge): boolean => violations.length > 0;

/** A module's folder and its own name, which a box shows on two lines. */
export function namesOf(id: string): { folder: string; name: string } {
  const cut = id.lastIndexOf('/') + 1;
  const tail = (text: string, length: number): string => (text.length > length ? `…${text.slice(1 - length)}` : text);
  return { folder: tail(id.slice(0, cut), 24), name: id === '.' ? '(root)' : tail(id.slice(cut), 24) };
}

function widthOf(id: string): number {
  const { folder, name } = namesOf(id);
  return Math.max(folder.length * 5.8, name.length * 8, 44) + 24;
}

type Successors = Map<string, string[]>;

function reaches(successors: Successors, starts: readonly string[], goal: string): boolean {
  const found = new Set(starts);
  for (const id of found) for (const next of successors.get(id) ?? []) found.add(next);
  return found.has(goal);
}

/**
 * The imports worth a line. The most used that keep the rules set the order of the modules, so that a forbidden or
 * circular one is seen to run against it.
 */
export function chooseLines(edges: readonly ModuleEdge[]): { edge: ModuleEdge; isBackward: boolean }[] {
  const [order, sound]: [Successors, Successors] = [new Map(), new Map()];
  const add = (successors: Successors, from: string, to: string): unknown =>
    successors.set(from, [...(successors.get(from) ?? []), to]);
  const lines = edges
    .toSorted((a, b) => Number(isBroken(a)) - Number(isBroken(b)) || b.imports - a.imports)
    .map((edge) => {
      const isBackward = reaches(order, [edge.to], edge.from);
      if (!isBackward) add(order, edge.from, edge.to);
      if (!isBackward && !isBroken(edge)) add(sound, edge.from, edge.to);
      return { edge, isBackward };
    });
  const isImplied = ({ from, to }: ModuleEdge): boolean =>
    reaches(sound, sound.get(from)?.filter((id) => id !== to) ?? [], to);
  return [
    ...lines.filter(({ edge }) => isBroken(edge)),
    ...lines.filter(({ edge }) => !isBroken(edge) && !isImplied(edge)),
  ].slice(0, MOST_ROUTES);
}

function arrange(ids: readonly string[], lines: ReturnType<typeof chooseLines>, rankdir: 'TB' | 'LR'): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 18, edgesep: 14, ranksep: rankdir === 'TB' ? 44 : 52, marginx: 20, marginy: 20 });
  // The library keeps its nodes in plain objects, where a folder named "constructor" would not be safe.
  const keys = new Map(ids.map((id, index) => [id, `m${index}`]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const nodes = ids.map((id) => ({ id, box: { x: 0, y: 0, width: widthOf(id), height: BOX_HEIGHT } }));
  for (const { id, box } of nodes) graph.setNode(keyOf(id), box);
  const routed = lines.map(({ edge, isBackward }, index) => {
    const route: EdgeLabel = {};
    const [from, to] = isBackward ? [edge.to, edge.from] : [edge.from, edge.to];
    graph.setEdge(keyOf(from), keyOf(to), route, `e${index}`);
    return { edge, isBackward, route };
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: new Map(nodes.map(({ id, box }) => [id, box])),
    routes: new Map(
      routed.map(({ edge, isBackward, route: { points = [] } }) => [
        edgeKey(edge),
        isBackward ? points.toReversed() : points,
      ]),
    ),
  };
}

/** Places the modules downwards or sideways, whichever needs less shrinking. */
export function layOut(ids: readonly string[], edges: readonly ModuleEdge[]): Layout {
  const lines = chooseLines(edges);
  const scaleOf = ({ width, height }: Layout): number => Math.min(ROOM.width / width, ROOM.height / height, 1);
  const down = arrange(ids, lines, 'TB');
  if (scaleOf(down) > 0.8) return down;
  const across = arrange(ids, lines, 'LR');
  return scaleOf(across) > scaleOf(down) ? across : down;
}

function borderToward(box: Box, { x, y }: Point): Point {
  const [dx, dy] = [x - box.x, y - box.y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy));
  return { x: box.x + dx * share, y: box.y + dy * share };
}

/** A slight arc between two boxes, for an import that the layout left out. */
export function shortcut(from: Box, to: Box): Point[] {
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 6, y: (from.y + to.y) / 2 - (to.x - from.x) / 6 };
  return [borderToward(from, bend), bend, borderToward(to, bend)];
}

/** An SVG path that rounds the corners of a route. */
export function curve(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${x} ${y}`;
      const end = index === points.length - 2 ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
      return `Q${x} ${y} ${end.x} ${end.y}`;
    })
    .slice(0, points.length > 2 ? -1 : undefined)
    .join('');
}
