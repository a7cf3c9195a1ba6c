import * as z from 'zod';
import { changeSchema, parseNameStatus } from '../../../core/git/changes.ts';
import { gitFields, gitLine, readGit } from '../../../core/git/git.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { pathspec, repositoryRoot, resolveRange } from './revisions.ts';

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
  const range = ref ? await resolveRange(root, ref) : await gitLine(root, ['rev-parse', '--verify', '--quiet', 'HEAD']);
  if (!range) return [];
  const follow = workspace.stat(path)?.isDirectory() ? '--no-follow' : '--follow';
  // Even "." as a path would leave out merges and empty commits.
  const isWhole = path === '.' && workspace.stat('.git');
  return gitFields(root, ['log', '-z', '--format=%H', follow, range, ...(isWhole ? ['--'] : pathspec([path]))]);
}

export async function describeCommits(root: string, hashes: readonly string[]): Promise<Commit[]> {
  if (hashes.length === 0) return [];
  const format = `--format=${['%H', '%aN', '%aE', '%aI', '%s', '%b'].join('%x00')}`;
  const files = ['--name-status', '--find-renames', '--relative', '--root'];
  const args = ['log', '-z', '--no-walk=unsorted', '--stdin', '--encoding=UTF-8', format, ...files];
  const fields = (await readGit(root, args, { stdin: `${hashes.join('\n')}\n` })).toString().split('\0');
  let start = 0;
  return hashes.map((hash, index) => {
    const next = fields.indexOf(hashes[index + 1] ?? '\0', start + 6);
    const own = fields.slice(start + 1, next < 0 ? undefined : next);
    const [author = '', email = '', date = '', subject = '', body = '', ...rest] = own;
    const changes = parseNameStatus(rest);
    start = next;
    return {
      hash,
      author,
      email,
      date,
      subject,
      body: body.trim(),
      files: changes.slice(0, MOST_FILES),
      totalFiles: changes.length,
    };
  });
}
