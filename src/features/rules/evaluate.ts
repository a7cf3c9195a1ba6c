import { yieldIfBusy } from '../../core/async.ts';
import { compareFindings, type Finding } from '../../core/finding.ts';
import type { CheckResult, Scope, Skipped } from '../../core/scope.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { ImportGraph } from '../inventory/imports/graph.ts';
import { governs } from './globs.ts';
import { atLine, type Run } from './kind.ts';
import { type LoadedRule, toFinding } from './rule.ts';
import { kindOf } from './schema.ts';
import { concernOf } from './selection.ts';
import { reportIfStale } from './stale.ts';

/** Checks a scope against valid rules, saved or not. A finding's `rule` is its rule's id. Rules that are off find nothing. */
export async function evaluateRules(rules: readonly LoadedRule[], scope: Scope): Promise<CheckResult> {
  const active = rules.filter(({ state }) => state !== 'off');
  if (active.length === 0) return { findings: [], examined: [], skipped: [] };

  const project = await projectFiles(scope);
  const inScope = new Set(scope.files);
  const findings: Finding[] = [];
  const examined = new Set<string>();
  const skipped = new Map<string, Skipped>();
  // Many rules govern the same files.
  const governed = new Map<string, string[]>();
  let graph: ImportGraph | undefined;

  const runOf = (loaded: LoadedRule): Run => {
    const { definition: rule } = loaded;
    const key = JSON.stringify([rule.in, rule.except]);
    governed.set(key, governed.get(key) ?? scope.files.filter((path) => governs(rule, path)));
    return {
      rule,
      scope,
      project,
      files: governed.get(key)?.filter(concernOf(rule)) ?? [],
      coversRule: scope.isWholeProject === true || inScope.has(loaded.file),
      isInScope: (path) => inScope.has(path),
      graph: async () => (graph ??= new (await import('../inventory/imports/graph.ts')).ImportGraph(scope, project)),
      report: (breach) => findings.push(toFinding(loaded, breach)),
      reportAtRule: (issue, more) =>
        findings.push(toFinding(loaded, { ...atLine(loaded.file, loaded.line), issue, ...more })),
      examined: (paths) => {
        for (const path of paths) examined.add(path);
      },
      skip: (entry) => skipped.set(entry.file, entry),
    };
  };

  const searches = new Map<LoadedRule, Run>();
  for (const loaded of active) {
    await yieldIfBusy(scope.signal);
    const { kind, value } = kindOf(loaded.definition);
    const run = runOf(loaded);
    if (run.coversRule) reportIfStale(run, kind.folders?.(value) ?? []);
    if (kind.reads?.(value)) searches.set(loaded, run);
    else await kind.check?.(value, run);
  }
  // These run together, so that each file is read and parsed once.
  if (searches.size > 0)
    await (await import('./content/check.ts')).searchFiles(searches, new Set(rules.map(({ file }) => file)));
  for (const entry of graph?.skipped.values() ?? []) skipped.set(entry.file, entry);
  await graph?.save();

  return {
    findings: findings.sort(compareFindings),
    examined: [...examined].filter((path) => inScope.has(path) && !skipped.has(path)),
    skipped: [...skipped.values()],
  };
}
