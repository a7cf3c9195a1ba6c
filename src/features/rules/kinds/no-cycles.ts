import { memoize, omit } from 'es-toolkit';
import * as z from 'zod';
import { compareText } from '../../../core/strings.ts';
import { cyclicGroups, type Successors, shortestCycle } from '../../inventory/imports/cycles.ts';
import { governs, isExcepted } from '../globs.ts';
import { breachAt, checkImports, hasImports, IMPORT_OPTIONS, type ImportsOf, moduleOf, showChain } from '../imports.ts';
import type { Breach, Kind, Settings } from '../kind.ts';

/** A shortest cycle that starts with the import from `from` to `to`. */
function cycleAlong(from: string, to: string, group: readonly string[], successors: Successors): string[] {
  return shortestCycle(group, [from], (path) => (path === from ? [to] : successors(path)));
}

/**
 * One breach for each group of files that import each other, at the first import of a shortest cycle. Every import
 * inside the group is an offence, so that a new cycle cannot hide behind an old one.
 */
export function cycleBreaches(
  rule: Settings,
  files: readonly string[],
  importsOf: ImportsOf,
  standsAsInWhole = false,
): Breach[] {
  const successors = memoize((path: string) =>
    isExcepted(rule, path)
      ? []
      : [...new Set(importsOf(path).flatMap(({ targets }) => targets))].filter((target) => target !== path),
  );
  const inScope = new Set(files);
  const isReportable = (path: string): boolean => (standsAsInWhole ? governs(rule, path) : inScope.has(path));
  const breachOf = (cycle: string[], group: readonly string[]): Breach | undefined => {
    const [first = '', second = ''] = cycle;
    const edge = importsOf(first).find(({ targets }) => targets.includes(second));
    const size =
      group.length > cycle.length ? ` It is the shortest among ${group.length} files that import each other.` : '';
    return edge && breachAt(edge, `Import cycle: ${showChain(cycle, cycle.length, first)}.${size}`);
  };

  return cyclicGroups(files, successors).flatMap((group) => {
    const members = new Set(group.sort(compareText));
    const breach = breachOf(shortestCycle(group, group.filter(isReportable), successors), group);
    const offence = group.flatMap((file) =>
      successors(file)
        .filter((target) => members.has(target))
        .map((target) => ({
          file,
          key: moduleOf(target),
          show: () => omit(breachOf(cycleAlong(file, target, group, successors), []) ?? ({} as Breach), ['offence']),
        })),
    );
    return breach ? { ...breach, offence } : [];
  });
}

export const noCycles: Kind<true> = {
  value: z.literal(true).describe('Forbids import cycles.'),
  options: IMPORT_OPTIONS,
  describe: (_value, _rule, place) => `Files in ${place} must not be part of an import cycle`,
  followsImports: true,
  concerns: (_value, path) => hasImports(path),
  check: (_value, run) =>
    checkImports(run, (importsOf) => cycleBreaches(run.rule, run.files, importsOf, run.scope.standsAsInWhole), true),
};
