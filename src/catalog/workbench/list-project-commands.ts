import * as z from 'zod';
import { commandSchema, listed } from '../../features/commands/command.ts';
import { commandsAt, projectCommands } from '../../features/commands/find.ts';
import { testSuites } from '../../features/commands/suites.ts';
import { liesIn } from '../../features/inventory/packages.ts';
import { defineTool } from '../tool.ts';

export const listProjectCommands = defineTool({
  name: 'list_project_commands',
  title: "List the project's commands",
  description:
    "Each package's own command to test, build, lint or check types, with its folder and evidence, read from CI, instruction files, scripts and manifests. Runs nothing.",
  input: { path: z.string().optional().describe('A file or folder, to get only the commands that serve it.') },
  paths: ['path'],
  output: { commands: z.array(commandSchema) },
  paged: 'commands',
  async run({ path = '.' }, call) {
    const project = await projectCommands(call.workspace, call, path);
    const folders = testSuites(project)
      .uncovered.filter((folder) => liesIn(path, folder))
      .slice(0, 10);
    if (folders.length > 0) call.warn(`No file says how to run the tests in these folders: ${folders.join(', ')}`);
    return { commands: commandsAt(project, path).map(listed) };
  },
});
