import { basename } from 'node:path';
import * as z from 'zod';
import { scaffold, TEMPLATES } from '../../features/workbench/scaffold.ts';
import { defineTool } from '../tool.ts';

export const scaffoldProject = defineTool({
  name: 'scaffold_project',
  title: 'Start a project',
  description:
    'Create a new project from a template, with working code, tests, decision records and the rules that enforce them. Never overwrites a file.',
  input: {
    template: z.enum(TEMPLATES),
    path: z.string().describe('The folder to create it in.'),
    name: z.string().optional().describe("Default: the folder's name."),
  },
  paths: ['path'],
  output: { path: z.string(), files: z.array(z.string()).describe('README.md says how to build and test it.') },
  effects: ['write'],
  async run({ template, path, name }, { workspace }) {
    return { path, files: await scaffold(workspace, template, path, name ?? basename(workspace.locate(path))) };
  },
});
