import * as z from 'zod';
import { debugExecutable as debug } from '../../features/workbench/debug/debug.ts';
import { liveFrameSchema, stopSchema } from '../../features/workbench/debug/inspect.ts';
import { launchShape, outcomeShape } from '../../features/workbench/run.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const debugExecutable = defineTool({
  name: 'debug_executable',
  title: 'Debug a program',
  description:
    'Run a program under gdb until it ends, crashes or is out of time. Gives the stack and the local variables at a crash or in an endless loop, and the values at each breakpoint.',
  input: {
    ...launchShape,
    breakpoints: z.array(nonBlank).max(50).default([]).describe('As in "main.c:12", "parse" or "main.c:12 if i == 3".'),
    expressions: z.array(nonBlank).max(50).default([]).describe('C expressions to evaluate at every stop.'),
  },
  paths: ['path', 'cwd'],
  output: {
    ...outcomeShape,
    frames: z.array(liveFrameSchema).describe("The stack at the last stop, from the project's innermost frame."),
    stops: z.array(stopSchema),
  },
  effects: ['execute'],
  run: (request, call) => debug(call.workspace, request, call),
});
