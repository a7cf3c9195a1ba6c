import { BylawError } from '../errors.ts';
import type { Job } from './job.ts';
import { type JobOptions, runJob } from './pool.ts';

interface Waiting<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

const MOST_ITEMS = 64;
const MOST_CHARACTERS = 256 * 1024;

/**
 * Runs a job on one file at a time as its caller sees it, but sends the files that wait together in one message.
 * When a batch crashes its files run again singly, so that only the guilty one fails.
 */
export function batched<Input extends { text: string }, Output>(
  job: Job<Input[], Output[]>,
  options: JobOptions,
): (input: Input) => Promise<Output> {
  let waiting: Waiting<Input, Output>[] = [];
  let characters = 0;

  const run = async (batch: Waiting<Input, Output>[]): Promise<void> => {
    try {
      const inputs = batch.map(({ input }) => input);
      const outputs = await runJob(job, inputs, options);
      for (const [index, output] of outputs.entries()) batch[index]?.resolve(output);
    } catch (error) {
      const isAboutOneFile = error instanceof BylawError && ['unavailable', 'limit_exceeded'].includes(error.type);
      if (isAboutOneFile && batch.length > 1) await Promise.all(batch.map((item) => run([item])));
      else for (const { reject } of batch) reject(error);
    }
  };
  const flush = (): void => {
    if (waiting.length > 0) void run(waiting);
    waiting = [];
    characters = 0;
  };

  return (input) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ input, resolve, reject }) === 1) setImmediate(flush);
      characters += input.text.length;
      if (waiting.length >= MOST_ITEMS || characters >= MOST_CHARACTERS) flush();
    });
}

/** Enough files under way to fill a batch for every process, and few enough to keep memory flat. */
export const BATCHED_CONCURRENCY = MOST_ITEMS * 8;
