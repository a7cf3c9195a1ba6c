import { sumBy } from 'es-toolkit';
import { percent, tally } from '../../../core/counting.ts';
import { type Finding, SEVERITIES } from '../../../core/finding.ts';
import { groupBy, plural } from '../../../core/strings.ts';
import { checksOf, languageOfFile } from '../../../languages/index.ts';
import { isStale } from '../../compliance/bylaws.ts';
import { gitGate, judgeFindings, tasksGate } from '../../delivery/gates/project.ts';
import { usualTestGates } from '../../delivery/gates/tests.ts';
import { findReports } from '../../delivery/reports/find.ts';
import { withoutBaseline } from '../../review/project/baseline.ts';
import { entryOf } from '../../review/rule-names.ts';
import { countBySeverity, describeFindings, overallScore } from '../../review/summary.ts';
import { byUrgency, isOpen } from '../../tasks/task.ts';
import type { Health } from '../health.ts';
import { roleOf, type SourceFile, writtenCode } from '../survey.ts';
import type { Component, Score, Scores } from './score.ts';

/** `unknown` is dropped when there is a score. */
type Scorer = (health: Health) => Required<Score> | Promise<Required<Score>>;

const MOST_LOSSES = 10;
const REVIEW_FORMULA = '100 × 0.7^critical × 0.88^important × 0.98^nice-to-have';
const NO_CODE = 'No Python, JavaScript, TypeScript or C file was reviewed.';

const taskCompletion: Scorer = ({ tasks }) => {
  const completed = tasks.filter(({ status }) => status === 'completed').length;
  const open = tasks.filter(isOpen).sort(byUrgency);
  return {
    score: percent(completed, completed + open.length),
    formula: '100 × completed / (completed + open)',
    inputs: { completed, open: open.length },
    unknown: 'There is no task in TODO.md.',
    losses: open.map(({ file, line, priority, title }) => `${file}:${line}: ${title} (${priority})`),
  };
};

/** The gates of `deployment_readiness`, but for past deployments, which belong to one environment and one month. */
const deploymentReadiness: Scorer = async ({ survey: { scope }, reviewed }) => {
  const reports = await findReports(scope.workspace, scope);
  const measured = await usualTestGates(reports);
  const hasEvidence = measured.some(({ status }) => status !== 'unknown');
  const violations = hasEvidence ? await withoutBaseline(scope, reviewed.findings) : [];
  const gates = hasEvidence
    ? [
        ...measured,
        ...judgeFindings(
          { violations, skipped: reviewed.skipped, files: reviewed.examined.length },
          reports,
          'important',
        ),
        await tasksGate(scope.workspace, { signal: scope.signal }),
        await gitGate(scope.workspace, reports),
      ]
    : [];
  const inputs = tally(
    ['pass', 'fail', 'unknown'],
    gates.map(({ status }) => status),
  );
  return {
    score: percent(inputs.pass, gates.length),
    formula: '100 × pass / (pass + fail + unknown), of the gates on tests, coverage, findings, secrets, tasks and git',
    inputs,
    unknown: `Tests: ${measured[0]?.summary}`,
    losses: gates.filter(({ status }) => status !== 'pass').map(({ name, summary }) => `${name}: ${summary}`),
  };
};

