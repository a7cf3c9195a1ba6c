import { loadConfig } from '../../core/config.ts';
import type { Finding, Severity } from '../../core/finding.ts';
import type { CheckResult, Scope } from '../../core/scope.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { type LevelFinder, levelFinder } from '../review/levels.ts';
import { describeRule } from '../rules/describe.ts';
import { governs } from '../rules/globs.ts';
import type { LoadedRule, RuleProblem } from '../rules/rule.ts';
import { kindOf } from '../rules/schema.ts';
import { bearsOn } from '../rules/selection.ts';
import type { LoadedRules } from '../rules/verify.ts';
import { isStale } from './bylaws.ts';
import type { Judged } from './verdict.ts';

/** An invalid rule has no definition, and may lack an id, for which its place then stands. */
export interface JudgedRule extends Judged, Omit<LoadedRule, 'definition'> {
  id: string;
  definition?: LoadedRule['definition'];
  description?: string;
  /** As the config sets it. */
  severity?: Severity;
}

const RETIRED: Judged = { verdict: 'off', reason: 'Its decision no longer applies.', evidence: [] };

const proofOf = ({ file = '', line, issue }: Finding): Judged['evidence'][number] => ({ file, line, message: issue });

function byViolations(violations: readonly Finding[], isNew: (finding: Finding) => boolean): Judged {
  const fresh = violations.filter(isNew);
  const held = violations.length - fresh.length;
  if (fresh.length === 0)
    return {
      verdict: 'baselined',
      reason: `${plural(held, 'violation')}, in the baseline.`,
      evidence: violations.map(proofOf),
    };
  const more = held > 0 ? `, and ${held.toLocaleString('en-US')} more in the baseline` : '';
  return { verdict: 'broken', reason: `${plural(fresh.length, 'violation')}${more}.`, evidence: fresh.map(proofOf) };
}

/** Whether the config, with its overrides, leaves the rule no file to report on. */
function isTurnedOff({ definition, file }: LoadedRule, files: readonly string[], levelOf: LevelFinder): boolean {
  const isOff = (path: string): boolean => levelOf([definition.id.toLowerCase()], path) === 'off';
  const first = files.find((path) => governs(definition, path));
  return isOff(first ?? file) && files.every((path) => isOff(path) || !governs(definition, path));
}

function withoutViolations(
  { definition }: LoadedRule,
  files: readonly string[],
  skipped: CheckResult['skipped'],
): Judged {
  const unread = skipped.filter(({ file }) => bearsOn(definition, file));
  const evidence = unread.map(({ file, reason }) => ({ file, line: 1, message: reason }));
  const paths = new Set(unread.map(({ file }) => file));
  const isRead = (path: string): boolean => !paths.has(path) && bearsOn(definition, path);
  if (unread.some(({ failed }) => failed) || (unread.length > 0 && !files.some(isRead)))
    return { verdict: 'unchecked', reason: 'Files that it governs could not be checked.', evidence };
  if (unread.length > 0)
    return {
      verdict: 'kept',
      reason: `No file breaks it, but ${plural(unread.length, 'was', 'were')} skipped.`,
      evidence,
    };
  const subject = kindOf(definition).kind.judges;
  const reason = subject
    ? `It is applied to each ${subject} as it is made, and not to the files.`
    : 'No file breaks it.';
  return { verdict: 'kept', reason, evidence: [] };
}

export function idOfProblem({ file, line, message }: RuleProblem): string {
  return /^rule (\S+): /.exec(message)?.[1] ?? `${file}:${line}`;
}

function ofProblem(problem: RuleProblem): JudgedRule {
  const { file, line, state, message, suggestion } = problem;
  const invalid = { verdict: 'invalid', reason: 'It has a mistake, so it checks nothing.' } as const;
  const evidence = [{ file, line, message: `${message} ${suggestion}` }];
  return { id: idOfProblem(problem), file, line, state, ...(state === 'off' ? RETIRED : invalid), evidence };
}

/** The verdict on each rule, given what a check of the whole project found. Silence is `kept` only if the rule could speak. */
export function judgeRules(
  { rules, problems }: LoadedRules,
  { workspace, files }: Scope,
  { findings, skipped }: Pick<CheckResult, 'findings' | 'skipped'>,
  isNew: (finding: Finding) => boolean = () => true,
): JudgedRule[] {
  const levelOf = levelFinder(loadConfig(workspace));
  // A successor may restate a rule under its old id.
  const found = groupBy(findings, ({ rule, decision }) => `${rule} ${decision}`);
  const judge = (rule: LoadedRule): Judged => {
    if (rule.state === 'off') return RETIRED;
    const own = found.get(`${rule.definition.id} ${rule.adr?.uri}`) ?? [];
    const violations = own.filter((finding) => !isStale(finding));
    if (violations.length > 0) return byViolations(violations, isNew);
    if (own.length > 0) {
      const evidence = own.map((each) => ({ ...proofOf(each), message: `${each.issue} ${each.recommendation}` }));
      return { verdict: 'stale', reason: 'Something that it names is gone.', evidence };
    }
    return isTurnedOff(rule, files, levelOf)
      ? { verdict: 'off', reason: `The config turns ${rule.definition.id} off.`, evidence: [] }
      : withoutViolations(rule, files, skipped);
  };
  const severityOf = ({ definition, state }: LoadedRule): Severity => {
    const level = levelOf([definition.id.toLowerCase()], '.');
    if (level && level !== 'off') return level;
    return state === 'proposed' ? 'nice-to-have' : (definition.severity ?? 'important');
  };
  return [
    ...rules.map((rule) => ({
      id: rule.definition.id,
      ...rule,
      description: describeRule(rule.definition),
      severity: severityOf(rule),
      ...judge(rule),
    })),
    ...problems.map(ofProblem),
  ];
}
