import { isAbsolute } from 'node:path';
import { BylawError } from '../../../core/errors.ts';
import { readGit } from '../../../core/git/git.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { commitNamed } from '../../review/project/changes.ts';

/** The root, once git has accepted it as part of a repository. */
export async function repositoryRoot(workspace: Workspace): Promise<string> {
  const root = workspace.locate('.');
  await readGit(root, ['rev-parse', '--git-dir']);
  return root;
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
