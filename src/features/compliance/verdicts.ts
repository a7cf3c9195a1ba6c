import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import type { Finding } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isStatement } from '../prose/demands.ts';
import { loadProse, statementId } from '../prose/sources.ts';
import { siftByBaseline } from '../review/project/baseline.ts';
import { withExamplesTried } from '../rules/examples.ts';
import { type Bylaws, checkAgainst, loadBylaws, wholeProject } from './bylaws.ts';
import { type Compliance, judgeDecisions } from './compliance.ts';
import { goneFrom } from './gone.ts';
import { idOfProblem, type JudgedRule, judgeRules } from './judge-rules.ts';
import type { Statement } from './statement.ts';
import { rulesOfSentences } from './statements.ts';
import { byVerdict, type Judged } from './verdict.ts';

export type JudgedDecision = Judged & { id: string };

/** Its evidence is that of its rules. */
export type JudgedStatement = Omit<Judged, 'evidence'> &
  Pick<Statement, 'id' | 'path' | 'line' | 'text' | 'rules' | 'leadIn' | 'gone'> & {
    decision?: string;
    /** Where other instruction files say the same. */
    copies?: { path: string; line: number }[];
  };

export interface Verdicts {
  rules: JudgedRule[];
  decisions: JudgedDecision[];
  statements: JudgedStatement[];
}

const MOST_EVIDENCE = 10;

/** A baseline that cannot be read holds nothing, so that what is broken still shows. */
export async function newAmong(scope: Scope, findings: readonly Finding[]): Promise<(finding: Finding) => boolean> {
  try {
    const { fresh } = await siftByBaseline(scope, findings);
    return (finding) => fresh.has(finding);
  } catch (error) {
    if (!(error instanceof BylawError) || error.type === 'cancelled') throw error;
    scope.warn?.(`Every violation counts as new, since the baseline cannot be read: ${error.message}`);
    return () => true;
  }
}

/** What rules enforce is as well kept as the worst of them. */
function worstOf(rules: readonly JudgedRule[]): JudgedRule | undefined {
  return rules.toSorted(byVerdict)[0];
}

function ofDecision(
  { id, verdict, reason, evidence }: Compliance,
  isRetired: boolean,
  rules: JudgedRule[],
): JudgedDecision {
  if (isRetired) return { id, verdict: 'off', reason, evidence };
  const declared = ({ upheld: 'kept', violated: 'broken', unchecked: 'unchecked' } as const)[verdict];
  return { id, verdict: worstOf(rules)?.verdict ?? declared, reason, evidence };
}

/** Of several rules, each that is not kept speaks for itself. */
function ofStatement(rules: readonly JudgedRule[]): Omit<Judged, 'evidence'> {
  const { verdict = 'unchecked', reason = 'No rule checks it.' } = worstOf(rules) ?? {};
  if (rules.length < 2 || verdict === 'kept') return { verdict, reason };
  const faulty = rules.filter((rule) => rule.verdict !== 'kept').sort(byVerdict);
  return { verdict, reason: faulty.map((rule) => `${rule.id}: ${rule.reason}`).join(' ') };
}

async function judgeStatements(
  bylaws: Bylaws,
  judged: readonly JudgedRule[],
  scope: Scope,
): Promise<JudgedStatement[]> {
  const sources = await loadProse(scope.workspace, bylaws.adrs, scope);
  const invalid = bylaws.problems.map((problem) => ({
    ...problem,
    definition: { id: idOfProblem(problem), ...problem.enforces },
  }));
  const linked = rulesOfSentences(sources, [...bylaws.rules, ...invalid]);
  const byName = groupBy(judged, ({ file, id }) => `${file} ${id}`);
  const missing = goneFrom(scope.workspace, await projectFiles(scope));
  const repeats = groupBy(
    sources.flatMap(({ path, repeats = [] }) => repeats.map((repeat) => ({ ...repeat, path }))),
    ({ first }) => first,
  );
  return sources.flatMap((source) =>
    source.sentences
      .filter((sentence) => linked.has(sentence) || isStatement(sentence))
      .map((sentence) => {
        const { line, text, meaning, leadIn } = sentence;
        const own = (linked.get(sentence) ?? []).flatMap(
          ({ file, definition }) => byName.get(`${file} ${definition.id}`) ?? [],
        );
        const { verdict, reason } = ofStatement(own);
        const gone = missing(sentence, source);
        return {
          ...{ id: statementId(source.path, sentence), path: source.path, line, text, decision: source.adr?.id },
          ...{ verdict, reason, rules: own.map(({ id }) => id) },
          ...(meaning && leadIn && { leadIn }),
          copies: repeats.get(sentence)?.map(({ path, line }) => ({ path, line })),
          ...(gone.length > 0 && { gone }),
        };
      }),
  );
}

/** One verdict for each rule, decision and statement, all from one check of the project. */
export async function reviewVerdicts(workspace: Workspace, control: Control): Promise<Verdicts> {
  const written = await loadBylaws(workspace, control);
  const bylaws = { ...written, ...(await withExamplesTried(written, workspace, control)) };
  const scope = await wholeProject(workspace, control);
  const checked = await checkAgainst(bylaws.rules, scope);
  const rules = judgeRules(bylaws, scope, checked, await newAmong(scope, checked.findings));
  const byFile = groupBy(rules, ({ file }) => file);
  const retired = new Set(bylaws.adrs.filter(({ standing }) => standing === 'retired').map(({ id }) => id));
  const reviews = await judgeDecisions(bylaws.adrs, bylaws, scope, checked);
  return {
    rules: rules.map((rule) => ({ ...rule, evidence: rule.evidence.slice(0, MOST_EVIDENCE) })),
    decisions: reviews.map((review) => ofDecision(review, retired.has(review.id), byFile.get(review.path) ?? [])),
    statements: await judgeStatements(written, rules, scope),
  };
}
