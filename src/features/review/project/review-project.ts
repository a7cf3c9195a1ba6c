import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { compareFindings, type Finding, type Severity } from '../../../core/finding.ts';
import type { CheckResult, Scope, Skipped, UnresolvedImport } from '../../../core/scope.ts';
import { abbreviate, plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Check, checksNamed } from '../checks.ts';
import { withoutNoise } from '../habits.ts';
import { withoutOffences } from '../offences.ts';
import { review } from '../review.ts';
import { ofShard } from '../shard.ts';
import { countBySeverity, describeFindings } from '../summary.ts';
import { siftByBaseline, updateBaseline } from './baseline.ts';
import { judgeChange, rulesLeftOut } from './judge-change.ts';
import { pathsWithin, withNested } from './nested.ts';
import { causedBy, reviewWithReach } from './review-changes.ts';
import { rulesAround } from './rule-changes.ts';
import { type SelectOptions, selectFiles } from './select.ts';
import type { Suppression } from './suppression.ts';
import { findSuppressions } from './suppressions.ts';
import { nestedProjects, warnOfUnappliedRules } from './unapplied.ts';

export interface ReviewOptions extends SelectOptions {
  /** The names of the checks to run. Default: all. */
  only?: readonly string[];
  updateBaseline?: boolean;
  /** False to report what the baseline holds too. */
  baseline?: boolean;
  /** Show style too, and every place of a habit. */
  all?: boolean;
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
  /** Among the files that rules on imports govern. */
  unresolvedImports?: UnresolvedImport[];
  /** The ids of the rules about changes, which only a review of a change applies. */
  rulesLeftOut?: string[];
}

export type Outcome = Omit<ProjectReview, 'summary' | 'counts'>;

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

function summarise({ violations, files, skipped, baselined, unresolvedImports = [], rulesLeftOut }: Outcome): string {
  return [
    `${describeFindings(violations)} in ${plural(files, 'file')}.`,
    baselined > 0 && `The baseline holds ${baselined.toLocaleString('en-US')} more.`,
    skipped.length > 0 && `${plural(skipped.length, 'file was', 'files were')} skipped.`,
    unresolvedImports.length > 0 && `${plural(unresolvedImports.length, 'import leads', 'imports lead')} to no file.`,
    rulesLeftOut &&
      `Left out ${plural(rulesLeftOut.length, 'rule')} about changes (${abbreviate(rulesLeftOut.join(', '))}), which only --changed, --staged and --since apply.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** One entry of a moved file covers one finding in all, so a review that may use one must see the other files' findings. */
async function newFindings(scope: Scope, findings: Finding[], checks: readonly Check[]): Promise<Finding[]> {
  const { fresh, isContested } = await siftByBaseline(scope, findings);
  if (!isContested || (scope.isWholeProject && !scope.inShard)) return [...fresh.values()];
  const all = await selectFiles(scope.workspace, {}, scope);
  const whole = await review(
    { ...scope, files: [...new Set([...all.scope.files, ...scope.files])], inShard: undefined },
    checks,
  );
  const reported = new Set(findings.map(({ file }) => file));
  return [...(await siftByBaseline(scope, whole.findings)).fresh].flatMap(([{ file }, shown]) =>
    reported.has(file) ? shown : [],
  );
}

async function withNestedProjects(
  own: Outcome,
  workspace: Workspace,
  scope: Scope,
  options: ReviewOptions,
): Promise<Outcome> {
  let outcome = own;
  for (const folder of (await nestedProjects(scope)).applied) {
    const paths = pathsWithin(folder, options.paths);
    const control = { signal: scope.signal, warn: (message: string) => scope.warn?.(`In ${folder}: ${message}`) };
    // Its baseline holds the findings of every check, so only a review of its own updates it.
    const inner = { ...options, paths, only: ['decisions'], updateBaseline: false };
    if (paths) outcome = withNested(outcome, folder, await outcomeOf(workspace.within(folder), inner, control));
  }
  return outcome;
}

async function outcomeOf(workspace: Workspace, options: ReviewOptions, control: Control): Promise<Outcome> {
  const checks = checksNamed(options.only);
  const selection = await selectFiles(workspace, options, control);
  const { changes } = selection;
  const change = changes && { changes, checks, paths: options.paths, rules: await rulesAround(changes, control) };
  const { scope, result } = change
    ? await reviewWithReach(selection.scope, change)
    : { scope: selection.scope, result: await review(selection.scope, checks) };
  if (options.updateBaseline)
    await updateBaseline(scope, result.findings, new Set(result.skipped.map(({ file }) => file)));

  const usesBaseline = options.baseline !== false;
  // A baseline that has just been written is not staged yet.
  const judged = options.updateBaseline && options.staged ? { ...scope, workspace } : scope;
  const fresh = usesBaseline ? await newFindings(judged, result.findings, checks) : result.findings;
  const runsRules = checks.some(({ name }) => name === 'decisions');
  const ofChange = change && runsRules ? await judgeChange(scope, change, options.since) : [];
  const violations = [...(change ? await causedBy(scope, fresh, change, usesBaseline) : fresh), ...ofChange]
    .map(withoutOffences)
    .sort(compareFindings);
  const unchecked = namedButUnchecked(options.paths ?? [], scope.files, result);
  const outcome = {
    violations,
    files: result.examined.length,
    skipped: ofShard(scope, [...selection.skipped, ...result.skipped, ...unchecked]),
    unresolvedImports: result.unresolved,
    baselined: result.findings.length - fresh.length,
    ...(change && { suppressions: ofShard(scope, await findSuppressions(scope, change.changes, change.rules)) }),
  };
  if (!runsRules) return outcome;
  const leftOut = change ? [] : await rulesLeftOut(scope);
  await warnOfUnappliedRules(selection.scope);
  return withNestedProjects(
    { ...outcome, ...(leftOut.length > 0 && { rulesLeftOut: leftOut }) },
    workspace,
    selection.scope,
    options,
  );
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
  const { unresolvedImports = [], ...outcome } = await outcomeOf(
    options.updateBaseline ? workspace : workspace.asOfNow(),
    options,
    control,
  );
  const violations = options.all ? outcome.violations : withoutNoise(outcome.violations, workspace);
  const hidden = outcome.violations.length - violations.length;
  const more = hidden > 0 ? ` --all shows ${hidden.toLocaleString('en-US')} more, of style and habit.` : '';
  return {
    ...outcome,
    violations,
    ...(unresolvedImports.length > 0 && { unresolvedImports }),
    counts: countBySeverity(violations),
    summary: summarise({ ...outcome, violations, unresolvedImports }) + more,
  };
}
