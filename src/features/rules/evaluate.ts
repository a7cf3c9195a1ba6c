import { lazy, yieldIfBusy } from '../../core/async.ts';
import { compareFindings, type Finding } from '../../core/finding.ts';
import type { CheckResult, Scope, Skipped } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { importsFact, scannerOf } from '../../languages/facts/built-in.ts';
import { factsOf, type Plan, type Wanted, withFacts } from '../../languages/facts/reader.ts';
import type { ImportGraph } from '../inventory/imports/graph.ts';
import { readsOf, rulesByFile, searchFiles } from './content/check.ts';
import { matchesFact } from './content/jobs.ts';
import { governs } from './globs.ts';
import { atLine, type Run } from './kind.ts';
import { type LoadedRule, STALE_RULE, toFinding } from './rule.ts';
import { kindOf } from './schema.ts';
import { concernOf } from './selection.ts';
import { reportIfStale } from './stale.ts';
import { skipUnread } from './unread.ts';

type Rules = readonly LoadedRule[];

/** Checks a scope against valid rules, saved or not. A finding's `rule` is its rule's id. Rules that are off find nothing. */
export function evaluateRules(rules: Rules | Promise<Rules>, outer: Scope): Promise<CheckResult> {
  return withFacts(outer, (scope) =>
    factsOf(scope).planning(async (announce) => evaluate(await rules, scope, announce)),
  );
}

/** What the rules will ask of each file, so that one job can bring it all. */
function planOf(runs: readonly Run[], searched: ReadonlyMap<string, Rules>): Plan {
  const onImports = runs.filter(({ rule }) => kindOf(rule).kind.options?.includes('typeImports'));
  const importing = lazy(() => new Set(onImports.flatMap(({ files }) => files)));
  return ({ path }) => {
    const wanted: Wanted[] = importing().has(path) && !scannerOf(path) ? [[importsFact, null]] : [];
    const definitions = searched.get(path)?.map(({ definition }) => definition);
    return definitions ? [...wanted, [matchesFact, definitions]] : wanted;
  };
}

const placeKey = (rule: Run['rule']): string => JSON.stringify([rule.in, rule.within, rule.except]);

async function evaluate(rules: Rules, scope: Scope, announce: (plan: Plan) => void): Promise<CheckResult> {
  const active = rules.filter(({ state }) => state !== 'off');
  if (active.length === 0) return { findings: [], examined: [], skipped: [] };

  const project = await projectFiles(scope);
  const inScope = new Set(scope.files);
  const findings: Finding[] = [];
  const examined = new Set<string>();
  const skipped = new Map<string, Skipped>();
  // Many rules govern the same files.
  const governed = new Map<string, string[]>();
  const byKind = groupBy(
    active.map(({ definition }) => kindOf(definition)),
    ({ name }) => name,
  );
  let graph: ImportGraph | undefined;

  const runOf = (loaded: LoadedRule): Run => {
    const { definition: rule } = loaded;
    const atRule = atLine(loaded.file, loaded.line);
    const key = placeKey(rule);
    governed.set(key, governed.get(key) ?? scope.files.filter((path) => governs(rule, path)));
    return {
      rule,
      valuesOfKind: byKind.get(kindOf(rule).name)?.map(({ value }) => value) ?? [],
      scope,
      project,
      files: governed.get(key)?.filter(concernOf(rule)) ?? [],
      coversRule: scope.isWholeProject === true || inScope.has(loaded.file),
      isInScope: (path) => inScope.has(path),
      graph: async () => (graph ??= new (await import('../inventory/imports/graph.ts')).ImportGraph(scope, project)),
      report: (breach) => findings.push(toFinding(loaded, breach)),
      reportAtRule: (issue) => findings.push(toFinding(loaded, { ...atRule, issue })),
      reportStale: (problem, recommendation) =>
        findings.push(
          toFinding(loaded, { ...atRule, issue: `${STALE_RULE}: ${problem}.`, recommendation, severity: 'important' }),
        ),
      examined: (paths) => {
        for (const path of paths) examined.add(path);
      },
      skip: (entry) => skipped.set(entry.file, entry),
    };
  };

  const runs = new Map<LoadedRule, Run>();
  for (const loaded of active) {
    await yieldIfBusy(scope.signal);
    runs.set(loaded, runOf(loaded));
  }
  const searches = new Map([...runs].filter(([loaded]) => readsOf(loaded)));
  const searched = rulesByFile(searches, new Set(rules.map(({ file }) => file)));
  announce(planOf([...runs.values()], searched));
  await searchFiles(searches, searched);
  for (const [loaded, run] of runs) {
    await yieldIfBusy(scope.signal);
    const { kind, value } = kindOf(loaded.definition);
    if (run.coversRule) reportIfStale(run, kind.folders?.(value) ?? []);
    skipUnread(loaded.definition, governed.get(placeKey(run.rule)) ?? [], run);
    if (!searches.has(loaded)) await kind.check?.(value, run);
  }
  for (const entry of graph?.skipped.values() ?? [])
    if (!skipped.get(entry.file)?.failed) skipped.set(entry.file, entry);

  return {
    findings: findings.sort(compareFindings),
    examined: [...examined].filter((path) => inScope.has(path) && !skipped.has(path)),
    skipped: [...skipped.values()],
    unresolved: graph?.unresolved(scope.files),
  };
}
