import { basename } from 'node:path';
import { sumBy } from 'es-toolkit';
import { tally } from '../../core/counting.ts';
import { type Finding, SEVERITIES, worstFirst } from '../../core/finding.ts';
import { isInGitRepository } from '../../core/git/git.ts';
import { readStatus } from '../../core/git/status.ts';
import { skip } from '../../core/scope.ts';
import { compareText, groupBy } from '../../core/strings.ts';
import { STATUSES } from '../decisions/adr.ts';
import { decisionUri } from '../decisions/load.ts';
import { withoutBaseline } from '../review/project/baseline.ts';
import { countBySeverity } from '../review/summary.ts';
import { RULE_STATES } from '../rules/rule.ts';
import { countTasks } from '../tasks/task.ts';
import { examine, type Health } from './health.ts';
import { scoreComponents } from './scores/components.ts';
import { COMPONENTS, EQUAL_WEIGHTS, overallOf, valuesOf } from './scores/score.ts';
import { languagesOf, type Survey } from './survey.ts';

const MOST_RULES = 10;

export function decisionCounts({ bylaws: { adrs }, verdicts }: Pick<Health, 'bylaws' | 'verdicts'>): object {
  const inForce = new Set(adrs.filter(({ standing }) => standing === 'binding').map(({ id }) => id));
  const judged = verdicts.filter(({ id }) => inForce.has(id));
  return {
    total: adrs.length,
    byStatus: tally(
      STATUSES,
      adrs.map(({ status }) => status),
    ),
    byVerdict: tally(
      ['upheld', 'violated', 'unchecked'],
      judged.map(({ verdict }) => verdict),
    ),
    violated: judged
      .filter(({ verdict }) => verdict === 'violated')
      .map(({ id, title, reason, violations }) => ({ id, title, uri: decisionUri(id), reason, violations })),
  };
}

/** The rules with the most severe findings, then those with the most, each with its first place. */
function topRules(findings: readonly Finding[]): object[] {
  const rank = ({ severity }: Pick<Finding, 'severity'>): number => SEVERITIES.indexOf(severity);
  return [...groupBy(worstFirst(findings), ({ rule }) => rule).values()]
    .flatMap((own) =>
      own.slice(0, 1).map(({ rule, severity, file, line }) => ({ rule, severity, count: own.length, file, line })),
    )
    .sort((a, b) => rank(a) - rank(b) || b.count - a.count || compareText(a.rule, b.rule))
    .slice(0, MOST_RULES);
}

async function gitSummary({ scope: { workspace, warn } }: Survey): Promise<object | null> {
  if (!workspace.isProject || !isInGitRepository(workspace.root)) return null;
  try {
    const { branch, commit, clean } = await readStatus(workspace);
    return { branch, commit, clean };
  } catch (error) {
    warn?.(skip('.', error).reason);
    return null;
  }
}

/** Where the project stands, in counts. */
export async function projectStatus(survey: Survey): Promise<object> {
  const health = await examine(survey);
  const { bylaws, reviewed, tasks } = health;
  const findings = await withoutBaseline(survey.scope, reviewed.findings);
  const scores = valuesOf(await scoreComponents(health, COMPONENTS));
  return {
    name: basename(survey.scope.workspace.root),
    code: {
      files: survey.sources.length,
      lines: sumBy(survey.sources, ({ lines }) => lines),
      languages: languagesOf(survey.sources),
    },
    scores: { overall: overallOf(scores, EQUAL_WEIGHTS), ...scores },
    findings: {
      total: findings.length,
      bySeverity: countBySeverity(findings),
      baselined: reviewed.findings.length - findings.length,
      filesReviewed: reviewed.examined.length,
      filesSkipped: reviewed.skipped.length,
      topRules: topRules(findings),
    },
    decisions: decisionCounts(health),
    rules: {
      total: bylaws.rules.length,
      byState: tally(
        RULE_STATES,
        bylaws.rules.map(({ state }) => state),
      ),
      broken: bylaws.problems.length,
    },
    tasks: countTasks(tasks),
    git: await gitSummary(survey),
  };
}
