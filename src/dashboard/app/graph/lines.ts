import type { ModuleEdge } from '../shapes.ts';

export interface Line {
  edge: ModuleEdge;
  /** It runs against the order of the modules, as one of every cycle must. */
  isBackward: boolean;
}

/** Beyond this many lines the layout takes seconds, and nobody can follow them. */
const MOST_LINES = 200;

export const edgeKey = ({ from, to }: ModuleEdge): string => `${from}\0${to}`;

export const isBroken = ({ violations }: ModuleEdge): boolean => violations.length > 0;

/** A forbidden import counts for almost nothing, so that in a cycle it is the one that runs backward. */
const weightOf = (edge: ModuleEdge): number => (isBroken(edge) ? 0.001 : 1 + Math.log10(edge.imports) / 4);

/** An order in which few imports run backward, by the greedy method of Eades, Lin and Smyth. */
function orderOf(edges: readonly ModuleEdge[]): string[] {
  const [first, last]: [string[], string[]] = [[], []];
  const ids = new Set(edges.flatMap(({ from, to }) => [from, to]));
  let left = edges;
  while (ids.size > 0) {
    const [outward, inward] = [new Map<string, number>(), new Map<string, number>()];
    for (const edge of left) {
      outward.set(edge.from, (outward.get(edge.from) ?? 0) + weightOf(edge));
      inward.set(edge.to, (inward.get(edge.to) ?? 0) + weightOf(edge));
    }
    const lead = (id: string): number => (outward.get(id) ?? 0) - (inward.get(id) ?? -Infinity);
    const sink = [...ids].find((id) => !outward.has(id));
    const next = sink ?? [...ids].reduce((best, id) => (lead(id) > lead(best) ? id : best));
    (sink === undefined ? first : last).push(next);
    ids.delete(next);
    left = left.filter(({ from, to }) => from !== next && to !== next);
  }
  return [...first, ...last.reverse()];
}

/** The imports worth a line: all that break a rule, and then those that no longer path implies. */
export function chooseLines(edges: readonly ModuleEdge[]): Line[] {
  const order = orderOf(edges);
  const lines = edges.map((edge) => ({ edge, isBackward: order.indexOf(edge.from) > order.indexOf(edge.to) }));
  const sound = lines.filter(({ edge }) => !isBroken(edge));
  const [below, twoStepsBelow] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  for (const id of order.toReversed()) {
    const next = sound.flatMap(({ edge, isBackward }) => (edge.from === id && !isBackward ? edge.to : []));
    const further = new Set(next.flatMap((other) => [...(below.get(other) ?? [])]));
    twoStepsBelow.set(id, further);
    below.set(id, new Set([...next, ...further]));
  }
  const needed = sound.filter(({ edge }) => !twoStepsBelow.get(edge.from)?.has(edge.to));
  return [
    ...lines.filter(({ edge }) => isBroken(edge)),
    ...needed.sort((a, b) => Number(a.isBackward) - Number(b.isBackward) || b.edge.imports - a.edge.imports),
  ].slice(0, MOST_LINES);
}
