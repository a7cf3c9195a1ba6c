import { chunk } from 'es-toolkit';
import { BylawError } from '../errors.ts';

interface Waiting<Input, Output> {
  input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

const MOST_ITEMS = 64;
const MOST_CHARACTERS = 256 * 1024;

/** Enough files under way to fill a batch for every process, and few enough to keep memory flat. */
export const BATCHED_CONCURRENCY = MOST_ITEMS * 8;

/** Halving finds a crash quickly, but would wait for a timeout again at every step. Other errors are about no one file. */
function retrySize(error: unknown, size: number): number {
  const type = error instanceof BylawError && error.type;
  if (type === 'unavailable') return Math.ceil(size / 2);
  return type === 'limit_exceeded' ? 1 : size;
}

/**
 * Works on one file at a time as its caller sees it, but runs the files that wait together in one go.
 * When a batch fails it runs again in parts, so that only the guilty file fails.
 * For a program that is slow to start, `oneAtATime` collects all that arrives while it runs.
 */
export function batched<Input extends { text: string }, Output>(
  work: (inputs: Input[]) => Promise<Output[]>,
  { oneAtATime = false } = {},
): (input: Input) => Promise<Output> {
  let waiting: Waiting<Input, Output>[] = [];
  let characters = 0;
  let isBusy = false;

  const run = async (batch: Waiting<Input, Output>[]): Promise<void> => {
    try {
      const outputs = await work(batch.map(({ input }) => input));
      for (const [index, output] of outputs.entries()) batch[index]?.resolve(output);
    } catch (error) {
      await recover(batch, error);
    }
  };
  const recover = async (batch: Waiting<Input, Output>[], error: unknown): Promise<void> => {
    const size = retrySize(error, batch.length);
    if (size < batch.length) for (const part of chunk(batch, size)) await run(part);
    else for (const { reject } of batch) reject(error);
  };
  const flush = async (): Promise<void> => {
    if (isBusy || waiting.length === 0) return;
    const batch = waiting;
    [waiting, characters, isBusy] = [[], 0, oneAtATime];
    await run(batch);
    isBusy = false;
    if (oneAtATime) setImmediate(flush);
  };

  return (input) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ input, resolve, reject }) === 1) setImmediate(flush);
      characters += input.text.length;
      if (!oneAtATime && (waiting.length >= MOST_ITEMS || characters >= MOST_CHARACTERS)) void flush();
    });
}
