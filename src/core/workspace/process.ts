import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import type { Readable } from 'node:stream';
import { BylawError, errorCode, throwIfCancelled } from '../errors.ts';
import { limit } from '../limits.ts';

export interface RunOptions {
  cwd: string;
  /** The whole environment. Nothing is inherited, so a secret reaches a child only on purpose. */
  env: NodeJS.ProcessEnv;
  stdin?: string | Uint8Array;
  timeoutMs?: number;
  /** For stdout and for stderr. A program that passes it is stopped. */
  maxOutputBytes?: number;
  signal?: AbortSignal;
}

export interface RunResult {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  stdout: Buffer;
  stderr: Buffer;
  timedOut: boolean;
  truncated: boolean;
}

/** How long to wait for output after the program has ended, in case an escaped child holds its pipes open. */
const DRAIN_MS = 1000;

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(killTree));

function killTree(child: ChildProcess): void {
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

function explainSpawnError(error: unknown, command: string): BylawError {
  const reason = errorCode(error) === 'ENOENT' ? 'is not installed' : `could not be started (${errorCode(error)})`;
  return new BylawError('unavailable', `${command} ${reason}.`, [`Install ${command} and put it on the PATH.`]);
}

/** Runs a program without a shell. However it ends, every process in its group is ended with it. */
export async function runProcess(command: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const { cwd, env, signal, timeoutMs = limit('processMs'), maxOutputBytes = limit('outputBytes') } = options;
  throwIfCancelled(signal);
  const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32', windowsHide: true });
  const stopped = { timedOut: false, truncated: false };
  const stop = (): void => killTree(child);
  const stopBecause = (reason: keyof typeof stopped) => (): void => {
    stopped[reason] = true;
    stop();
  };

  running.add(child);
  signal?.addEventListener('abort', stop);
  let timer = setTimeout(stopBecause('timedOut'), timeoutMs);
  const stdout = collect(child.stdout, maxOutputBytes, stopBecause('truncated'));
  const stderr = collect(child.stderr, maxOutputBytes, stopBecause('truncated'));
  // A program may end without reading its input.
  child.stdin.on('error', () => {}).end(options.stdin);
  child.on('exit', () => {
    stop();
    clearTimeout(timer);
    timer = setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, DRAIN_MS);
  });

  try {
    await new Promise((resolve, reject) => child.on('close', resolve).on('error', reject));
  } catch (error) {
    throw explainSpawnError(error, command);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    running.delete(child);
  }
  throwIfCancelled(signal);
  return { exitCode: child.exitCode, signal: child.signalCode, stdout: stdout(), stderr: stderr(), ...stopped };
}
