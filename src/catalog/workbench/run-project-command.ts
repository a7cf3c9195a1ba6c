import * as z from 'zod';
import { PURPOSES } from '../../features/commands/command.ts';
import { ranSchema, runProjectCommand as run } from '../../features/delivery/run-command.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const runProjectCommand = defineTool({
  name: 'run_project_command',
  title: "Run the project's tests or build",
  description:
    "Run the tests, build, linter or type checker with a package's own command, in a sandbox. Gives each failure with its file, line, and expected and received values.",
  input: {
    purpose: z.enum(PURPOSES),
    path: z.string().optional().describe('A file or folder of the package. A test file runs alone.'),
    filter: nonBlank.optional().describe("A test's name or file, or an entry of failedTests."),
    sanitize: z.boolean().optional().describe('Build C so that it reports memory errors and undefined behaviour.'),
    network: z.boolean().optional().describe('Let it reach the network, as for a database. Needs --allow-network.'),
    timeoutMs: z.int().min(1).optional().describe('Default and most: 600,000.'),
  },
  paths: ['path'],
  output: ranSchema.shape,
  effects: ['execute', 'write', 'network'],
  effectsOf: ({ network }) => ['execute', 'write', ...(network ? ['network' as const] : [])],
  run: (request, call) => run(call.workspace, request, call),
});
