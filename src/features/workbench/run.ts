import { constants } from 'node:os';
import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { limit, overLimit } from '../../core/limits.ts';
import { log } from '../../core/log.ts';
import { explainFileError, notRegularFile } from '../../core/workspace/file-errors.ts';
import type { RunResult } from '../../core/workspace/process.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { parseSanitizerReport, reportSchema, sanitizerEnvironment } from './c/sanitizer.ts';
import { isExecutable } from './programs.ts';
import { type Confinement, confined } from './sandbox/confine.ts';

export const launchShape = {
  path: z.string(),
  args: z.array(z.string()).default([]),
  stdin: z.string().optional().describe('The whole input. After it, the program reads end of file.'),
  cwd: z.string().optional().describe('The folder to run in. Default: the project root.'),
  env: z
    .record(z.string().regex(/^(?!BYLAW_RUN$)[A-Za-z_]\w*$/), z.string())
    .optional()
    .describe('Variables to set.'),
  timeoutMs: z.int().min(1).optional().describe('Default and most: 30,000.'),
};

export const outcomeShape = {
  exitCode: z.int().nullable(),
  signal: z.string().nullable().describe('By name, as in SIGSEGV.'),
  stdout: z.string(),
  stderr: z.string(),
  timedOut: z.boolean(),
  truncated: z.boolean().describe('It was stopped for printing more than the limit.'),
  exceeded: z.enum(['memory', 'processes']).optional().describe('It was stopped for using too much of this.'),
  sandboxed: z.boolean(),
  report: reportSchema.optional().describe("A sanitizer's error."),
};

export type Launch = z.infer<z.ZodObject<typeof launchShape>>;
export type Outcome = z.infer<z.ZodObject<typeof outcomeShape>>;

/** Becomes its arguments, on the streams that the runner relays. The text is fixed: no argument is ever read as code. */
export const RELAY = 'exec "$@" <&3 >&4 2>&5 3<&- 4>&- 5>&-';

/** The absolute path of a regular file. */
export function locateFile(workspace: Workspace, path: string): string {
  const stats = workspace.stat(path);
  if (!stats) throw explainFileError(Object.assign(new Error(), { code: 'ENOENT' }), path);
  if (!stats.isFile()) throw notRegularFile(path, stats.isDirectory());
  return workspace.locate(path);
}

export function checkLaunch(workspace: Workspace, launch: Launch): { program: string; timeoutMs: number; cwd: string } {
  const { path, cwd = '.', timeoutMs = limit('processMs') } = launch;
  if (timeoutMs > limit('processMs')) throw overLimit('processMs', 'timeoutMs');
  const program = locateFile(workspace, path);
  if (!workspace.stat(cwd)?.isDirectory())
    throw new BylawError('invalid_argument', `${cwd} is not a folder.`, ['Give cwd from the project root.']);
  if (isExecutable(program)) return { program, timeoutMs, cwd: workspace.locate(cwd) };
  throw new BylawError('invalid_argument', `${path} is not executable.`, [
    'Build it with compile_c or run_project_command, and name the output of that.',
  ]);
}

export function outcomeOf(result: RunResult, sandboxed: boolean, workspace: Workspace): Outcome {
  const [stdout, stderr] = [result.stdout.toString(), result.stderr.toString()];
  return { ...result, stdout, stderr, sandboxed, report: parseSanitizerReport(stderr, workspace) };
}

/**
 * Bubblewrap reports death by signal N as the exit code 128 + N, which a program may also choose for itself.
 * A waiting shell tells the two apart, because it remarks on the first.
 */
async function runSandboxed(
  run: Confinement['run'],
  ...[program, args, options]: Parameters<Confinement['run']>
): Promise<RunResult> {
  let remark = '';
  const result = await run('/bin/sh', ['-c', `ulimit -c 0; (${RELAY}); exit $?`, 'sh', program, ...args], {
    ...options,
    drive: ({ stderr }) => stderr.on('data', (chunk: Buffer) => (remark ||= chunk.toString())),
  });
  if (remark.startsWith('bwrap: ')) {
    log('warning', remark);
    throw new BylawError('unavailable', 'The sandbox could not be set up.', ["Bylaw's log has the reason."]);
  }
  const signal = Object.entries(constants.signals).find(([, number]) => number + 128 === result.exitCode)?.[0];
  return remark && signal ? { ...result, exitCode: null, signal: signal as NodeJS.Signals } : result;
}

export async function runExecutable(workspace: Workspace, launch: Launch, control: Control): Promise<Outcome> {
  const { program, ...place } = checkLaunch(workspace, launch);
  const options = { stdin: launch.stdin, ...place, env: { ...sanitizerEnvironment(false), ...launch.env } };
  return confined(workspace, [program], control, async ({ run, sandboxed }) => {
    const result = await (sandboxed
      ? runSandboxed(run, program, launch.args, options)
      : run(program, launch.args, options));
    if (result.timedOut) control.warn?.('It ran out of time. debug_executable shows the line that it was on.');
    return outcomeOf(result, sandboxed, workspace);
  });
}
