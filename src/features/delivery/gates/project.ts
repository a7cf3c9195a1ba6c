import type { Control } from '../../../core/async.ts';
import { type Finding, isAtLeast, type Severity } from '../../../core/finding.ts';
import { isInGitRepository } from '../../../core/git/git.ts';
import { readStatus } from '../../../core/git/status.ts';
import { plural } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { ProjectReview } from '../../review/project/review-project.ts';
import { SECRET_RULE } from '../../review/rule-names.ts';
import { loadTasks } from '../../tasks/load.ts';
import { isOpen } from '../../tasks/task.ts';
import { DEPLOYMENTS_PATH } from '../deployments.ts';
import { isReportFile, type Reports } from '../reports/find.ts';
import { type Gate, gate } from './gate.ts';

export function judgeFindings(
  { files, ...review }: Pick<ProjectReview, 'violations' | 'skipped' | 'files'>,
  reports: Reports,
  failOn: Severity,
): Gate[] {
  const isSource = ({ file }: { file?: string }): boolean => !isReportFile(reports, file ?? '');
  const [violations, skipped] = [review.violations.filter(isSource), review.skipped.filter(isSource)];
  const judge = (name: Gate['name'], noun: string, found: Finding[], unread: typeof skipped): Gate => {
    const summary = `${plural(found.length, noun)} in ${plural(files, 'file')}.`;
    if (found.length > 0)
      return gate(
        name,
        'fail',
        summary,
        found.map(({ file, line, rule, issue }) => `${file}:${line}: ${rule}: ${issue}`),
      );
    if (files > 0 && unread.length === 0) return gate(name, 'pass', summary);
    const reason =
      files > 0 || unread.length > 0
        ? `${plural(unread.length, 'file')} could not be checked.`
        : 'There is no file to check.';
    return gate(
      name,
      'unknown',
      reason,
      unread.map(({ file, reason }) => `${file}: ${reason}`),
    );
  };
  const secrets = violations.filter(({ rule, severity }) => rule === SECRET_RULE && isAtLeast(severity, 'important'));
  const others = violations.filter(({ rule, severity }) => rule !== SECRET_RULE && isAtLeast(severity, failOn));
  return [
    judge(
      'findings',
      'blocking finding',
      others,
      skipped.filter(({ failed }) => failed),
    ),
    judge(
      'secrets',
      'secret',
      secrets,
      skipped.filter(({ failed, reason }) => failed || reason.includes('over the limit')),
    ),
  ];
}

/** An open task blocks if it is critical, or if it or its heading says so. */
export async function tasksGate(workspace: Workspace, control: Control): Promise<Gate> {
  const list = await loadTasks(workspace, control);
  if (!list) return gate('tasks', 'pass', 'The project has no TODO.md.');
  const open = list.tasks.filter(isOpen);
  const blocking = open.filter(
    ({ priority, title, section }) =>
      priority === 'critical' ||
      /(?<!non-|not a |not )\b(blockers?|blocks (the )?(release|deploy)|release.blocking)\b|[[(#]blocking|^blocking$/im.test(
        `${title}\n${section ?? ''}`,
      ),
  );
  const summary = `${plural(blocking.length, 'blocking task')} among ${open.length} open.`;
  return gate(
    'tasks',
    blocking.length > 0 ? 'fail' : 'pass',
    summary,
    blocking.map(({ file, line, title }) => `${file}:${line}: ${title}`),
  );
}

/** What was checked must be what would be deployed: a commit, and one that is not behind its upstream. */
export async function gitGate(workspace: Workspace, reports: Reports): Promise<Gate> {
  if (!isInGitRepository(workspace.root))
    return gate('git', 'unknown', 'The project is not in a git repository. Run "git init" and commit.');
  const { branch, commit, upstream, ahead = 0, behind = 0, ...files } = await readStatus(workspace);
  const edited = [...files.staged, ...files.unstaged].map(({ path }) => path);
  const changed = [...new Set([...edited, ...files.conflicted, ...files.untracked])].filter(
    (path) => path !== DEPLOYMENTS_PATH && !isReportFile(reports, path),
  );
  if (changed.length > 0)
    return gate('git', 'fail', `${plural(changed.length, 'file has', 'files have')} uncommitted changes.`, changed);
  if (commit === null) return gate('git', 'unknown', 'The repository has no commit yet.');
  const evidence = [
    `${branch ?? 'A detached HEAD'} at ${commit.slice(0, 12)}`,
    ...(ahead > 0 ? [`${plural(ahead, 'commit')} not pushed`] : []),
  ];
  if (behind > 0) return gate('git', 'fail', `The branch is ${plural(behind, 'commit')} behind ${upstream}.`, evidence);
  return gate('git', 'pass', 'Everything is committed.', evidence);
}
