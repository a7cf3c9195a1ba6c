import type { Finding } from '../../core/finding.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import { type Bylaws, checkAgainst, isStale, loadBylaws } from '../compliance/bylaws.ts';
import { type Compliance, reviewDecisions } from '../compliance/compliance.ts';
import { CHECKS } from '../review/checks.ts';
import { review } from '../review/review.ts';
import { evaluateRules } from '../rules/evaluate.ts';
import { loadTasks } from '../tasks/load.ts';
import type { Todo } from '../tasks/task.ts';
import type { Survey } from './survey.ts';

/** What a project's status and its scores are made from. */
export interface Health {
  survey: Survey;
  bylaws: Bylaws;
  verdicts: Compliance[];
  /** With the findings that the baseline holds. */
  reviewed: CheckResult;
  tasks: readonly Todo[];
}

/** A review that goes on past a broken rule, since an overview is most needed then. */
function reviewLeniently(scope: Scope, { rules, problems }: Bylaws): Promise<CheckResult> {
  for (const { file, line, message } of problems.filter(({ state }) => state !== 'off').slice(0, 10))
    scope.warn?.(`The rule at ${file}:${line} is broken, and was not checked: ${message}`);
  const run = (own: Scope): Promise<CheckResult> => evaluateRules(rules, own);
  return review(
    scope,
    CHECKS.map((check) => (check.name === 'decisions' ? { ...check, run } : check)),
  );
}

export function verdictsOf({ scope }: Survey, { adrs }: Bylaws): Promise<Compliance[]> | Compliance[] {
  return adrs.length > 0 ? reviewDecisions(scope.workspace, { signal: scope.signal }) : [];
}

export async function examine(survey: Survey, todoPath?: string): Promise<Health> {
  const { workspace, signal, warn } = survey.scope;
  const bylaws = await loadBylaws(workspace, { signal, warn });
  const reviewed = await reviewLeniently(survey.scope, bylaws);
  const tasks = (await loadTasks(workspace, { signal, warn, path: todoPath }))?.tasks ?? [];
  return { survey, bylaws, reviewed, tasks, verdicts: await verdictsOf(survey, bylaws) };
}

/** The violations of the team's rules alone, which costs less than a review. */
export async function findBreaches({ scope }: Survey, { rules }: Bylaws): Promise<Finding[]> {
  return (await checkAgainst(rules, scope)).findings.filter((finding) => !isStale(finding));
}
