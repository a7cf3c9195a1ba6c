import { setImmediate } from 'node:timers/promises';
import { throwIfCancelled } from './errors.ts';

/** How long-running work hears of cancellation and tells of its progress and of trouble that it worked around. */
export interface Control {
  signal?: AbortSignal;
  progress?(done: number, total: number): void;
  warn?(message: string): void;
}

const LONGEST_BLOCK_MS = 20;
/** Few start at first, because all that wait for a module to load will then run in one go. */
const FIRST_AT_ONCE = 32;
let lastYield = 0;

/** Call this in long synchronous loops: it lets other requests through, and stops a cancelled one. */
export async function yieldIfBusy(signal?: AbortSignal): Promise<void> {
  if (performance.now() - lastYield > LONGEST_BLOCK_MS) {
    await setImmediate();
    lastYield = performance.now();
  }
  throwIfCancelled(signal);
}

/** Maps in order with a bounded number under way, so that a large project is never all in memory. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
  { signal, progress }: Control = {},
  concurrency = 64,
): Promise<Result[]> {
  const results: Result[] = [];
  const failures: unknown[] = [];
  let started = 0;
  let done = 0;
  let wake = (): void => {};
  const run = async (item: Item, index: number): Promise<void> => {
    try {
      results[index] = await map(item);
      done++;
      progress?.(done, items.length);
    } catch (error) {
      failures.push(error);
    }
    wake();
  };
  const untilAtMost = async (underWay: number): Promise<void> => {
    while (failures.length === 0 && started - done > underWay) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  };
  for (const item of items) {
    await untilAtMost(Math.min(concurrency, FIRST_AT_ONCE + done) - 1);
    await yieldIfBusy(signal);
    if (failures.length > 0) break;
    void run(item, started++);
    // The item does all that it can before the next starts, or hundreds would pass `yieldIfBusy` and then work unbroken.
    await new Promise((resolve) => process.nextTick(resolve));
  }
  await untilAtMost(0);
  if (failures.length > 0) throw failures[0];
  return results;
}

/** Defers work to its first use and keeps the result. */
export function lazy<Value>(create: () => Value): () => Value {
  let created: { value: Value } | undefined;
  return () => {
    created ??= { value: create() };
    return created.value;
  };
}

export function memoize<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** A signal that aborts with `own`, or with the caller's if there is one. */
export function eitherSignal(own: AbortSignal, callers: AbortSignal | undefined): AbortSignal {
  return callers ? AbortSignal.any([own, callers]) : own;
}
