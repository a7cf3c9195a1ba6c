import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import type { Duplex, Readable, Writable } from 'node:stream';
import { BylawError, errorCode, throwIfCancelled } from '../errors.ts';
import { limit } from '../limits.ts';
import { type Excess, ProcessTree } from './process-tree.ts';
import { windowsProgram } from './programs.ts';

/** The standard streams of a command that runs another program. */
export interface Launcher {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
}

export interface RunOptions {
  cwd: string;
  /** The whole environment. Nothing is inherited, so a secret reaches a child only on purpose. */
  env: NodeJS.ProcessEnv;
  stdin?: string | Uint8Array;
  timeoutMs?: number;
  /** For stdout and for stderr. A program that passes it is stopped. */
  maxOutputBytes?: number;
  /** For all of its processes together. With this limit, those that leave the group are ended too. Linux only. */
  maxMemoryBytes?: number;
  signal?: AbortSignal;
  /**
   * For a command that runs another program, as gdb does. This gets the command's own streams, while `stdin` and the
   * result's output travel on descriptors 3 to 5, for the command to pass on.
   */
  drive?(launcher: Launcher): void;
}

export interface RunResult {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  stdout: Buffer;
  stderr: Buffer;
  timedOut: boolean;
  truncated: boolean;
  exceeded?: Excess;
}

/** How long to wait for output after the program has ended, in case an escaped child holds its pipes open. */
const DRAIN_MS = 1000;

const running = new Set<() => void>();
process.on('exit', () => {
  for (const stop of running) stop();
});

function killGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

function collect(stream: Readable, maxBytes: number, onOverflow: () => void): () => Buffer {
  const chunks: Buffer[] = [];
  let size = 0;
  stream.on('data', (chunk: Buffer) => {
    if (size < maxBytes) chunks.push(chunk.subarray(0, maxBytes - size));
    size += chunk.length;
    if (size > maxBytes) onOverflow();
  });
  return () => Buffer.concat(chunks);
}

function explainSpawnError(code: string | undefined, command: string): BylawError {
  const reason = code === 'ENOENT' ? 'is not installed' : `could not be started (${code})`;
  return new BylawError('unavailable', `${command} ${reason}.`, [`Install ${command} and put it on the PATH.`]);
}

/** Node refuses to start a `.cmd` launcher. cross-spawn hands it to cmd.exe, with each argument escaped. */
async function onWindows(command: string, env: NodeJS.ProcessEnv): Promise<[typeof spawn, string]> {
  const program = windowsProgram(command, env.PATH ?? env.Path ?? process.env.PATH ?? '');
  if (!program) throw explainSpawnError('ENOENT', command);
  return [(await import('cross-spawn')).default.spawn, program];
}

/** Runs a program without a shell. However it ends, every process in its group is ended with it. */
export async function runProcess(command: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const { cwd, env, signal, drive, timeoutMs = limit('processMs'), maxOutputBytes = limit('outputBytes') } = options;
  const [start, program] = process.platform === 'win32' ? await onWindows(command, env) : [spawn, command];
  throwIfCancelled(signal);
  const tree = options.maxMemoryBytes === undefined ? undefined : new ProcessTree(options.maxMemoryBytes);
  const child = start(program, args, {
    cwd,
    env: { ...env, ...tree?.mark },
    stdio: Array<'pipe'>(drive ? 6 : 3).fill('pipe'),
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const streams = child.stdio as unknown as Duplex[];
  const [input, output, errors] = streams.slice(-3) as [Duplex, Duplex, Duplex];
  const stopped: Pick<RunResult, 'timedOut' | 'truncated' | 'exceeded'> = { timedOut: false, truncated: false };
  const stop = (): void => {
    killGroup(child);
    tree?.kill();
  };
  const stopBecause = (reason: 'timedOut' | 'truncated') => (): void => {
    stopped[reason] = true;
    stop();
  };

  running.add(stop);
  signal?.addEventListener('abort', stop);
  let timer = setTimeout(stopBecause('timedOut'), timeoutMs);
  const stdout = collect(output, maxOutputBytes, stopBecause('truncated'));
  const stderr = collect(errors, maxOutputBytes, stopBecause('truncated'));
  tree?.watch(child.pid, (excess) => {
    stopped.exceeded = excess;
    stop();
  });
  // A program may end without reading its input.
  for (const stream of streams) stream.on('error', () => {});
  input.end(options.stdin);
  drive?.(child);
  child.on('exit', () => {
    stop();
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const stream of streams) stream.destroy();
    }, DRAIN_MS);
  });

  try {
    await new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  } catch (error) {
    throw explainSpawnError(errorCode(error), command);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    tree?.release();
    running.delete(stop);
  }
  throwIfCancelled(signal);
  return { exitCode: child.exitCode, signal: child.signalCode, stdout: stdout(), stderr: stderr(), ...stopped };
}