const architectureCompliance: Scorer = ({ bylaws, verdicts, reviewed }) => {
  const binding = new Set(bylaws.adrs.filter(({ standing }) => standing === 'binding').map(({ id }) => id));
  const byRule = groupBy(reviewed.findings, ({ rule, practice }) => (practice ? '' : rule));
  const ownRules = bylaws.rules
    .filter(({ adr }) => !adr)
    .map(({ file, line, definition: { id } }) => {
      const found = byRule.get(id) ?? [];
      const violations = found.filter((finding) => !isStale(finding)).length;
      const verdict = violations > 0 ? 'violated' : found.length > 0 ? 'unchecked' : 'upheld';
      return { verdict, violations, loss: `${file}:${line}: ${id} has ${plural(violations, 'violation')}.` } as const;
    });
  const judged = [
    ...verdicts
      .filter(({ id }) => binding.has(id))
      .map(({ verdict, violations, path, title, reason }) => ({
        verdict,
        violations,
        loss: `${path}: ${title}. ${reason}`,
      })),
    ...ownRules,
  ];
  const inputs = tally(
    ['upheld', 'violated', 'unchecked'],
    judged.map(({ verdict }) => verdict),
  );
  return {
    score: percent(inputs.upheld, inputs.upheld + inputs.violated),
    formula: '100 × upheld / (upheld + violated), of the binding decisions and the rules in .bylaw/rules',
    inputs,
    unknown:
      judged.length > 0
        ? 'No decision can be checked against the code. generate_rules proposes rules from their text.'
        : 'There is no binding decision and no rule.',
    losses: judged
      .filter(({ verdict }) => verdict === 'violated')
      .sort((a, b) => b.violations - a.violations)
      .map(({ loss }) => loss),
  };
};

function isAboutSecurity(finding: Finding): boolean {
  return entryOf(finding)?.areas.includes('security') === true;
}

function reviewedAmong(sources: readonly SourceFile[], { reviewed }: Health): SourceFile[] {
  const examined = new Set(reviewed.examined);
  return sources.filter(({ path }) => examined.has(path) && checksOf(languageOfFile(path)));
}

const securityPosture: Scorer = (health) => {
  const findings = health.reviewed.findings
    .filter(isAboutSecurity)
    // A minor finding in a test is mostly a made-up password.
    .filter(({ severity, file = '' }) => severity !== 'nice-to-have' || roleOf(file) !== 'tests')
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const hasEvidence = findings.length > 0 || reviewedAmong(health.survey.sources, health).length > 0;
  return {
    score: hasEvidence ? overallScore(findings) : null,
    formula: `${REVIEW_FORMULA}, of the secrets and the security findings`,
    inputs: { ...countBySeverity(findings), files: health.reviewed.examined.length },
    unknown: NO_CODE,
    losses: findings.map(({ file, line, rule, issue }) => `${file}:${line}: ${rule}: ${issue}`),
  };
};

const codeQuality: Scorer = (health) => {
  const byFile = groupBy(
    health.reviewed.findings.filter((finding) => finding.practice && !isAboutSecurity(finding)),
    ({ file }) => file,
  );
  const files = reviewedAmong(writtenCode(health.survey), health).map(({ path, lines }) => {
    const findings = byFile.get(path) ?? [];
    return { path, lines, findings, lost: lines * (1 - overallScore(findings) / 100) };
  });
  const lines = sumBy(files, (file) => file.lines);
  const lostLines = sumBy(files, ({ lost }) => lost);
  return {
    score: percent(lines - lostLines, lines),
    formula: `100 × (1 − lostLines / lines). Each file of the product keeps ${REVIEW_FORMULA} percent of its lines`,
    inputs: {
      lines,
      lostLines: Math.round(lostLines * 100) / 100,
      files: files.length,
      ...countBySeverity(files.flatMap(({ findings }) => findings)),
    },
    unknown: NO_CODE,
    losses: files
      .filter(({ lost }) => lost > 0)
      .sort((a, b) => b.lost - a.lost)
      .map(({ path, findings }) => `${path}: ${describeFindings(findings)}`),
  };
};

const SCORERS: Record<Component, Scorer> = {
  task_completion: taskCompletion,
  deployment_readiness: deploymentReadiness,
  architecture_compliance: architectureCompliance,
  security_posture: securityPosture,
  code_quality: codeQuality,
};

export async function scoreComponents(health: Health, wanted: readonly Component[], explain = false): Promise<Scores> {
  const scores: Scores = {};
  for (const name of wanted) {
    const { unknown, losses, ...score } = await SCORERS[name](health);
    const rest = losses.length - MOST_LOSSES;
    scores[name] = {
      ...score,
      ...(score.score === null && { unknown }),
      ...(explain && { losses: [...losses.slice(0, MOST_LOSSES), ...(rest > 0 ? [`and ${rest} more`] : [])] }),
    };
  }
  return scores;
}
