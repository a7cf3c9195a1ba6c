import * as z from 'zod';
import { blamedLinesSchema, readBlame } from '../../features/workbench/git/blame.ts';
import { defineTool } from '../tool.ts';

export const gitBlame = defineTool({
  name: 'git_blame',
  title: 'Show who changed each line',
  description: 'Give the commit, author and date that last changed each run of lines in a file.',
  input: { path: z.string(), startLine: z.int().min(1).optional(), endLine: z.int().min(1).optional() },
  aliases: { filePath: 'path' },
  paths: ['path'],
  output: { lines: z.array(blamedLinesSchema) },
  paged: 'lines',
  run: async (request, call) => ({ lines: await readBlame(call.workspace, request, call) }),
});
