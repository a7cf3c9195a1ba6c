import * as z from 'zod';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { frameAt, frameSchema, ownPart } from '../frames.ts';
import type { Gdb } from './gdb.ts';
import { quote, textOf, tuplesOf } from './machine-interface.ts';

const valuesSchema = z.record(z.string(), z.string());

export const liveFrameSchema = frameSchema.extend({
  locals: valuesSchema.optional().describe('Arguments and local variables, by name.'),
});

export const stopSchema = liveFrameSchema.extend({
  reason: z.enum(['breakpoint', 'signal', 'timeout']),
  inside: z.string().optional().describe('The library function that this line had called.'),
  expressions: valuesSchema.optional(),
});

export type LiveFrame = z.infer<typeof liveFrameSchema>;
export type Stop = z.infer<typeof stopSchema>;
type Values = z.infer<typeof valuesSchema>;

/** Runaway recursion leaves tens of thousands. */
export const MOST_FRAMES = 48;
const FRAMES_WITH_LOCALS = 8;
const LONGEST_VALUE = 400;

async function localsAt(gdb: Gdb, place: string): Promise<Values> {
  const { fields } = await gdb.ask(`-stack-list-variables ${place} --all-values`);
  const named = tuplesOf(fields.variables).map(({ name, value }) => [
    textOf(name) ?? '',
    abbreviate(textOf(value) ?? '', LONGEST_VALUE),
  ]);
  // The innermost of two variables with one name comes first, and is the one in scope.
  return Object.fromEntries(named.filter(([name], index) => named.findIndex(([other]) => other === name) === index));
}

async function evaluate(gdb: Gdb, place: string, expressions: readonly string[]): Promise<Values> {
  const values: [string, string][] = [];
  for (const expression of expressions) {
    const { fields, error } = await gdb.ask(`-data-evaluate-expression ${place} ${quote(expression)}`);
    values.push([expression, abbreviate(textOf(fields.value) ?? `<error: ${error}>`, LONGEST_VALUE)]);
  }
  return Object.fromEntries(values);
}

/** Where a stopped thread is in the user's own code, and the values there. */
export async function inspect(
  gdb: Gdb,
  workspace: Workspace,
  { thread, reason, expressions }: { thread: string; reason: Stop['reason']; expressions: readonly string[] },
): Promise<{ stop: Stop; frames: LiveFrame[] }> {
  const { fields } = await gdb.ask(`-stack-list-frames --thread ${thread} 0 ${MOST_FRAMES - 1}`);
  const stack = tuplesOf(fields.stack).map(({ func, fullname, line }, level) => ({
    ...frameAt(workspace, textOf(func) ?? '??', textOf(fullname), textOf(line)),
    level,
  }));
  const own = ownPart(stack);
  const placeOf = (level: number): string => `--thread ${thread} --frame ${level}`;
  const frames: LiveFrame[] = [];
  for (const { level, ...frame } of own) {
    const hasLocals = frame.file && frames.length < (reason === 'breakpoint' ? 1 : FRAMES_WITH_LOCALS);
    frames.push(hasLocals ? { ...frame, locals: await localsAt(gdb, placeOf(level)) } : frame);
  }
  const top = own[0]?.level ?? 0;
  const stop: Stop = {
    reason,
    ...(frames[0] ?? { function: '??' }),
    inside: stack[top - 1]?.function,
    expressions: expressions.length > 0 ? await evaluate(gdb, placeOf(top), expressions) : undefined,
  };
  return { stop, frames };
}
