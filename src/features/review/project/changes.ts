import { BylawError } from '../../../core/errors.ts';
import { gitFields, gitLine, readGit } from '../../../core/git/git.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

export interface ChangeOptions {
  /** What differs from the last commit, untracked files included. */
  changed?: boolean;
  staged?: boolean;
  /** What differs from the commit at which this branch left the named one. */
  since?: string;
}

export interface ChangedFile {
  path: string;
  /** Its path in the base commit, unless it is new. */
  before?: string;
  deleted: boolean;
}

export interface Changes {
  /** The commit to compare with; in a repository with none, the empty tree. */
  base: string;
  files: ChangedFile[];
}

async function findCommit(root: string, ref: string): Promise<string | undefined> {
  if (ref.includes('\0')) return undefined;
  return gitLine(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

/** The hash of the commit that a user's branch, tag or revision names. */
export async function commitNamed(root: string, ref: string): Promise<string> {
  const commit = await findCommit(root, ref);
  if (commit) return commit;
  throw new BylawError('not_found', `git knows no commit "${abbreviate(ref)}".`, [
    'Name a branch, tag or commit. In a shallow CI checkout, fetch it first (fetch-depth: 0).',
  ]);
}

async function baseOf(root: string, since?: string): Promise<string> {
  // This also fails clearly outside a repository.
  const emptyTree = (await readGit(root, ['hash-object', '-t', 'tree', '--no-filters', '--stdin'])).toString().trim();
  if (since === undefined) return (await findCommit(root, 'HEAD')) ?? emptyTree;
  const commit = await commitNamed(root, since);
  return (await gitLine(root, ['merge-base', commit, 'HEAD'])) ?? commit;
}

/** What differs between two states of the project, given as the arguments of `git diff`. */
export async function diffFiles(root: string, states: string[]): Promise<ChangedFile[]> {
  const fields = await gitFields(root, [
    'diff',
    '--name-status',
    '-z',
    '--relative',
    '--find-renames',
    ...states,
    '--',
  ]);
  const files: ChangedFile[] = [];
  for (let at = 0; at < fields.length; ) {
    const status = fields[at++] ?? '';
    const first = fields[at++] ?? '';
    const path = /^[RC]/.test(status) ? (fields[at++] ?? '') : first;
    files.push({ path, before: status === 'A' ? undefined : first, deleted: status === 'D' });
  }
  return files;
}

/** What differs on disk from `base`, with the files that git does not track yet. */
export async function workTreeChanges(root: string, base: string): Promise<ChangedFile[]> {
  const untracked = await gitFields(root, ['ls-files', '-z', '--others', '--exclude-standard']);
  return [...(await diffFiles(root, [base])), ...untracked.map((path) => ({ path, deleted: false }))];
}

export async function findChanges(
  { root }: Workspace,
  { changed, staged, since }: ChangeOptions,
): Promise<Changes | undefined> {
  const chosen = [changed, staged, since !== undefined].filter(Boolean).length;
  if (chosen === 0) return undefined;
  if (chosen > 1)
    throw new BylawError('invalid_argument', 'Only one of changed, staged and since can be given.', [
      'Keep the one that you mean.',
    ]);
  const base = await baseOf(root, since);
  return { base, files: staged ? await diffFiles(root, ['--cached', base]) : await workTreeChanges(root, base) };
}
