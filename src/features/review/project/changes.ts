import { type Control, lazy } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { versionsIn } from '../../../core/git/blobs.ts';
import { type Change, diffFiles, pathsOf, untrackedFiles, workTreeChanges } from '../../../core/git/changes.ts';
import { gitLine } from '../../../core/git/git.ts';
import { commitNamed, findCommit, headOrEmptyTree, repositoryRoot } from '../../../core/git/revisions.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

export interface ChangeOptions {
  /** What differs from the last commit, untracked files included. */
  changed?: boolean;
  staged?: boolean;
  /** What differs from the commit at which this branch left the named one. */
  since?: string;
}

export interface Changes {
  /** The commit to compare with; in a repository with none, the empty tree. */
  base: string;
  files: Change[];
  /** The paths that it touches, with those that it deletes or renames away. */
  paths: string[];
  /** The project as the change leaves it. For staged changes that is the index. */
  after: Workspace;
  /** The project as it was. */
  before(): Promise<Workspace>;
}

async function baseOf(workspace: Workspace, since?: string): Promise<string> {
  const { root } = workspace;
  if (since === undefined) return (await findCommit(root)) ?? headOrEmptyTree(await repositoryRoot(workspace));
  const base = !since.includes('\0') && (await gitLine(root, ['merge-base', '--end-of-options', since, 'HEAD']));
  if (base) return base;
  // These fail with git's own reason, or with the name that it does not know.
  await commitNamed(await repositoryRoot(workspace), since);
  const isShallow = (await gitLine(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
  throw new BylawError(
    'not_found',
    `This branch shares no commit with "${abbreviate(since)}"${isShallow ? ' in this shallow clone' : ''}, so its own changes cannot be told apart.`,
    [
      isShallow
        ? 'Run "git fetch --unshallow". In CI, set fetch-depth: 0 (GitHub) or GIT_DEPTH: 0 (GitLab).'
        : 'Name the branch that this one left.',
    ],
  );
}

async function stagedProject(workspace: Workspace, { warn }: Control): Promise<Workspace> {
  const { root } = workspace;
  const [edited, untracked] = await Promise.all([diffFiles(root, ['--no-renames']), untrackedFiles(root)]);
  const unstaged = [...edited.map(({ path }) => path), ...untracked];
  const settings = unstaged.find((path) => /^\.bylaw\/(rules|config\.|baseline\.|secrets\.)/.test(path));
  if (settings) warn?.(`${settings} has changes that are not staged, and they do not count in this review.`);
  return unstaged.length > 0 ? workspace.showing(await versionsIn(root, '', unstaged)) : workspace;
}

export async function findChanges(
  workspace: Workspace,
  { changed, staged, since }: ChangeOptions,
  control: Control,
): Promise<Changes | undefined> {
  const chosen = [changed, staged, since !== undefined].filter(Boolean).length;
  if (chosen === 0) return undefined;
  if (chosen > 1)
    throw new BylawError('invalid_argument', 'Only one of changed, staged and since can be given.', [
      'Keep the one that you mean.',
    ]);
  const root = workspace.locate('.');
  const base = await baseOf(workspace, since);
  const [files, after] = await Promise.all(
    staged
      ? [diffFiles(root, ['--cached', base]), stagedProject(workspace, control)]
      : [workTreeChanges(root, base), workspace],
  );
  const paths = pathsOf(files);
  return { base, files, paths, after, before: lazy(async () => after.showing(await versionsIn(root, base, paths))) };
}
