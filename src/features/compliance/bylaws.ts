import type { Finding } from '../../core/finding.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Decisions } from '../decisions/adr.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { selectFiles } from '../review/project/select.ts';
import { concludeReview } from '../review/review.ts';
import { evaluateRules } from '../rules/evaluate.ts';
import { withExamplesTried } from '../rules/examples.ts';
import { loadRules } from '../rules/load.ts';
import { type LoadedRule, STALE_RULE } from '../rules/rule.ts';
import type { LoadedRules } from '../rules/verify.ts';

/** A project's decisions with their rules. */
export type Bylaws = Decisions & LoadedRules;

export async function loadBylaws(workspace: Workspace, options: LoadOptions): Promise<Bylaws> {
  const decisions = await loadDecisions(workspace, options);
  return { ...decisions, ...(await loadRules(workspace, options, decisions)) };
}

/** The same, with the rules that fail their examples among the broken ones. */
export async function loadTriedBylaws(workspace: Workspace, options: LoadOptions): Promise<Bylaws> {
  const bylaws = await loadBylaws(workspace, options);
  return { ...bylaws, ...(await withExamplesTried(bylaws, workspace, options)) };
}

/** Every file that a review of the whole project covers. */
export async function wholeProject(workspace: Workspace, options: LoadOptions): Promise<Scope> {
  return (await selectFiles(workspace, {}, options)).scope;
}

/** What a review would report of these rules: ignore comments and the config apply. */
export async function checkAgainst(
  rules: readonly LoadedRule[],
  scope: Scope,
  builtIn?: CheckResult,
): Promise<CheckResult> {
  const result = await concludeReview(scope, [await evaluateRules(rules, scope), ...(builtIn ? [builtIn] : [])]);
  for (const { file, reason } of result.skipped.slice(0, 10)) scope.warn?.(`${file} was not fully checked. ${reason}`);
  // Only a review with every check can tell that an ignore comment is unused.
  const ids = new Set([
    ...rules.map(({ definition }) => definition.id),
    ...(builtIn?.findings ?? []).map(({ rule }) => rule),
  ]);
  return { ...result, findings: result.findings.filter(({ rule }) => ids.has(rule)) };
}

/** Whether a finding is about a rule that has lost its code, and not about code. */
export function isStale({ issue }: Finding): boolean {
  return issue.startsWith(STALE_RULE);
}
