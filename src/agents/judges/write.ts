import { filterAsync } from 'es-toolkit';
import { type Finding, isAtLeast } from '../../core/finding.ts';
import { type Change, pathsOf } from '../../core/git/changes.ts';
import { type Scope, textOf } from '../../core/scope.ts';
import { howListingsAreKept } from '../../core/workspace/keeping.ts';
import { realPath } from '../../core/workspace/paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type Bylaws, isStale, loadBylaws } from '../../features/compliance/bylaws.ts';
import { type Check, checksNamed } from '../../features/review/checks.ts';
import { checkPractices } from '../../features/review/practices-check.ts';
import type { Changes } from '../../features/review/project/changes.ts';
import { introducedBy } from '../../features/review/project/introduced.ts';
import { judgeChange } from '../../features/review/project/judge-change.ts';
import { rulesAround } from '../../features/review/project/rule-changes.ts';
import { isReviewed } from '../../features/review/project/select.ts';
import type { Suppression } from '../../features/review/project/suppression.ts';
import { review } from '../../features/review/review.ts';
import { evaluateRules } from '../../features/rules/evaluate.ts';
import { kindOf } from '../../features/rules/schema.ts';
import { paragraphs } from '../clients/replies.ts';
import type { FileEdit, Verdict } from '../event.ts';
import { forgetQuestions, noteQuestion } from '../session/consent.ts';
import { firstTouch } from './briefing.ts';
import { type Case, joinVerdicts, judging } from './case.ts';
import { byProject, type PlacedEdit, unreviewed } from './files.ts';
import { describeFindings, describeWeakening, problemsOf } from './grounds.ts';
import { brokenConfig, configFault, touchedSettings, weakeningsOf } from './weakening.ts';
import { listed, unappliedRules } from './wording.ts';

/** Lays an edit over the project. A file whose new text cannot be worked out is touched, and stays as it is. */
function lay(workspace: Workspace, overlay: Map<string, Buffer | null>, edit: PlacedEdit): Change {
  const { path } = edit;
  const from = edit.from && workspace.name(realPath(edit.from));
  const text = edit.after(textOf({ workspace: workspace.showing(overlay), files: [] }, from ?? path));
  if (text === null) {
    overlay.set(path, null);
    return { path, status: 'deleted' };
  }
  if (text !== undefined) overlay.set(from ?? path, null).set(path, Buffer.from(text));
  return from ? { path, status: 'renamed', from } : { path, status: workspace.exists(path) ? 'modified' : 'added' };
}

function changesOf(workspace: Workspace, edits: readonly PlacedEdit[]): Changes {
  const overlay = new Map<string, Buffer | null>();
  const files = edits.map((edit) => lay(workspace, overlay, edit));
  return { base: '', files, paths: pathsOf(files), after: workspace.showing(overlay), before: async () => workspace };
}

/** The new breaches of the team's rules, and the new secrets. Built-in findings wait until the text is saved. */
async function breachesOf(
  scope: Scope,
  changes: Changes,
  bylaws: Bylaws,
): Promise<{ findings: Finding[]; notice?: string }> {
  const rules = bylaws.rules.filter(
    ({ state, definition }) => state === 'binding' && !kindOf(definition).kind.isMetLater,
  );
  const ofTeam: Check = { name: 'decisions', run: (side) => evaluateRules(rules, side) };
  const checks = [ofTeam, ...checksNamed(['secrets'])];
  const { findings, skipped } = await review(scope, checks);
  const inFiles = findings.filter((finding) => !isStale(finding) && scope.files.includes(finding.file ?? ''));
  return {
    findings: [
      ...(await judgeChange(scope, { changes, checks, rules: { before: rules, after: rules } })),
      ...(await introducedBy(changes, scope, inFiles, (side) => review(side, checks))),
    ],
    notice: unreviewed(skipped),
  };
}

function askOrDeny(weakenings: readonly Suppression[], workspace: Workspace, { client, sessionIn }: Case): Verdict {
  if (weakenings.length === 0) return {};
  const items = weakenings.map(describeWeakening);
  if (!client.canAsk) {
    const advice = 'Do the task without it. If it is really needed, say why, and ask the person to make this edit.';
    return {
      objection: listed('Bylaw denied this edit, because it weakens the review. Nothing was written.', items, advice),
    };
  }
  noteQuestion(sessionIn(workspace), weakenings);
  return { question: listed('Bylaw: this edit weakens the review, so it needs your yes.', items) };
}

async function judgeIn(workspace: Workspace, edits: readonly PlacedEdit[], given: Case): Promise<Verdict> {
  const changes = changesOf(workspace, edits);
  const { after } = changes;
  const broken = await brokenConfig(changes);
  if (broken) return { objection: `Bylaw denied this edit, and nothing was written.\n${broken}` };
  // An edit that mends the config must not be stopped by the fault that it mends.
  const standing = configFault(workspace) ? after : workspace;
  const written = changes.paths.filter((path) => after.overlay?.get(path));
  const scope = { workspace: after, files: await filterAsync(written, (path) => isReviewed(standing, path)) };
  const bylaws = await loadBylaws(standing, {});
  const breaches = await breachesOf(scope, changes, bylaws);
  const notice = paragraphs(unappliedRules(problemsOf(bylaws)), breaches.notice);
  // A review cannot tell a generator's work from a hand's, so rules on generated files are minor. A file tool is a hand.
  const isProtected = ({ rule }: Finding): boolean =>
    bylaws.rules.some(({ definition }) => definition.id === rule && definition['forbid-change']);
  const denied = breaches.findings.filter((each) => isAtLeast(each.severity, given.failOn) || isProtected(each));
  if (denied.length > 0) {
    const items = await describeFindings(denied, bylaws, standing);
    const advice = 'Write it in a way that keeps to this. If you think that it should not hold here, ask the person.';
    return { objection: listed('Bylaw denied this edit, and nothing was written.', items, advice), notice };
  }

  const session = given.sessionIn(workspace);
  const verdict = askOrDeny(await weakeningsOf(scope, changes, await rulesAround(changes, {})), workspace, given);
  if (verdict.objection) return { ...verdict, notice };
  // Few clients say afterwards what a file held. Without this copy, the last commit stands in.
  for (const { path, from = path } of changes.files)
    session.note(`before ${path}`, textOf({ workspace, files: [] }, from));
  // In the resident, the review that follows the write can be under way while the client saves.
  if (howListingsAreKept() === 'watched') setTimeout(() => checkPractices(scope).catch(() => {}));
  const context = given.client.briefsOn === 'write' ? await firstTouch(scope, session) : undefined;
  return { ...verdict, context, notice };
}

/** Judges files as an edit would leave them. */
export async function judgeWrite(edits: readonly FileEdit[], given: Case): Promise<Verdict> {
  const touched = edits.flatMap(({ file, from }) => [file, realPath(file), ...(from ? [from] : [])]);
  const projects = byProject(edits, given);
  for (const [workspace, own] of projects) forgetQuestions(given.sessionIn(workspace), own);
  const ofSettings = askOrDeny(touchedSettings(given.workspace, touched), given.workspace, given);
  if (ofSettings.objection) return ofSettings;
  const verdicts = projects.map(([workspace, own]) => judging(workspace, judgeIn(workspace, own, given)));
  return joinVerdicts([ofSettings, ...(await Promise.all(verdicts))]);
}
