import { isAbsolute } from 'node:path';
import { BylawError } from '../errors.ts';
import { abbreviate } from '../strings.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { gitLine, isInGitRepository, readGit } from './git.ts';

/** The root, once git has accepted it as part of a repository. */
export async function repositoryRoot(workspace: Workspace): Promise<string> {
  const root = workspace.locate('.');
  await readGit(root, ['rev-parse', '--git-dir']);
  return root;
}

/** The commit that a revision names, by default the one that is checked out. */
export async function findCommit(root: string, ref = 'HEAD'): Promise<string | undefined> {
  if (ref.includes('\0') || !isInGitRepository(root)) return undefined;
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

/** What the index is compared with: the last commit or, before the first, the empty tree. */
export async function headOrEmptyTree(root: string): Promise<string> {
  const emptyTree = ['hash-object', '-t', 'tree', '--no-filters', '--stdin'];
  return (await findCommit(root)) ?? String(await readGit(root, emptyTree)).trim();
}

/** A commit, `A..B` or `A...B`, with hashes for its names, so that git can read none as an option or a path. */
export async function resolveRange(root: string, range: string): Promise<string> {
  const [, from, dots, to] = /^(.*?)(\.{2,3})(.*)$/.exec(range) ?? [];
  if (!dots) return commitNamed(root, range);
  return `${await commitNamed(root, from || 'HEAD')}${dots}${await commitNamed(root, to || 'HEAD')}`;
}

/** The end of a git command that keeps it to these project paths, or else to the project. */
export function pathspec(paths: readonly string[] = []): string[] {
  if (!paths.some((path) => isAbsolute(path))) return ['--', ...(paths.length > 0 ? paths : ['.'])];
  throw new BylawError('invalid_argument', 'The git tools work on paths inside the project.', [
    'Name the other repository in projectPath.',
  ]);
}
