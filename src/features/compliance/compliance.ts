import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { yieldIfBusy } from '../../core/async.ts';
import type { Finding } from '../../core/finding.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Adr, STATUSES } from '../decisions/adr.ts';
import { findAdr } from '../decisions/find.ts';
import { decisionUri, type LoadOptions } from '../decisions/load.ts';
import { technologiesInUse } from '../inventory/in-use.ts';
import { surveyLayout } from '../inventory/layout.ts';
import { findMentions } from '../inventory/mentions.ts';
import { stancesOf } from '../prose/stances.ts';
import { type Bylaws, checkAgainst, isStale, loadTriedBylaws, wholeProject } from './bylaws.ts';
import { type Drift, driftOf, driftSchema, evidenceSchema, type Proof, type Stack, shownBy, stackOf } from './drift.ts';
import { type JudgedRule, judgeRules } from './judge-rules.ts';
import { namedPackages } from './named-packages.ts';

const MOST_EVIDENCE = 10;
/** "Use React for the shop" is about React. "Use React hooks" is about more than a manifest can show. */
const WHOLE_SUBJECT = /^`?($|[,.]| (for|as|instead|rather|over|and|database|library|framework)\b)/i;

export const complianceSchema = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(STATUSES),
  path: z.string(),
  verdict: z.enum(['upheld', 'violated', 'unchecked']),
  reason: z.string(),
  violations: z.int().describe('How many findings its rules have.'),
  evidence: z.array(evidenceSchema).describe(`The first ${MOST_EVIDENCE} places.`),
  drift: z.array(driftSchema),
});
export type Compliance = z.output<typeof complianceSchema>;
type Judgement = Pick<Compliance, 'verdict' | 'reason' | 'evidence'>;

function byRules(own: readonly JudgedRule[], findings: readonly Finding[]): Judgement | undefined {
  const proofs = (stale: boolean): Proof[] =>
    findings
      .filter((finding) => isStale(finding) === stale)
      .map(({ file = '', line, rule, issue }) => ({ file, line, message: `${rule}: ${issue}` }));
  const violations = proofs(false);
  if (violations.length > 0)
    return {
      verdict: 'violated',
      reason: `Its rules have ${plural(violations.length, 'violation')}.`,
      evidence: violations,
    };
  const those = (wanted: JudgedRule['verdict']): JudgedRule[] => own.filter(({ verdict }) => verdict === wanted);
  const faults = [...proofs(true), ...those('invalid').flatMap(({ evidence }) => evidence)];
  if (faults.length > 0) return { verdict: 'unchecked', reason: 'A rule of it is broken or stale.', evidence: faults };
  const unread = uniqBy(
    those('unchecked').flatMap(({ evidence }) => evidence),
    ({ file }) => file,
  );
  if (unread.length > 0)
    return { verdict: 'unchecked', reason: 'Files that it governs could not be checked.', evidence: unread };
  const off = those('off').map(({ file, line, reason }) => ({ file, line, message: reason }));
  if (off.length > 0) return { verdict: 'unchecked', reason: 'The config turns a rule of it off.', evidence: off };
  const evidence = own.map(({ file, line, id, description }) => ({ file, line, message: `${id}: ${description}` }));
  return own.length > 0
    ? { verdict: 'upheld', reason: `The code keeps its ${plural(own.length, 'rule')}.`, evidence }
    : undefined;
}

/** A record without rules is upheld only if it is about a technology, by its title, and the project has that. */
function byStack(adr: Adr, stack: Stack, drift: readonly Drift[], packages: readonly Proof[]): Judgement {
  const conflicts = drift.filter(({ kind }) => kind !== 'missing');
  if (conflicts.length > 0)
    return {
      verdict: 'violated',
      reason: 'The manifests contradict it.',
      evidence: conflicts.map(({ file, line, message }) => ({ file, line, message })),
    };
  const { chosen } = stancesOf(adr);
  const subjects = findMentions(adr.title)
    .filter(({ end }) => WHOLE_SUBJECT.test(adr.title.slice(end)))
    .map(({ technology }) => technology)
    .filter((each) => chosen.some(({ technology }) => technology === each));
  const evidence = [...stack]
    .filter(([technology]) => subjects.includes(technology))
    .map(([technology, shown]) => shownBy(technology, shown))
    .concat(packages);
  if (evidence.length > 0 && drift.length === 0)
    return { verdict: 'upheld', reason: 'It has no rules, but the project has what it chose.', evidence };
  return { verdict: 'unchecked', reason: 'It has no rules, and no manifest settles it.', evidence: [] };
}

function judge(adr: Adr, ruled: Judgement | undefined, declared: Judgement): Judgement {
  if (adr.standing === 'retired') {
    const why = adr.supersededBy.length > 0 ? `superseded by ${adr.supersededBy.join(', ')}` : adr.status;
    return { verdict: 'unchecked', reason: `It is ${why}, so it no longer applies.`, evidence: [] };
  }
  if (ruled) return ruled;
  return adr.standing === 'proposed'
    ? { verdict: 'unchecked', reason: 'It is only proposed, and has no rules.', evidence: [] }
    : declared;
}

/** Whether the code keeps these decisions, given what a check of their rules found. */
export async function judgeDecisions(
  adrs: readonly Adr[],
  bylaws: Bylaws,
  scope: Scope,
  checked: CheckResult,
): Promise<Compliance[]> {
  if (adrs.length === 0) return [];
  const rules = groupBy(judgeRules(bylaws, scope, checked), ({ file }) => file);
  const found = groupBy(checked.findings, ({ decision }) => decision);
  const [ground, stack] = [await surveyLayout(scope), stackOf((await technologiesInUse(scope)).technologies)];
  const binding = bylaws.adrs.filter(({ standing }) => standing === 'binding');
  const wanted = new Set(binding.flatMap((adr) => stancesOf(adr).chosen.map(({ technology }) => technology)));
  const reviews: Compliance[] = [];
  for (const adr of adrs) {
    await yieldIfBusy(scope.signal);
    const findings = found.get(decisionUri(adr.id)) ?? [];
    const named = namedPackages(adr, ground.dependencies);
    const drift = adr.standing === 'binding' ? [...driftOf(adr, stack, wanted, ground), ...named.drift] : [];
    const { verdict, reason, evidence } = judge(
      adr,
      byRules(rules.get(adr.path) ?? [], findings),
      byStack(adr, stack, drift, named.shown),
    );
    const violations = findings.filter((finding) => !isStale(finding)).length;
    reviews.push({
      id: adr.id,
      title: adr.title,
      status: adr.status,
      path: adr.path,
      verdict,
      reason,
      violations,
      evidence: evidence.slice(0, MOST_EVIDENCE),
      drift,
    });
  }
  return reviews;
}

/** Whether the code keeps each decision, or the one that `id` names. */
export async function reviewDecisions(workspace: Workspace, options: LoadOptions, id?: string): Promise<Compliance[]> {
  const bylaws = await loadTriedBylaws(workspace, options);
  const adrs = id === undefined ? bylaws.adrs : [findAdr(bylaws.adrs, id)];
  const scope = await wholeProject(workspace, options);
  const paths = new Set(adrs.map(({ path }) => path));
  const rules = bylaws.rules.filter(({ file }) => paths.has(file));
  return judgeDecisions(adrs, { ...bylaws, rules }, scope, await checkAgainst(rules, scope));
}
