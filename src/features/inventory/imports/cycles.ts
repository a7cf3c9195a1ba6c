/** The files that each file imports. Nothing here recurses, so a chain may be of any length. */
export type Successors = (file: string) => readonly string[];

/** Enough for an exact answer in any real project, and a bound on the time for one that is all cycles. */
const MOST_STEPS = 2_000_000;

/** The groups of files that import each other, among those reachable from `starts` (Tarjan's algorithm). */
export function cyclicGroups(starts: Iterable<string>, successors: Successors): string[][] {
  const order = new Map<string, number>();
  const open: string[] = [];
  const closed = new Set<string>();
  const groups: string[][] = [];
  const path: { own: number; lowest: number; height: number; next: Iterator<string, undefined> }[] = [];

  const enter = (file: string): void => {
    path.push({ own: order.size, lowest: order.size, height: open.length, next: successors(file).values() });
    order.set(file, order.size);
    open.push(file);
  };
  const leave = ({ own, lowest, height }: (typeof path)[number]): void => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.lowest = Math.min(parent.lowest, lowest);
    if (lowest < own) return;
    const group = open.splice(height);
    for (const file of group) closed.add(file);
    if (group.length > 1) groups.push(group);
  };
  const explore = (): void => {
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const { value: file } = step.next.next();
      if (file === undefined) leave(step);
      else if (!order.has(file)) enter(file);
      else if (!closed.has(file)) step.lowest = Math.min(step.lowest, order.get(file) ?? step.lowest);
    }
  };

  for (const start of starts) {
    if (order.has(start)) continue;
    enter(start);
    explore();
  }
  return groups;
}

/** A shortest cycle within `group` through one of `starts`. It begins with that file, and does not repeat it. */
export function shortestCycle(group: readonly string[], starts: readonly string[], successors: Successors): string[] {
  const members = new Set(group);
  let best: string[] = [];
  let steps = 0;

  const cycleThrough = (start: string): string[] | undefined => {
    const visits = [{ file: start, length: 1, previous: -1 }];
    const seen = new Set([start]);
    for (const [index, { file, length }] of visits.entries()) {
      if (best.length > 0 && length >= best.length) return undefined;
      const next = successors(file);
      steps += next.length;
      if (index > 0 && next.includes(start)) return trace(visits, index);
      for (const target of new Set(next.filter((target) => members.has(target) && !seen.has(target)))) {
        seen.add(target);
        visits.push({ file: target, length: length + 1, previous: index });
      }
    }
    return undefined;
  };

  for (const start of starts) {
    if (best.length === 2 || steps > MOST_STEPS) break;
    best = cycleThrough(start) ?? best;
    members.delete(start);
  }
  return best;
}

function trace(visits: readonly { file: string; previous: number }[], last: number): string[] {
  const files: string[] = [];
  for (let visit = visits[last]; visit; visit = visits[visit.previous]) files.push(visit.file);
  return files.reverse();
}
