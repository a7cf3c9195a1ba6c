import type { Task } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Finding, Severity } from '../../../core/finding.ts';
import type { CheckResult, Skipped } from '../../../core/scope.ts';
import { plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { checksNamed } from '../checks.ts';
import { review } from '../review.ts';
import { countBySeverity, describeFindings } from '../summary.ts';
import { updateBaseline, withoutBaseline } from './baseline.ts';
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

/** What `bylaw review` and `review_project` do. */
export async function reviewProject(
  workspace: Workspace,
  options: ReviewOptions,
  task: Task = {},
): Promise<ProjectReview> {
  if (options.updateBaseline && options.only) {
    throw new BylawError(
      'invalid_argument',
      'The baseline holds the findings of every check, so it cannot be updated with --only.',
      ['Leave out --only.'],
    );
  }
  const checks = checksNamed(options.only);
  const selection = await selectFiles(workspace, options, task);
  const { scope, changes } = selection;
  const result = await review(scope, checks);
  if (options.updateBaseline)
    await updateBaseline(scope, result.findings, new Set(result.skipped.map(({ file }) => file)));

  const violations = options.baseline === false ? result.findings : withoutBaseline(scope, result.findings);
  const outcome = {
    violations,
    files: result.examined.length,
    skipped: [...selection.skipped, ...result.skipped, ...namedButUnchecked(options.paths ?? [], scope.files, result)],
    counts: countBySeverity(violations),
    baselined: result.findings.length - violations.length,
    ...(changes && { suppressions: await findSuppressions(scope, changes, options.staged === true) }),
  };
  return { ...outcome, summary: summarise(outcome) };
}
