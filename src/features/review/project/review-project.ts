import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Finding, Severity } from '../../../core/finding.ts';
import type { CheckResult, Scope, Skipped } from '../../../core/scope.ts';
import { plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Check, checksNamed } from '../checks.ts';
import { review } from '../review.ts';
import { ofShard } from '../shard.ts';
import { countBySeverity, describeFindings } from '../summary.ts';
import { matchesMovedEntry, updateBaseline, withoutBaseline } from './baseline.ts';
import { type SelectOptions, selectFiles } from './select.ts';
import type { Suppression } from './suppression.ts';
import { findSuppressions } from './suppressions.ts';

export interface ReviewOptions extends SelectOptions {
  /** The names of the checks to run. Default: all. */
  only?: readonly string[];
  updateBaseline?: boolean;
  /** False to report what the baseline holds too. */
  baseline?: boolean;
}

export interface ProjectReview {
  violations: Finding[];
  /** How many files were reviewed. */
  files: number;
  skipped: Skipped[];
  summary: string;
  counts: Record<Severity, number>;
  /** How many findings the baseline hides. */
  baselined: number;
  /** For a review of changes: what they do to quieten the review itself. */
  suppressions?: Suppression[];
}

/** Someone who names a file should hear that nothing was done with it. */
function namedButUnchecked(
  named: readonly string[],
  files: readonly string[],
  { examined, skipped }: CheckResult,
): Skipped[] {
  const unaccounted = new Set(files);
  for (const file of [...examined, ...skipped.map((entry) => entry.file)]) unaccounted.delete(file);
  return named
    .filter((file) => unaccounted.has(file))
    .map((file) => ({ file, reason: 'No check applies to this file.' }));
}

function summarise({ violations, files, skipped, baselined }: Omit<ProjectReview, 'summary'>): string {
  return [
    `${describeFindings(violations)} in ${plural(files, 'file')}.`,
    baselined > 0 && `The baseline holds ${baselined.toLocaleString('en-US')} more.`,
    skipped.length > 0 && `${plural(skipped.length, 'file was', 'files were')} skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** One entry of a moved file covers one finding in all, so a shard that may use one must see the others' findings. */
async function newFindings(scope: Scope, findings: Finding[], checks: readonly Check[]): Promise<Finding[]> {
  if (!scope.inShard || !matchesMovedEntry(scope, findings)) return withoutBaseline(scope, findings);
  const whole = await review({ ...scope, inShard: undefined }, checks);
  return ofShard(scope, withoutBaseline(scope, whole.findings));
}

/** What `bylaw review` and `review_project` do. */
export async function reviewProject(
  workspace: Workspace,
  options: ReviewOptions,
  control: Control = {},
): Promise<ProjectReview> {
  if (options.updateBaseline && (options.only || options.shard)) {
    const flag = options.only ? '--only' : '--shard';
    throw new BylawError(
      'invalid_argument',
      `The baseline holds the findings of every check and file, so it cannot be updated with ${flag}.`,
      [`Leave out ${flag}.`],
    );
  }
  const checks = checksNamed(options.only);
  const selection = await selectFiles(workspace, options, control);
  const { scope, changes } = selection;
  const result = await review(scope, checks);
  if (options.updateBaseline)
    await updateBaseline(scope, result.findings, new Set(result.skipped.map(({ file }) => file)));

  const violations = options.baseline === false ? result.findings : await newFindings(scope, result.findings, checks);
  const unchecked = namedButUnchecked(options.paths ?? [], scope.files, result);
  const outcome = {
    violations,
    files: result.examined.length,
    skipped: ofShard(scope, [...selection.skipped, ...result.skipped, ...unchecked]),
    counts: countBySeverity(violations),
    baselined: result.findings.length - violations.length,
    ...(changes && { suppressions: ofShard(scope, await findSuppressions(scope, changes, options.staged === true)) }),
  };
  return { ...outcome, summary: summarise(outcome) };
}
