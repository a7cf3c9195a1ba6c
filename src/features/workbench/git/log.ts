import * as z from 'zod';
import { changeSchema } from '../../../core/git/changes.ts';
import { gitFields } from '../../../core/git/git.ts';
import { readLog, WITH_FILES } from '../../../core/git/log.ts';
import { findCommit, pathspec, repositoryRoot, resolveRange } from '../../../core/git/revisions.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

const MOST_FILES = 50;

export const commitSchema = z.object({
  hash: z.string(),
  author: z.string(),
  email: z.string(),
  date: z.string(),
  subject: z.string(),
  body: z.string(),
  files: z.array(changeSchema).describe(`The first ${MOST_FILES}. A merge has none.`),
  totalFiles: z.int(),
});

export type Commit = z.infer<typeof commitSchema>;

/** The hashes of the commits that touch the project or a path in it, newest first. A file is followed through renames. */
export async function listCommits(workspace: Workspace, ref?: string, path = '.'): Promise<string[]> {
  const root = await repositoryRoot(workspace);
  const range = ref ? await resolveRange(root, ref) : await findCommit(root);
  if (!range) return [];
  const follow = workspace.stat(path)?.isDirectory() ? '--no-follow' : '--follow';
  // Even "." as a path would leave out merges and empty commits.
  const isWhole = path === '.' && workspace.stat('.git');
  return gitFields(root, ['log', '-z', '--format=%H', follow, range, ...(isWhole ? ['--'] : pathspec([path]))]);
}

export async function describeCommits(root: string, hashes: readonly string[]): Promise<Commit[]> {
  if (hashes.length === 0) return [];
  const commits = await readLog(root, ['--no-walk=unsorted', '--stdin', ...WITH_FILES], { stdin: hashes.join('\n') });
  return commits.map(({ files, ...commit }) => ({
    ...commit,
    files: files.slice(0, MOST_FILES).map((file) => changeSchema.parse(file)),
    totalFiles: files.length,
  }));
}
