import { eitherSignal } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { compareFindings, type Finding } from '../../core/finding.ts';
import { type CheckResult, type Scope, type Skipped, textOf } from '../../core/scope.ts';
import { compareText, groupBy } from '../../core/strings.ts';
import { languageInScope, withFacts } from '../../languages/facts/reader.ts';
import { CHECKS, type Check } from './checks.ts';
import { toFindings } from './findings.ts';
import { hideSecrets, withoutRepeatedSecrets } from './hide-secrets.ts';
import { applyIgnores, IGNORE_MARK } from './ignores.ts';
import { applyLevels } from './levels.ts';
import { IGNORES_TABLE } from './rule-names.ts';
import { withProvenFixes } from './safe-fixes.ts';
import { runInShard } from './shard.ts';

/** One entry for each file, and a failure before any lesser reason. */
function mergeSkipped(skipped: readonly Skipped[]): Skipped[] {
  return [...groupBy(skipped, ({ file }) => file).values()]
    .flatMap((entries) => entries.find(({ failed }) => failed) ?? entries.slice(0, 1))
    .sort((a, b) => compareText(a.file, b.file));
}

/** Joins the results of checks, hides the secrets that they quote, and applies the code's ignore comments and the project's config. */
export async function concludeReview(scope: Scope, results: readonly CheckResult[]): Promise<CheckResult> {
  const skipped = mergeSkipped(results.flatMap((result) => result.skipped));
  const incomplete = new Set(skipped.map(({ file }) => file));
  const examined = [...new Set(results.flatMap((result) => result.examined))].filter((file) => !incomplete.has(file));
  const byFile = groupBy(
    await hideSecrets(
      scope,
      results.flatMap(({ findings }) => findings),
    ),
    ({ file }) => file ?? '',
  );

  const findings = [...new Set([...examined, ...byFile.keys()])].flatMap((file): Finding[] => {
    const found = withoutRepeatedSecrets(byFile.get(file) ?? []);
    const text = textOf(scope, file);
    if (!text.includes(IGNORE_MARK)) return found;
    const { kept, complaints } = applyIgnores(text, found);
    // A comment is known to be unused only when every check has finished with its file.
    const sawAll = results.length === CHECKS.length && !incomplete.has(file) && !found.some(isSyntaxError);
    return sawAll && languageInScope(scope, file)
      ? [...kept, ...toFindings(IGNORES_TABLE, file, complaints, () => text)]
      : kept;
  });
  const levelled = applyLevels(await withProvenFixes(scope, findings), loadConfig(scope.workspace));
  return {
    findings: levelled.sort(compareFindings),
    examined,
    skipped,
    unresolved: results.flatMap(({ unresolved }) => unresolved ?? []),
  };
}

export function isSyntaxError({ rule }: Finding): boolean {
  return rule === 'syntax-error';
}

/** Runs checks over a scope. The findings are in reading order. */
export async function review(scope: Scope, checks: readonly Check[] = CHECKS): Promise<CheckResult> {
  // A broken config should be reported before the work, not after it.
  const workspace = scope.workspace.asOfNow();
  loadConfig(workspace);
  const abandon = new AbortController();
  const signal = eitherSignal(abandon.signal, scope.signal);
  try {
    return await withFacts({ ...scope, workspace, signal }, async (sharing) =>
      concludeReview(sharing, await Promise.all(checks.map((check) => runInShard(check, sharing)))),
    );
  } finally {
    // When one check fails, as on a broken rule, the others need not finish.
    abandon.abort();
  }
}
