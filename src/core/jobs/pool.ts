import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { sumBy } from 'es-toolkit';
import { cancelled, throwIfCancelled } from '../errors.ts';
import { AnalyserProcess, type PendingJob } from './analyser-process.ts';
import type { Job } from './job.ts';

export interface JobOptions {
  signal?: AbortSignal;
  /** Someone is waiting on this one job, so it never waits for a project's backlog. */
  urgent?: boolean;
}

const MOST_PROCESSES = Math.min(availableParallelism(), 8);
/** Sending a few jobs ahead keeps a process busy while its replies travel. */
const JOBS_PER_PROCESS = 4;

const IDLE_MS = 120_000;
const SPARE_IDLE_MS = 1000;
const MOST_KEPT_BYTES = 250 * 1024 * 1024;

const analysers = new Set<AnalyserProcess>();
const waiting: PendingJob[] = [];
/** One more process, which takes the urgent jobs while a backlog fills the others. */
let express: AnalyserProcess | undefined;

let keepsOne = false;

/** For a process that stays to answer quickly: its first analyser never ends for being idle, and the others soon do. */
export function keepOneAnalyser(): void {
  keepsOne = true;
}

function idleMsOf(analyser: AnalyserProcess): number | undefined {
  if (!keepsOne) return IDLE_MS;
  const [first] = analysers;
  return analyser === first && analyser.residentBytes < MOST_KEPT_BYTES ? undefined : SPARE_IDLE_MS;
}

export function analyserMemory(): number {
  return sumBy([...analysers], ({ residentBytes }) => residentBytes);
}

process.on('exit', () => {
  waiting.length = 0;
  for (const analyser of analysers) {
    analyser.jobs.length = 0;
    analyser.end();
  }
});

function start(): AnalyserProcess {
  const analyser = new AnalyserProcess({
    idleMsOf,
    onProgress: dispatch,
    onEnd: (ended, unstarted) => {
      analysers.delete(ended);
      if (ended === express) express = undefined;
      waiting.unshift(...unstarted);
      dispatch();
    },
  });
  analysers.add(analyser);
  return analyser;
}

/** The oldest idle process is the warmest, so it comes first. */
function analyserFor({ urgent }: PendingJob): AnalyserProcess | undefined {
  const ordinary = [...analysers].filter((analyser) => analyser !== express);
  const [leastBusy] = ordinary.sort((a, b) => a.jobs.length - b.jobs.length);
  if (leastBusy?.jobs.length === 0) return leastBusy;
  if (!leastBusy || ordinary.length < MOST_PROCESSES) return start();
  const overtakes = urgent && leastBusy.jobs.some((job) => !job.urgent);
  if (overtakes) express ??= start();
  const chosen = overtakes ? express : leastBusy;
  return chosen && chosen.jobs.length < JOBS_PER_PROCESS ? chosen : undefined;
}

function dispatch(): void {
  for (let job = waiting[0]; job; job = waiting[0]) {
    const analyser = analyserFor(job);
    if (!analyser) return;
    waiting.shift();
    analyser.send(job);
  }
}

/** A job that is running can be stopped only by ending its process. */
function cancel(job: PendingJob): void {
  if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
  job.reject(cancelled());
  // Wait until the call's other jobs have left the queue, or they would start a process of their own.
  queueMicrotask(() => [...analysers].find(({ jobs }) => jobs[0] === job)?.fail(cancelled()));
}

/**
 * Runs a job in a child process, where a parser that crashes or hangs costs only that job.
 * Processes start on first use, and end when idle.
 */
export async function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  { signal, urgent }: JobOptions = {},
): Promise<Output> {
  throwIfCancelled(signal);
  if (signal) setMaxListeners(0, signal);
  let onAbort = (): void => {};
  try {
    return await new Promise<Output>((resolve, reject) => {
      const pending: PendingJob = { request: { job: job.name, input }, urgent, resolve, reject };
      onAbort = () => cancel(pending);
      signal?.addEventListener('abort', onAbort);
      if (urgent) waiting.unshift(pending);
      else waiting.push(pending);
      dispatch();
    });
  } finally {
    signal?.removeEventListener('abort', onAbort);
  }
}
