import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { compareText, groupBy } from '../../core/strings.ts';
import { functionsOf } from './complexity.ts';
import { type Change, RECENT_COMMITS } from './recent-commits.ts';
import { type Survey, writtenCode } from './survey.ts';

export const hotspotSchema = z.object({
  file: z.string(),
  score: z.int().describe('commits × complexity'),
  commits: z.int().describe(`Among the last ${RECENT_COMMITS}.`),
  complexity: z.int().describe('One, plus each branch in its functions.'),
  lines: z.int(),
  authors: z.int(),
  lastChanged: z.string(),
  lastCommit: z.string(),
  mostComplex: z.object({ name: z.string(), line: z.int(), complexity: z.int() }),
});

export type Hotspot = z.output<typeof hotspotSchema>;

const MOST_HOTSPOTS = 10;
/** Of the highest score. A file below this is not hot. */
const LEAST_SHARE = 0.1;

/** The product's files that branch and that have changed since they were added, the worst first. */
export async function findHotspots(survey: Survey, changes: readonly Change[]): Promise<Hotspot[]> {
  const touches = groupBy(
    changes.flatMap((change) => change.files.map((file) => ({ file, change }))),
    ({ file }) => file,
  );
  const changed = writtenCode(survey).filter(({ path }) =>
    touches.get(path)?.some(({ change }) => !change.added.includes(path)),
  );
  const functions = await functionsOf(survey, changed);
  return changed
    .flatMap(({ path, lines }): Hotspot[] => {
      const commits = touches.get(path)?.map(({ change }) => change) ?? [];
      const own = functions.get(path) ?? [];
      const [worst] = own.toSorted((a, b) => b.complexity - a.complexity);
      const complexity = 1 + sumBy(own, (each) => each.complexity - 1);
      if (!worst || !commits[0] || complexity === 1) return [];
      return [
        {
          file: path,
          score: commits.length * complexity,
          commits: commits.length,
          complexity,
          lines,
          authors: new Set(commits.map(({ author }) => author)).size,
          lastChanged: commits[0].date.slice(0, 10),
          lastCommit: commits[0].hash.slice(0, 12),
          mostComplex: { name: worst.name, line: worst.line, complexity: worst.complexity },
        },
      ];
    })
    .sort((a, b) => b.score - a.score || compareText(a.file, b.file))
    .filter(({ score }, _index, [top]) => score >= (top?.score ?? 0) * LEAST_SHARE)
    .slice(0, MOST_HOTSPOTS);
}
