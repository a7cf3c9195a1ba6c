import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mapValues } from 'es-toolkit';
import { lazy } from '../src/core/async.ts';
import { packagePath } from '../src/core/package.ts';

/** One line of the report: Bylaw and a peer, measured in the same run. */
export interface Comparison {
  what: string;
  unit: 'ms' | 'MB' | 'edge' | 'read';
  ours: number;
  peer: string;
  theirs: number;
  /** The most that `ours / theirs` may be. 1 / 30 reads as "30 times faster". */
  atMost: number;
}

export type Suite = () => Promise<Comparison[]>;

export const BYLAW = packagePath('dist', 'bylaw.js');

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The milliseconds that `work` takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of several measurements, taken one after another. */
export async function medianOf(runs: number, measure: (run: number) => Promise<number>): Promise<number> {
  const values: number[] = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/** The median of each measurement, taken in turns so that a change in the machine's pace falls on all alike. */
export async function mediansInTurn<Name extends string>(
  runs: number,
  measures: Record<Name, (run: number) => Promise<number>>,
): Promise<Record<Name, number>> {
  const values = mapValues(measures, (): number[] => []);
  for (let run = 0; run < runs; run++)
    for (const name of Object.keys(measures) as Name[]) values[name].push(await measures[name](run));
  return mapValues(values, median);
}

const scratch = lazy(() => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'bylaw-bench-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

/** A folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch(), 'folder-'));
}

interface CommandOptions {
  cwd?: string;
  stdin?: string;
  /** Drop what it writes to stderr. */
  isQuiet?: boolean;
  env?: NodeJS.ProcessEnv;
  /** Whether an exit code means that the work was done. A failed run is fast, and must never count. */
  succeeded?(code: number): boolean;
  onSpawn?(pid: number): void;
}

/** Runs a program to its end, and gives its output. */
export async function run(command: string, args: readonly string[], options: CommandOptions = {}): Promise<string> {
  const { cwd, env, succeeded = (code: number): boolean => code === 0 } = options;
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  child.stderr.on('data', (chunk: Buffer) => options.isQuiet || process.stderr.write(chunk));
  child.stdin.on('error', () => {}).end(options.stdin);
  if (child.pid !== undefined) options.onSpawn?.(child.pid);
  const chunks: Buffer[] = [];
  child.stdout.on('data', (chunk: Buffer) => chunks.push(chunk));
  const code = await new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject));
  if (code === null || !succeeded(code)) throw new Error(`${command} ${args.slice(0, 5).join(' ')} ended with ${code}`);
  return Buffer.concat(chunks).toString();
}

/** A process's resident memory in MB, now or at its peak. Linux only; 0 once the process has ended. */
export function memoryOf(pid: number, when: 'now' | 'peak' = 'now'): number {
  try {
    const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
    return Number(field.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024;
  } catch {
    return 0;
  }
}

/** The milliseconds of CPU that a process has used, without its children. Linux only; 0 once it has ended. */
export function cpuTimeOf(pid: number): number {
  try {
    // The fields after the program's name, in hundredths of a second.
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '').split(' ').slice(11, 13);
    return (Number(user) + Number(system)) * 10;
  } catch {
    return 0;
  }
}

export function childrenOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
  } catch {
    return [];
  }
}
