import { loadConfig } from '../../core/config.ts';
import { type Finding, isAtLeast } from '../../core/finding.ts';
import type { Scope } from '../../core/scope.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { ancestors } from '../../core/workspace/paths.ts';
import { isProjectTop } from '../../core/workspace/root.ts';
import { Workspace } from '../../core/workspace/workspace.ts';
import { loadBylaws } from '../../features/compliance/bylaws.ts';
import { CHECKS, type Check } from '../../features/review/checks.ts';
import { introducedBy } from '../../features/review/project/introduced.ts';
import { judgeChange } from '../../features/review/project/judge-change.ts';
import { type ChangeReview, reviewWithReach } from '../../features/review/project/review-changes.ts';
import { rulesAround } from '../../features/review/project/rule-changes.ts';
import { orNothing, type Suppression } from '../../features/review/project/suppression.ts';
import { review } from '../../features/review/review.ts';
import { evaluateRules } from '../../features/rules/evaluate.ts';
import { globs } from '../../features/rules/globs.ts';
import { paragraphs } from '../clients/replies.ts';
import type { Verdict } from '../event.ts';
import { isAccepted, keyOfWeakening } from '../session/consent.ts';
import { AT_WORK, type Session } from '../session/session.ts';
import { type Work, workSince } from '../session/since-start.ts';
import { type Snapshot, snapshotOf, uncommitted } from '../session/snapshot.ts';
import { type Case, joinVerdicts, judging } from './case.ts';
import { unreviewed } from './files.ts';
import { describeFindings, describeWeakening, problemsOf } from './grounds.ts';
import { brokenConfig, touchedSettings, weakeningsOf } from './weakening.ts';
import { type Item, listed, unappliedRules } from './wording.ts';

/** A `require-change` is also met by an edit that was waiting to be committed when the agent began. */
function ofChange(scope: Scope, change: ChangeReview, { uncommitted }: Work): Promise<Finding[]> {
  const after = change.rules.after.filter(
    ({ definition: { 'require-change': wanted } }) => !wanted || !uncommitted.some(globs(wanted)),
  );
  return judgeChange(scope, { ...change, rules: { ...change.rules, after } });
}

async function reviewWork(work: Work): Promise<{ findings: Finding[]; weakenings: Suppression[]; notice?: string }> {
  const { changes } = work;
  const workspace = changes.after;
  const isExcluded = pathMatcher(loadConfig(workspace).exclude);
  const files = changes.files.flatMap(({ path, status }) => (status === 'deleted' || isExcluded(path) ? [] : path));
  const rules = await rulesAround(changes, {});
  // A rule that is broken is reported, and must not keep the others from being applied.
  const ofTeam: Check = { name: 'decisions', run: (side) => evaluateRules(rules.after, side) };
  const checks = CHECKS.map((check) => (check.name === ofTeam.name ? ofTeam : check));
  const change = { changes, checks, rules };
  const { scope, result } = await reviewWithReach({ workspace, files, standsAsInWhole: true }, change);
  return {
    findings: [
      ...(await ofChange(scope, change, work)),
      ...(await introducedBy(changes, scope, result.findings, (side) => orNothing(() => review(side, checks)))),
    ],
    weakenings: [...(await weakeningsOf(scope, changes, rules)), ...touchedSettings(workspace, changes.paths)],
    notice: unreviewed(result.skipped),
  };
}

/** Not every client says that a stop was refused before, so each finding holds once, and a turn is held three times at most. */
function mayHold(session: Session, keys: readonly string[]): boolean {
  const fresh = keys.filter((key) => session.isFirst('turn', `held ${key}`));
  return fresh.length > 0 && [1, 2, 3].some((count) => session.isFirst('turn', `hold ${count}`));
}

async function judgeWork(work: Work, session: Session, isRepeat: boolean, { failOn }: Case): Promise<Verdict> {
  const workspace = work.changes.after;
  const broken = await brokenConfig(work.changes);
  if (broken && !isRepeat && mayHold(session, [broken]))
    return { objection: `Bylaw: before you stop, mend the config that your changes broke.\n${broken}` };
  const [bylaws, reviewed] = [await loadBylaws(workspace, {}), await reviewWork(work)];
  const findings = reviewed.findings.filter(({ severity }) => isAtLeast(severity, failOn));
  const unasked = reviewed.weakenings.filter((each) => !isAccepted(session, each));
  const notice = paragraphs(unappliedRules(problemsOf(bylaws)), reviewed.notice);
  const keys = [...findings.map(({ file, rule, issue }) => `${file} ${rule} ${issue}`), ...unasked.map(keyOfWeakening)];
  if (keys.length === 0) return { notice };

  const items = await describeFindings(findings, bylaws, workspace);
  const weakenings = unasked.map(describeWeakening);
  if (isRepeat || !mayHold(session, keys)) {
    const left = [...items, ...weakenings].map(([first]): Item => [first]);
    return { notice: paragraphs(listed('Bylaw: the agent was told of these, and has left them:', left), notice) };
  }
  const objection = paragraphs(
    items.length > 0 &&
      listed(
        'Bylaw: before you stop, mend what your changes brought in.',
        items,
        'If one cannot be mended, tell the person why.',
      ),
    weakenings.length > 0 &&
      listed(
        'Bylaw: your changes weaken the review.',
        weakenings,
        'Undo that, unless the person asked for it. Then say that it is done.',
      ),
  );
  return { objection, notice };
}

async function judgeIn(workspace: Workspace, snapshot: Snapshot, isRepeat: boolean, given: Case): Promise<Verdict> {
  const session = given.sessionIn(workspace);
  const work = await workSince(snapshot, workspace, session);
  const verdict = work.changes.files.length > 0 ? await judgeWork(work, session, isRepeat, given) : {};
  // What the person does between two turns is not the agent's, so its next tool takes a new snapshot.
  if (!verdict.objection) session.forget('turn', AT_WORK);
  const reason = 'Its earlier text was too large to keep.';
  return joinVerdicts([verdict, { notice: unreviewed(work.unknown.map((file) => ({ file, reason, failed: true }))) }]);
}

async function withoutStart(workspace: Workspace): Promise<Verdict> {
  if ((await uncommitted(workspace)).paths.length === 0) return {};
  return {
    notice:
      'Bylaw did not see this session start, so it cannot tell which changes are the agent\'s. Run "bylaw review --changed".',
  };
}

/** Reviews what has changed since the agent began, and holds it once for each new finding. */
export async function judgeStop(isRepeat: boolean, given: Case): Promise<Verdict> {
  const { workspace, sessionIn } = given;
  if (!workspace.isProject) return {};
  // The agent may have moved into a project that lies inside the one where it began.
  const outer = ancestors(workspace.root).slice(1).filter(isProjectTop);
  const verdicts: Verdict[] = [];
  for (const each of [workspace, ...outer.map((root) => new Workspace({ root }))]) {
    const snapshot = snapshotOf(sessionIn(each));
    if (snapshot) verdicts.push(await judging(each, judgeIn(each, snapshot, isRepeat, given)));
  }
  return verdicts.length > 0 ? joinVerdicts(verdicts) : withoutStart(workspace);
}
