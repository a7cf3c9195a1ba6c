import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { mapConcurrently } from './async.ts';

const numbers = (count) => [...Array(count).keys()];

test('results keep their order, and no more than the bound are under way', async () => {
  let [underWay, most] = [0, 0];
  const double = async (n) => {
    most = Math.max(most, ++underWay);
    await sleep(100 - n * 10);
    underWay--;
    return n * 2;
  };
  expect(await mapConcurrently(numbers(7), double, {}, 3)).toEqual([0, 2, 4, 6, 8, 10, 12]);
  expect(most).toBe(3);
});

test('a failure starts nothing more', async () => {
  const started = [];
  const fail = async (n) => {
    if (started.push(n) === 3) throw new Error('third');
  };
  await expect(mapConcurrently(numbers(100), fail)).rejects.toThrow('third');
  expect(started).toEqual([0, 1, 2]);
});

test('other work gets its turn while items keep the thread busy', async () => {
  let done = 0;
  const doneAtFirstTurn = new Promise((resolve) => {
    const busy = async (n) => {
      await null;
      if (n === 0) setTimeout(() => resolve(done));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
      done++;
    };
    mapConcurrently(numbers(40), busy);
  });
  expect(await doneAtFirstTurn).toBeLessThan(20);
});
