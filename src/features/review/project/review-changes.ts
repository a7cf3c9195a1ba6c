import { loadConfig } from '../../../core/config.ts';
import { type Finding, isAtLeast } from '../../../core/finding.ts';
import type { CheckResult, Scope } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { withFacts } from '../../../languages/facts/reader.ts';
import type { Check } from '../checks.ts';
import { offenceFinder } from '../offences.ts';
import { review } from '../review.ts';
import { withoutBaseline } from './baseline.ts';
import type { Changes } from './changes.ts';
import { reachOf, scopeBefore } from './reach.ts';
import type { RuleChanges } from './rule-changes.ts';
import { isUnder } from './select.ts';
import { orNothing } from './suppression.ts';

export interface ChangeReview {
  changes: Changes;
  rules: RuleChanges;
  checks: readonly Check[];
  /** Only what lies under these is reported. */
  paths?: readonly string[];
}

/** Reviews the changed files, and those in which the change may have caused a finding. */
export function reviewWithReach(
  outer: Scope,
  { changes, rules, checks, paths }: ChangeReview,
): Promise<{ scope: Scope; result: CheckResult }> {
  return withFacts(outer, async (scope) => {
    const [own, reached] = await Promise.all([review(scope, checks), reachOf(scope, changes, rules, checks)]);
    const isExcluded = pathMatcher(loadConfig(scope.workspace).exclude);
    const files = [
      ...new Set([...scope.files, ...reached.filter((path) => isUnder(paths, path) && !isExcluded(path))]),
    ];
    if (files.length === scope.files.length) return { scope: outer, result: own };
    const { findings, examined, skipped } = await review({ ...scope, files }, checks);
    const changed = new Set(scope.files);
    const said = new Set(own.skipped.map(({ file }) => file));
    const result = {
      ...own,
      findings,
      examined: examined.filter((path) => changed.has(path)),
      skipped: skipped.filter(({ file, failed }) => failed || changed.has(file) || said.has(file)),
    };
    return { scope: { ...outer, files }, result };
  });
}

/** Leaves out what stands in a file that the change did not touch, and was no milder before it. */
export async function causedBy(
  scope: Scope,
  findings: Finding[],
  { changes, checks }: ChangeReview,
  usesBaseline: boolean,
): Promise<Finding[]> {
  const touched = new Set(changes.paths);
  const elsewhere = findings.filter(({ file = '' }) => !touched.has(file));
  if (elsewhere.length === 0) return findings;
  const before = await scopeBefore(scope, changes);
  // A review that could not run before the change found nothing.
  const earlier = await orNothing(async () => {
    const isExcluded = pathMatcher(loadConfig(before.workspace).exclude);
    const files = [...new Set(elsewhere.map(({ file = '' }) => file))].filter(
      (path) => !isExcluded(path) && before.workspace.exists(path),
    );
    const found = (await review({ ...before, files }, checks)).findings;
    return usesBaseline ? withoutBaseline(before, found) : found;
  });

  const keysIn = (side: Scope): ((finding: Finding) => string[]) => {
    const offencesOf = offenceFinder(side);
    return (finding) => offencesOf(finding).map(({ file, key }) => [finding.file, finding.rule, file, key].join('\0'));
  };
  const [keysBefore, keysNow] = [keysIn(before), keysIn(scope)];
  const known = groupBy(
    (earlier ?? []).flatMap((finding) => keysBefore(finding).map((key) => ({ key, severity: finding.severity }))),
    ({ key }) => key,
  );
  const isNew = (finding: Finding, key: string): boolean => {
    const old = known.get(key)?.shift();
    return !old || !isAtLeast(old.severity, finding.severity);
  };
  return findings.filter(
    (finding) => touched.has(finding.file ?? '') || keysNow(finding).filter((key) => isNew(finding, key)).length > 0,
  );
}
