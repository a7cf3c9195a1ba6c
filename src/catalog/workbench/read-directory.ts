import * as z from 'zod';
import { walk } from '../../core/workspace/listing.ts';
import { defineTool } from '../tool.ts';

export const readDirectory = defineTool({
  name: 'read_directory',
  title: 'Show a folder as a tree',
  description: 'List the tree of files below a folder, without what .gitignore names, virtualenvs or node_modules.',
  input: { path: z.string().default('.'), depth: z.int().min(1).optional().describe('Levels to show. Default: all.') },
  paths: ['path'],
  output: { tree: z.array(z.string()).describe('Paths in depth-first order. Those of folders end in "/".') },
  paged: 'tree',
  async run({ path, depth }, call) {
    const entries = await walk(call.workspace, path, { ...call, depth });
    return { tree: entries.map((entry) => (entry.isFolder ? `${entry.path}/` : entry.path)) };
  },
});
