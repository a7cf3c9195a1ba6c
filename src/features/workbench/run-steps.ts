import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Control } from '../../core/async.ts';
import { limit, overLimit } from '../../core/limits.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { makeUserFolder } from '../../core/workspace/user-folders.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { sanitizerEnvironment } from './c/sanitizer.ts';
import { searchPath } from './programs.ts';
import { confined } from './sandbox/confine.ts';
import { userToolchains } from './sandbox/toolchains.ts';

export interface StepOptions {
  cwd: string;
  env?: Record<string, string>;
  network?: boolean;
  timeoutMs?: number;
}

export interface Ran {
  /** Those that were started. The last one decides. */
  steps: string[][];
  exitCode: number | null;
  /** Both streams, in the order in which they were written. */
  output: string;
  durationMs: number;
  timedOut: boolean;
  sandboxed: boolean;
}

const PROGRESS_MS = 1000;
const OWN_PROGRAMS = ['node_modules/.bin', '.venv/bin', 'venv/bin', '.venv/Scripts'];
/** The text is fixed: no argument is ever read as code. */
const ONE_STREAM = process.platform === 'win32' ? [] : ['/bin/sh', '-c', 'exec "$@" 2>&1', 'sh'];

/** Runs a project's commands in turn until one fails, in a sandbox that has the user's toolchains. */
export async function runSteps(
  workspace: Workspace,
  steps: string[][],
  options: StepOptions,
  control: Control,
): Promise<Ran> {
  const { cwd, network = false, timeoutMs = limit('commandMs') } = options;
  if (timeoutMs > limit('commandMs')) throw overLimit('commandMs', 'timeoutMs');
  const toolchains = userToolchains(workspace, network);
  // Without a cache that lasts, Go compiles its standard library in each run.
  const cache = join(makeUserFolder('cache', workspace.root), 'go-build');
  mkdirSync(cache, { recursive: true });
  const own = foldersAbove(`${cwd}/_`).flatMap((up) => OWN_PROGRAMS.map((folder) => join(workspace.root, up, folder)));
  const env = {
    ...options.env,
    ...toolchains.env,
    ...sanitizerEnvironment(false),
    PATH: [...own, ...searchPath(workspace)].join(delimiter),
    GOCACHE: cache,
    CMAKE_BUILD_PARALLEL_LEVEL: String(availableParallelism()),
    CI: '1',
    NO_COLOR: '1',
  };
  const access = { cwd: workspace.locate(cwd), env, readable: toolchains.readable, writable: [cache], network };
  const started = Date.now();
  const timer = setInterval(() => control.progress?.(Date.now() - started, timeoutMs), PROGRESS_MS);

  return confined(workspace, [], control, async ({ run, sandboxed }) => {
    const ran: Ran = { steps: [], exitCode: 0, output: '', durationMs: 0, timedOut: false, sandboxed };
    for (const step of steps) {
      const [program = '', ...args] = [...ONE_STREAM, ...step];
      const left = Math.max(started + timeoutMs - Date.now(), 1);
      const limits = { timeoutMs: left, maxOutputBytes: limit('readBytes'), memory: 'commandMemoryBytes' as const };
      const { exitCode, stdout, stderr, timedOut, truncated } = await run(program, args, { ...access, ...limits });
      if (truncated) control.warn?.('It was stopped for printing more than BYLAW_MAX_READ_BYTES.');
      Object.assign(ran, {
        steps: [...ran.steps, step],
        exitCode,
        timedOut,
        output: `${ran.output}${stdout}${stderr}`,
      });
      if (exitCode !== 0) break;
    }
    return { ...ran, durationMs: Date.now() - started };
  }).finally(() => clearInterval(timer));
}
