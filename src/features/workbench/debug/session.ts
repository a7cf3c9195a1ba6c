import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Gdb } from './gdb.ts';
import { inspect, type LiveFrame, type Stop } from './inspect.ts';
import { type Fields, quote, textOf } from './machine-interface.ts';

export interface Plan {
  breakpoints: readonly string[];
  expressions: readonly string[];
  timeoutMs: number;
}

/** What a session has seen so far. It outlives a gdb that is stopped at a limit. */
export interface Observed {
  stops: Stop[];
  frames: LiveFrame[];
  ending?: { exitCode: number | null; signal: string | null; timedOut: boolean };
}

const MOST_BREAKPOINT_STOPS = 20;

async function setBreakpoint(gdb: Gdb, breakpoint: string): Promise<void> {
  const [, location = breakpoint, condition] = /^(.+?) if (.+)$/s.exec(breakpoint) ?? [];
  const { error } = await gdb.ask(`-break-insert ${condition ? `-c ${quote(condition)} ` : ''}-- ${quote(location)}`);
  if (!error) return;
  throw new BylawError('invalid_argument', `The breakpoint "${abbreviate(breakpoint)}" cannot be set: ${error}`, [
    'Write it as "main.c:12", "parse" or "main.c:12 if i == 3", for a program built with debug information.',
  ]);
}

async function start(gdb: Gdb, breakpoints: readonly string[]): Promise<void> {
  for (const breakpoint of breakpoints) await setBreakpoint(gdb, breakpoint);
  const { error } = await gdb.ask('-exec-run');
  if (!error) return;
  throw new BylawError('unavailable', `gdb could not start the program: ${error.split('\n')[0]}`, [
    'Name a compiled program, not a script. In a container, allow ptrace.',
  ]);
}

function endingOf(event: Fields): Observed['ending'] {
  if (!textOf(event.reason)?.startsWith('exited')) return undefined;
  const signal = textOf(event['signal-name']) ?? null;
  // gdb gives the code in octal.
  const exitCode = signal ? null : Number.parseInt(textOf(event['exit-code']) ?? '0', 8);
  return { exitCode, signal, timedOut: false };
}

function reasonOf(event: Fields, wasInterrupted: boolean): Stop['reason'] {
  if (event.reason === 'breakpoint-hit') return 'breakpoint';
  return wasInterrupted && event['signal-name'] === 'SIGINT' ? 'timeout' : 'signal';
}

/** Runs the program until it ends, crashes or is out of time, and notes each stop in `observed`. */
export async function observe(
  gdb: Gdb,
  plan: Plan,
  observed: Observed,
  workspace: Workspace,
  control: Control,
): Promise<void> {
  await start(gdb, plan.breakpoints);
  const deadline = performance.now() + plan.timeoutMs;
  let wasInterrupted = false;
  const interrupt = (): void => {
    wasInterrupted = true;
    gdb.tell('-exec-interrupt');
  };
  for (;;) {
    const timer = setTimeout(interrupt, Math.max(deadline - performance.now(), 0));
    const event = await gdb.nextStop().finally(() => clearTimeout(timer));
    observed.ending = endingOf(event);
    if (observed.ending) return;

    const reason = reasonOf(event, wasInterrupted);
    const thread = textOf(event['thread-id']) ?? '1';
    const { stop, frames } = await inspect(gdb, workspace, { thread, reason, expressions: plan.expressions });
    observed.stops.push(stop);
    observed.frames = frames;
    if (reason !== 'breakpoint') {
      const signal = reason === 'signal' ? textOf(event['signal-name']) : undefined;
      observed.ending = { exitCode: null, signal: signal ?? null, timedOut: reason === 'timeout' };
      return;
    }
    if (observed.stops.length === MOST_BREAKPOINT_STOPS) {
      await gdb.ask('-break-delete');
      control.warn?.(`Breakpoints were off after ${MOST_BREAKPOINT_STOPS} stops. Add a condition, as in "if i == 99".`);
    }
    await gdb.ask('-exec-continue');
  }
}
