import * as z from 'zod';
import { commit } from '../../features/workbench/git/commit.ts';
import { commitSchema } from '../../features/workbench/git/log.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const gitCommit = defineTool({
  name: 'git_commit',
  title: 'Commit to git',
  description:
    "Stage the given paths, then commit everything that is staged. Runs the repository's hooks, and refuses while the staged changes hold a secret.",
  input: {
    message: nonBlank,
    paths: z.array(z.string()).optional().describe('Files or folders to stage first. "." is the whole project.'),
  },
  aliases: { files: 'paths' },
  paths: ['paths'],
  output: { ...commitSchema.shape, branch: z.string().nullable() },
  effects: ['write', 'execute'],
  run: (request, call) => commit(call.workspace, request, call),
});
