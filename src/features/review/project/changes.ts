import { BylawError } from '../../../core/errors.ts';
import { type Change, diffFiles, workTreeChanges } from '../../../core/git/changes.ts';
import { gitLine } from '../../../core/git/git.ts';
import { commitNamed, headOrEmptyTree, repositoryRoot } from '../../../core/git/revisions.ts';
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
}

async function baseOf(root: string, since?: string): Promise<string> {
  if (since === undefined) return headOrEmptyTree(root);
  const commit = await commitNamed(root, since);
  return (await gitLine(root, ['merge-base', commit, 'HEAD'])) ?? commit;
}

export async function findChanges(
  workspace: Workspace,
  { changed, staged, since }: ChangeOptions,
): Promise<Changes | undefined> {
  const chosen = [changed, staged, since !== undefined].filter(Boolean).length;
  if (chosen === 0) return undefined;
  if (chosen > 1)
    throw new BylawError('invalid_argument', 'Only one of changed, staged and since can be given.', [
      'Keep the one that you mean.',
    ]);
  const root = await repositoryRoot(workspace);
  const base = await baseOf(root, since);
  return { base, files: staged ? await diffFiles(root, ['--cached', base]) : await workTreeChanges(root, base) };
}
