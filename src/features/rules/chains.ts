import { groupBy } from '../../core/strings.ts';
import { breachAt, type ImportsOf, showChain } from './imports.ts';
import type { Breach } from './kind.ts';

/** For each file that is in no part, the next file on a shortest way into `goal` that passes through no other part. */
function waysInto<Part>(
  goal: readonly string[],
  importers: Map<string, string[]>,
  partOf: (path: string) => Part | undefined,
): Map<string, string> {
  const next = new Map<string, string>();
  const reached = new Set(goal);
  for (const path of reached) {
    for (const importer of importers.get(path)?.filter((each) => !reached.has(each) && partOf(each) === undefined) ??
      []) {
      next.set(importer, path);
      reached.add(importer);
    }
  }
  return next;
}

/** The imports by which one part of the project reaches another through files that are in none. `fault` words a breach. */
export function indirectImports<Part>(
  files: readonly string[],
  importsOf: ImportsOf,
  partOf: (path: string) => Part | undefined,
  fault: (own: Part, other: Part) => string | undefined,
): Breach[] {
  const importers = new Map<string, string[]>(files.map((path) => [path, []]));
  for (const path of importers.keys()) {
    for (const target of importsOf(path).flatMap(({ targets }) => targets)) {
      if (!importers.has(target)) importers.set(target, []);
      importers.get(target)?.push(path);
    }
  }
  const ways = [...groupBy(importers.keys(), partOf)].flatMap(([part, goal]) =>
    part === undefined ? [] : { part, next: waysInto(goal, importers, partOf) },
  );
  return files.flatMap(importsOf).flatMap((edge) => {
    const own = partOf(edge.from);
    return ways.flatMap(({ part, next }) => {
      const why = own !== undefined && fault(own, part);
      const steps = [edge.from];
      for (let path = why && edge.targets.find((each) => next.has(each)); path; path = next.get(path)) steps.push(path);
      const end = steps.length > 1 && steps.pop();
      return end ? breachAt(edge, `Reaches ${end}, but ${why}: ${showChain(steps, steps.length, end)}.`) : [];
    });
  });
}
