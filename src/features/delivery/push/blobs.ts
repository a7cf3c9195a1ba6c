import { limit } from '../../../core/limits.ts';
import type { Git } from './git.ts';

const BATCH_BYTES = 8 * 1024 * 1024;

export interface GitObject {
  id: string;
  bytes: Buffer;
  /** It is over the limit, and these are only its first bytes. */
  isPartial: boolean;
}

async function* readBatch(git: Git, ids: readonly string[]): AsyncGenerator<GitObject> {
  if (ids.length === 0) return;
  const output = await git.output(['cat-file', '--batch'], `${ids.join('\n')}\n`);
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('latin1', at, start).split(' ')[2]);
    yield { id, bytes: output.subarray(start, end), isPartial: false };
    at = end + 1;
  }
}

/** Reads objects a few megabytes at a time, so that a long history is never all in memory. */
export async function* readObjects(git: Git, ids: Iterable<string>): AsyncGenerator<GitObject> {
  const listed = await git.lines(['cat-file', '--batch-check'], [...ids].map((id) => `${id}\n`).join(''));
  let batch: string[] = [];
  let batchBytes = 0;
  for (const [id = '', , size] of listed.map((line) => line.split(' '))) {
    if (!(Number(size) <= limit('readBytes'))) {
      yield { id, bytes: (await git.run(['cat-file', '-p', id], undefined, 8192)).stdout, isPartial: true };
      continue;
    }
    batch.push(id);
    batchBytes += Number(size);
    if (batchBytes < Math.min(BATCH_BYTES, limit('readBytes') / 2)) continue;
    yield* readBatch(git, batch);
    batch = [];
    batchBytes = 0;
  }
  yield* readBatch(git, batch);
}
