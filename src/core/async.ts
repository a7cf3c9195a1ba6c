import { setImmediate } from 'node:timers/promises';
import { throwIfCancelled } from './errors.ts';

/** How long-running work hears of cancellation and tells of its progress and of trouble that it worked around. */
export interface Task {
  signal?: AbortSignal;
  progress?(done: number, total: number): void;
  warn?(message: string): void;
}

const LONGEST_BLOCK_MS = 20;
let lastYield = 0;

/** Call this in long synchronous loops: it lets other requests through, and stops a cancelled one. */
export async function breathe(signal?: AbortSignal): Promise<void> {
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
  { signal, progress }: Task = {},
  concurrency = 64,
): Promise<Result[]> {
  const results: Result[] = [];
  const remaining = items.entries();
  let done = 0;
  let failed = false;
  const work = async (): Promise<void> => {
    for (const [index, item] of remaining) {
      await breathe(signal);
      if (failed) return;
      results[index] = await map(item);
      progress?.(++done, items.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, work));
  } catch (error) {
    failed = true;
    throw error;
  }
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
