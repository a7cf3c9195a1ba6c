import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { compareText } from '../../../core/strings.ts';
import { cyclicGroups, shortestCycle } from '../../inventory/imports/cycles.ts';
import { isExcepted } from '../globs.ts';
import { breachAt, checkImports, hasImports, type ImportsOf, showChain } from '../imports.ts';
import type { Breach, Kind, Settings } from '../kind.ts';

/** One breach for each group of files that import each other, at the first import of a shortest cycle. */
export function cycleBreaches(rule: Settings, files: readonly string[], importsOf: ImportsOf): Breach[] {
  const successors = memoize((path: string) =>
    isExcepted(rule, path)
      ? []
      : [...new Set(importsOf(path).flatMap(({ targets }) => targets))].filter((target) => target !== path),
  );
  const reportable = new Set(files);

  return cyclicGroups(files, successors).flatMap((group) => {
    const cycle = shortestCycle(group, group.filter((path) => reportable.has(path)).sort(compareText), successors);
    const [first = '', second = ''] = cycle;
    const edge = importsOf(first).find(({ targets }) => targets.includes(second));
    if (!edge) return [];
    const size =
      group.length > cycle.length ? ` It is the shortest among ${group.length} files that import each other.` : '';
    return breachAt(edge, `Import cycle: ${showChain(cycle, cycle.length, first)}.${size}`);
  });
}

export const noCycles: Kind<true> = {
  value: z.literal(true).describe('Forbids import cycles.'),
  options: ['typeImports'],
  describe: (_value, _rule, place) => `Files in ${place} must not be part of an import cycle`,
  concerns: (_value, path) => hasImports(path),
  check: (_value, run) => checkImports(run, (importsOf) => cycleBreaches(run.rule, run.files, importsOf), true),
};
