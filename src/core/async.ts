import { setImmediate } from 'node:timers/promises';
import { memoize } from 'es-toolkit';
import pMap from 'p-map';
import { throwIfCancelled } from './errors.ts';

/** How long-running work hears of cancellation and tells of its progress and of trouble that it worked around. */
export interface Control {
  signal?: AbortSignal;
  progress?(done: number, total: number): void;
  warn?(message: string): void;
}

const LONGEST_BLOCK_MS = 20;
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
  let done = 0;
  async function* paced(): AsyncGenerator<Item> {
    for (const item of items) {
      await yieldIfBusy(signal);
      yield item;
      // The item does all that it can before the next starts, or hundreds would pass `yieldIfBusy` and then work unbroken.
      await new Promise((resolve) => process.nextTick(resolve));
    }
  }
  const run = async (item: Item): Promise<Result> => {
    const result = await map(item);
    done++;
    progress?.(done, items.length);
    return result;
  };
  return pMap(paced(), run, { concurrency });
}

/** Defers work to its first use and keeps the result. */
export const lazy: <Value>(create: () => Value) => () => Value = memoize;

/** Runs `derive` once for each object, and keeps the result for as long as the object lives. */
export function perObject<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  return memoize(derive, { cache: new WeakMap() as Map<Key, Value> });
}

/** A signal that aborts with `own`, or with the caller's if there is one. */
export function eitherSignal(own: AbortSignal, callers: AbortSignal | undefined): AbortSignal {
  return callers ? AbortSignal.any([own, callers]) : own;
}
