import type { Call } from '../../call.ts';
import type { Tool } from '../../tool.ts';
import { parseArguments } from '../arguments.ts';

/** A tool's whole answer, for a resource that shows the same thing. It is neither paged nor recorded as a call. */
export async function answerOf(tool: Tool, args: object, call: Call): Promise<Record<string, unknown>> {
  return tool.run(parseArguments(tool, args).values, call);
}
