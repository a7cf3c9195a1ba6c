import * as z from 'zod';
import { defineTool } from '../tool.ts';

export const listRoots = defineTool({
  name: 'list_roots',
  title: 'List the allowed folders',
  description: 'List the folders that file tools may use: the project root, and each --allow-path.',
  input: {},
  output: { roots: z.array(z.object({ path: z.string(), role: z.enum(['project', 'allowed']) })) },
  run(_args, { workspace }) {
    // With no folder at all, this gives the error that says how to name one.
    if (workspace.roots.length === 0) workspace.locate('.');
    const roleOf = (path: string): 'project' | 'allowed' =>
      workspace.isProject && path === workspace.root ? 'project' : 'allowed';
    return { roots: workspace.roots.map((path) => ({ path, role: roleOf(path) })) };
  },
});
