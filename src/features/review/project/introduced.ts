import type { Finding } from '../../../core/finding.ts';
import { pathBefore } from '../../../core/git/changes.ts';
import { type CheckResult, type Scope, textOf } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { introducedFindings } from '../identity.ts';
import { siftByBaseline } from './baseline.ts';
import type { Changes } from './changes.ts';
import { scopeBefore } from './reach.ts';

/** Those of `findings` that the baseline does not hold, and that `review` did not find before the changes. */
export async function introducedBy(
  changes: Pick<Changes, 'files' | 'paths' | 'before'>,
  scope: Scope,
  findings: readonly Finding[],
  review: (scope: Scope) => Promise<Pick<CheckResult, 'findings'> | undefined>,
): Promise<Finding[]> {
  const { fresh } = await siftByBaseline(scope, findings);
  if (fresh.size === 0) return [];
  const before = await scopeBefore(scope, changes);
  const sources = new Map(changes.files.map((change) => [change.path, pathBefore(change) ?? '']));
  const sourceOf = (path: string): string => sources.get(path) ?? path;
  const paths = [...new Set([...fresh.keys()].map(({ file = '' }) => file))];
  const files = paths.map(sourceOf).filter((path) => path !== '' && before.workspace.exists(path));
  const earlier = (files.length > 0 && (await review({ ...before, files }))?.findings) || [];

  const newAmong = (old: Iterable<Finding>, now: Iterable<Finding>): Set<Finding> => {
    const [oldIn, nowIn] = [old, now].map((list) => groupBy(list, ({ file }) => file));
    const side = (where: Scope, path: string, found: Finding[] = []): { findings: Finding[]; lines: Lines } => ({
      findings: found,
      lines: new Lines(found.length > 0 ? textOf(where, path) : ''),
    });
    return new Set(
      paths.flatMap((path) =>
        introducedFindings(
          side(before, sourceOf(path), oldIn?.get(sourceOf(path))),
          side(scope, path, nowIn?.get(path)),
        ),
      ),
    );
  };
  const added = newAmong(earlier, findings);
  // The baseline gives a finding of its own for the new part of an old one, such as a cycle.
  const hasParts = [...fresh].some(([finding, shown]) => finding !== shown);
  const grown = hasParts ? newAmong((await siftByBaseline(before, earlier)).fresh.values(), fresh.values()) : undefined;
  return [...fresh].flatMap(([finding, shown]) =>
    added.has(finding) || (shown !== finding && grown?.has(shown)) ? shown : [],
  );
}
