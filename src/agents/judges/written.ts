import { dirname } from 'node:path';
import type { Control } from '../../core/async.ts';
import { loadConfig } from '../../core/config.ts';
import { BylawError, reportError } from '../../core/errors.ts';
import { type Finding, isAtLeast } from '../../core/finding.ts';
import { readFromGit } from '../../core/git/blobs.ts';
import { type Scope, skip } from '../../core/scope.ts';
import { plural, printable } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { isFileIgnored } from '../../core/workspace/ignore-rules.ts';
import { isNeverListed } from '../../core/workspace/listing.ts';
import { isInside, realPath } from '../../core/workspace/paths.ts';
import { trackedFiles } from '../../core/workspace/project-files.ts';
import { isProjectTop, openWorkspace, type RootOptions } from '../../core/workspace/root.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { introducedFindings } from '../../features/review/identity.ts';
import { withoutBaseline } from '../../features/review/project/baseline.ts';
import { review } from '../../features/review/review.ts';
import { showFindings } from '../../features/review/show/findings.ts';
import { unsavedScope } from '../../features/review/unsaved.ts';
import type { EditEvent } from '../edit-event.ts';
import type { GuardRequest, Reply } from '../event.ts';
import { masked } from '../masking.ts';

/** The project around the file comes first, since an agent may work in a worktree or a nested project. */
function locateEdit(event: EditEvent, access: RootOptions): { workspace: Workspace; path: string } | undefined {
  const file = realPath(event.file);
  const around = openWorkspace(access, undefined, dirname(file));
  const workspace = isProjectTop(around.root) ? around : openWorkspace(access, undefined, event.folder);
  return workspace.isProject && isInside(workspace.root, file) ? { workspace, path: workspace.name(file) } : undefined;
}

/** Whether a review of the whole project would cover the file. A key in an ignored `.env` is where it belongs. */
async function isReviewed(workspace: Workspace, path: string): Promise<boolean> {
  if (isNeverListed(path) || !workspace.stat(path)?.isFile()) return false;
  if (pathMatcher(loadConfig(workspace).exclude)(path)) return false;
  return !isFileIgnored(workspace.root, path) || (await trackedFiles(workspace.root)).has(path);
}

function committedText({ root }: Workspace, path: string): Promise<string> {
  return readFromGit(root, 'HEAD', path).then(
    ({ text }) => text,
    // The file is new, or there is no commit to compare with.
    (error: unknown) => skip(path, error) && '',
  );
}

async function findingsIn(scope: Scope, path: string): Promise<Finding[]> {
  const { findings, skipped } = await review(scope);
  const failure = skipped.find(({ file, failed }) => failed && file === path);
  if (!failure) return findings.filter(({ file }) => file === path);
  throw new BylawError('unavailable', `${path} could not be reviewed. ${failure.reason}`, ['Run "bylaw doctor".']);
}

/** The findings that an edit brought into a file, and that the baseline does not hold. */
async function reviewEdit(workspace: Workspace, path: string, event: EditEvent, control: Control): Promise<Finding[]> {
  if (!(await isReviewed(workspace, path))) return [];
  const scope = { ...control, workspace, files: [path] };
  const findings = await findingsIn(scope, path);
  const unlisted = await withoutBaseline(scope, findings);
  if (unlisted.length === 0) return [];

  const after = workspace.read(path).text;
  const before = event.before(after) ?? (await committedText(workspace, path));
  if (before === '') return unlisted;
  const earlier = await findingsIn(unsavedScope(workspace, path, before, control), path);
  const introduced = new Set(
    introducedFindings({ findings: earlier, lines: new Lines(before) }, { findings, lines: new Lines(after) }),
  );
  // The baseline gives a finding of its own for the new part of an old one, such as a cycle.
  return unlisted.filter(
    (finding) => introduced.has(finding) || (finding.file === path && !findings.includes(finding)),
  );
}

export async function judgeWritten(
  event: EditEvent,
  { access = {}, failOn = 'important', folder }: GuardRequest,
): Promise<Reply> {
  const quiet = { stdout: '', stderr: '', exitCode: 0 } as const;
  const edited = locateEdit(event, access);
  if (!edited) return quiet;
  const { workspace, path } = edited;
  try {
    const findings = (await reviewEdit(workspace, path, event, {})).filter(({ severity }) =>
      isAtLeast(severity, failOn),
    );
    if (findings.length === 0) return quiet;
    const shown = await showFindings(findings.slice(0, 10), workspace, { folder });
    const rest = findings.length - shown.length;
    const lines = [
      `Bylaw: the edit was saved, and brought ${plural(findings.length, 'new finding')} into ${printable(path)}.`,
      ...shown,
      ...(rest > 0 ? [`And ${rest} more, which a review of the file lists.`] : []),
    ];
    return { stdout: '', stderr: await masked(workspace, `${lines.join('\n\n')}\n`), exitCode: 2 };
  } catch (error) {
    const { type, details, message, suggestions } = await masked(workspace, reportError(error));
    const stderr = `error: ${[message, ...suggestions].join('\n  ')}\n`;
    return { stdout: '', stderr, exitCode: type === 'invalid_file' && details.file === path ? 2 : 1 };
  }
}
