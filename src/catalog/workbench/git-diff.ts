import * as z from 'zod';
import { fileDiffSchema, readDiff } from '../../features/workbench/git/diff.ts';
import { defineTool } from '../tool.ts';

export const gitDiff = defineTool({
  name: 'git_diff',
  title: 'Show a git diff',
  description:
    'Show the changes to tracked files, file by file: those not staged, those staged, or those since a commit or in a range.',
  input: {
    staged: z.boolean().optional(),
    ref: z.string().optional().describe('A commit to compare with, as in "HEAD", or a range, as in "main...HEAD".'),
    path: z.string().default('.').describe('A file or a folder.'),
    context: z.int().min(0).max(1000).default(3),
  },
  paths: ['path'],
  output: { files: z.array(fileDiffSchema) },
  paged: 'files',
  run: async ({ path, ...request }, call) => ({
    files: await readDiff(call.workspace, { ...request, paths: [path] }, call),
  }),
});
