import { pick } from 'es-toolkit';
import * as z from 'zod';
import { commandSchema } from '../../features/commands/command.ts';
import { commandFor, projectCommands } from '../../features/commands/find.ts';
import { architecturalContext } from '../../features/context/context.ts';
import { contextSchema } from '../../features/context/schema.ts';
import { defineTool } from '../tool.ts';

/** It is called before every edit. With the note on what was left out, it stays under 6,000 characters. */
const ROOM = 5400;

export const getArchitecturalContext = defineTool({
  name: 'get_architectural_context',
  title: 'What governs a file',
  description:
    'Call before writing code: the decisions, instructions, rules, practices and memories that govern a file, existing or not, and its violations today. Without filePath, those of the project.',
  listed: true,
  input: { filePath: z.string().optional() },
  unlisted: { includeCompliance: z.boolean().default(true) },
  aliases: { path: 'filePath' },
  ignored: ['conversationContext'],
  paths: ['filePath'],
  output: {
    ...contextSchema.shape,
    testCommand: commandSchema
      .pick({ command: true, cwd: true, before: true })
      .optional()
      .describe("That of the file's package."),
  },
  budgetOf: ({ filePath }) => (filePath ? ROOM : Infinity),
  async run({ filePath, includeCompliance }, call) {
    const context = await architecturalContext(call.workspace, filePath, call, {
      withViolations: includeCompliance,
      room: filePath && Number.isFinite(call.budget) ? ROOM : Infinity,
    });
    if (!filePath) return context;
    const test = commandFor(await projectCommands(call.workspace, { signal: call.signal }, filePath), 'test', filePath);
    return { ...context, testCommand: test && pick(test, ['command', 'cwd', 'before']) };
  },
});
