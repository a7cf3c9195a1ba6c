import * as z from 'zod';
import { architecturalContext } from '../../features/context/context.ts';
import { contextSchema } from '../../features/context/schema.ts';
import { defineTool } from '../tool.ts';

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
  output: contextSchema.shape,
  // It is called before every edit. With the note on what was left out, it stays under 6,000 characters.
  budgetOf: ({ filePath }) => (filePath ? 5400 : Infinity),
  run: ({ filePath, includeCompliance }, call) =>
    architecturalContext(call.workspace, filePath, call, includeCompliance),
});
