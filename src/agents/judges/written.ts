import { BylawError } from '../../core/errors.ts';
import { type Finding, isAtLeast } from '../../core/finding.ts';
import { readFromGit } from '../../core/git/blobs.ts';
import { type CheckResult, type Scope, skip } from '../../core/scope.ts';
import { plural, printable } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { introducedBy } from '../../features/review/project/introduced.ts';
import { isReviewed } from '../../features/review/project/select.ts';
import { review } from '../../features/review/review.ts';
import { showFindings } from '../../features/review/show/findings.ts';
import { paragraphs } from '../clients/replies.ts';
import type { FileEdit, Verdict } from '../event.ts';
import { noteSaved } from '../session/consent.ts';
import { type Case, describeError, joinVerdicts, masked } from './case.ts';
import { byProject, type PlacedEdit } from './files.ts';
import { MOST_SHOWN } from './wording.ts';

function committedText({ root }: Workspace, path: string): Promise<string> {
  return readFromGit(root, 'HEAD', path).then(
    ({ text }) => text,
    // The file is new, or there is no commit to compare with.
    (error: unknown) => skip(path, error) && '',
  );
}

async function reviewFile(scope: Scope): Promise<Pick<CheckResult, 'findings'>> {
  const [path] = scope.files;
  const { findings, skipped } = await review(scope);
  const failure = skipped.find(({ file, failed }) => failed && file === path);
  if (!failure) return { findings: findings.filter(({ file }) => file === path) };
  throw new BylawError('unavailable', `${path} could not be reviewed. ${failure.reason}`, ['Run "bylaw doctor".']);
}

/** The findings that an edit brought into a file, and that the baseline does not hold. */
async function findingsOf(scope: Scope, { path, before }: PlacedEdit, kept: string | undefined): Promise<Finding[]> {
  const { workspace } = scope;
  const earlier = async (): Promise<Workspace> => {
    const text = before(workspace.read(path).text) ?? kept ?? (await committedText(workspace, path));
    return workspace.showing(new Map([[path, text === '' ? null : Buffer.from(text)]]));
  };
  const changes = { files: [], paths: [path], before: earlier };
  return introducedBy(changes, scope, (await reviewFile(scope)).findings, reviewFile);
}

async function judgeFile(workspace: Workspace, edit: PlacedEdit, given: Case): Promise<Verdict> {
  const { path } = edit;
  if (!workspace.stat(path)?.isFile() || !(await isReviewed(workspace, path))) return {};
  const scope = { workspace, files: [path] };
  const session = given.sessionIn(workspace);
  const found = await findingsOf(scope, edit, session.read('turn', `before ${path}`)?.toString());
  const findings = found.filter(({ severity }) => isAtLeast(severity, given.failOn));
  const briefs = given.client.briefsOn === 'written';
  const context = briefs ? await (await import('./briefing.ts')).firstTouch(scope, session) : undefined;
  if (findings.length === 0) return { context };

  const shown = await showFindings(findings.slice(0, MOST_SHOWN), workspace, { folder: given.hookFolder });
  const rest = findings.length - shown.length;
  const objection = paragraphs(
    `Bylaw: the edit was saved, and brought ${plural(findings.length, 'new finding')} into ${printable(path)}.`,
    ...shown,
    rest > 0 && `And ${rest} more, which a review of the file lists.`,
  );
  return { objection, context };
}

/** An agent that has just broken a rule or the config is the one to mend it. */
function blame(error: unknown, path: string): Verdict {
  const isOwn = error instanceof BylawError && error.type === 'invalid_file' && error.details.file === path;
  return { [isOwn ? 'objection' : 'notice']: describeError(error) };
}

/** Reviews files that an edit has just changed, with every check. */
export async function judgeWritten(edits: readonly FileEdit[], given: Case): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const [workspace, own] of byProject(edits, given)) {
    for (const edit of own) {
      noteSaved(given.sessionIn(workspace), edit.path);
      const verdict = await judgeFile(workspace, edit, given).catch((error: unknown) => blame(error, edit.path));
      verdicts.push(await masked(workspace, verdict));
    }
  }
  return joinVerdicts(verdicts);
}
