import * as z from 'zod';
import { commitSchema, describeCommits, listCommits } from '../../features/workbench/git/log.ts';
import { countFitting, cursorAt, offsetOf } from '../pipeline/paging.ts';
import { pagingInput, pagingOutput } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const MOST_COMMITS = 1000;

export const gitLog = defineTool({
  name: 'git_log',
  title: 'Show the git history',
  description: 'List commits, newest first and 20 at a time, with the files that each changed.',
  input: {
    path: z.string().optional().describe('A folder, or a file to follow through renames.'),
    ref: z.string().optional().describe('A branch or commit, or a range as in "main..HEAD".'),
    ...pagingInput,
  },
  paths: ['path'],
  output: { commits: z.array(commitSchema), ...pagingOutput },
  // It pages by itself, so that only the commits of one page are read.
  async run({ path, ref, limit = 20, cursor }, { workspace, budget }) {
    const hashes = await listCommits(workspace, ref, path);
    const start = offsetOf(cursor);
    const read = await describeCommits(workspace.root, hashes.slice(start, start + Math.min(limit, MOST_COMMITS)));
    const commits = read.slice(0, Math.max(countFitting(read, budget - 500), 1));
    const end = start + commits.length;
    return { commits, total: hashes.length, nextCursor: end < hashes.length ? cursorAt(end) : undefined };
  },
});
