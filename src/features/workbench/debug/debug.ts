import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { log } from '../../../core/log.ts';
import type { Launcher } from '../../../core/workspace/process.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { sanitizerEnvironment } from '../c/sanitizer.ts';
import { requireProgram } from '../programs.ts';
import { checkLaunch, type Launch, type Outcome, outcomeOf, RELAY } from '../run.ts';
import { confined } from '../sandbox/confine.ts';
import { Gdb, GdbEnded } from './gdb.ts';
import { MOST_FRAMES } from './inspect.ts';
import { type Observed, observe, type Plan } from './session.ts';

export type Debugged = Outcome & Pick<Observed, 'stops' | 'frames'>;

/** What gdb gets beyond the program's time, to load it and to look at it once it has stopped. */
const GRACE_MS = 15_000;

/** These take effect before the program is loaded, since loading is what would run its scripts. */
const SETTINGS = [
  'set auto-load off',
  'set mi-async on',
  'set may-call-functions off',
  'set print elements 64',
  // Otherwise the program would share gdb's streams, and its output could pass for gdb's.
  `set exec-wrapper /bin/sh -c '${RELAY}' sh`,
  'handle all nostop noprint pass',
  'handle SIGSEGV SIGABRT SIGBUS SIGFPE SIGILL SIGSYS stop',
];

function refuseShell({ breakpoints, expressions }: Omit<Plan, 'timeoutMs'>): void {
  if (![...breakpoints, ...expressions].some((text) => text.includes('$_shell'))) return;
  throw new BylawError('invalid_argument', 'An expression cannot use $_shell.', ["Name the program's own variables."]);
}

function warnOfGaps({ frames }: Observed, { warn }: Control): void {
  if (frames.length > 0 && !frames.some(({ file }) => file))
    warn?.("No frame is in the project's sources. Build the program with compile_c, or with -g.");
  if (frames.length === MOST_FRAMES) warn?.(`These are the innermost ${MOST_FRAMES} frames.`);
}

export async function debugExecutable(
  workspace: Workspace,
  request: Launch & Omit<Plan, 'timeoutMs'>,
  control: Control,
): Promise<Debugged> {
  const { program, timeoutMs, cwd } = checkLaunch(workspace, request);
  refuseShell(request);
  const command = requireProgram(workspace, 'gdb');
  const options = ['-nx', '-q', '--interpreter=mi', ...SETTINGS.flatMap((setting) => ['-iex', setting])];
  const observed: Observed = { stops: [], frames: [] };
  let complaint = '';
  let failure: Promise<unknown> | undefined;

  const drive = (launcher: Launcher): void => {
    const gdb = new Gdb(launcher);
    failure = observe(gdb, { ...request, timeoutMs }, observed, workspace, control)
      .catch((error: unknown) => (error instanceof GdbEnded ? undefined : error))
      .finally(() => {
        complaint = gdb.complaint;
        gdb.tell('-gdb-exit');
      });
  };

  return confined(workspace, [program], control, async ({ run, sandboxed }) => {
    const result = await run(command, [...options, '--args', program, ...request.args], {
      stdin: request.stdin,
      timeoutMs: timeoutMs + GRACE_MS,
      cwd,
      env: { ...sanitizerEnvironment(true), ...request.env, SHELL: '/bin/sh' },
      drive,
    });
    const error = await failure;
    if (error) throw error;
    if (!observed.ending && !result.timedOut && !result.truncated && !result.exceeded) {
      log('warning', `gdb ended early: ${complaint}`);
      throw new BylawError('unavailable', 'gdb ended before the program did.', ["Bylaw's log has what it said."]);
    }
    warnOfGaps(observed, control);
    const { stops, frames, ending } = observed;
    return { ...outcomeOf(result, sandboxed, workspace), ...ending, stops, frames };
  });
}
