import * as z from 'zod';
import { defineTool } from '../tool.ts';

const input = { name: z.string(), arguments: z.record(z.string(), z.unknown()).optional() };

// Both are `whole` because the tool that they run has already fitted its result to the budget.

export const useTool = defineTool({
  name: 'use_tool',
  title: 'Run a tool that reads',
  description: 'Run a tool from find_tools. Refuses a call that would write or execute.',
  listed: true,
  input,
  whole: true,
  run: (args, call) => call.callTool(args.name, args.arguments, { readsOnly: true }),
});

export const useWriteTool = defineTool({
  name: 'use_write_tool',
  title: 'Run a tool that writes',
  description: 'Run a tool from find_tools that writes files or executes programs.',
  listed: true,
  input,
  whole: true,
  effects: ['write'],
  writesNoFiles: true,
  run: (args, call) => call.callTool(args.name, args.arguments),
});
