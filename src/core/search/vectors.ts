import { appendFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import { log } from '../log.ts';
import { sha256 } from '../strings.ts';
import { makeUserFolder, userFolder } from '../workspace/user-folders.ts';
import { DIMENSIONS, MODEL_FILES } from './model-files.ts';

const NAME = `vectors-${MODEL_FILES.weights.sha256.slice(0, 8)}.bin`;
const KEY_BYTES = 16;
const RECORD_BYTES = KEY_BYTES + DIMENSIONS;
/** Past this, most belong to texts that are gone, and the cache starts anew. */
const MOST_BYTES = 60_000 * RECORD_BYTES;

const keyOf = (text: string): string => sha256(text).slice(0, KEY_BYTES * 2);

/** The vectors of texts by their content, in a file of fixed-size records that several processes may add to. */
export class Vectors {
  private readonly root: string;
  private readonly known = new Map<string, Int8Array>();
  private size = 0;

  constructor(root: string) {
    this.root = root;
  }

  /** Takes in what other processes have added. */
  refresh(): this {
    const path = join(userFolder('cache', this.root), NAME);
    const [, bytes] = attempt(() => (statSync(path).size === this.size ? undefined : readFileSync(path)));
    if (!bytes) return this;
    this.size = bytes.length;
    for (let at = 0; this.isSound() && at < bytes.length; at += RECORD_BYTES) {
      const vector = new Int8Array(bytes.subarray(at + KEY_BYTES, at + RECORD_BYTES));
      this.known.set(bytes.toString('hex', at, at + KEY_BYTES), vector);
    }
    return this;
  }

  get(text: string): Int8Array | undefined {
    return this.known.get(keyOf(text));
  }

  /** A cache that cannot be written still serves this process. */
  add(entries: readonly [text: string, vector: Int8Array][]): void {
    for (const [text, vector] of entries) this.known.set(keyOf(text), vector);
    const bytes = Buffer.concat(
      entries.flatMap(([text, vector]) => [Buffer.from(keyOf(text), 'hex'), Buffer.from(vector)]),
    );
    try {
      const grows = this.isSound() && this.size < MOST_BYTES;
      (grows ? appendFileSync : writeFileSync)(join(makeUserFolder('cache', this.root), NAME), bytes);
      this.size = (grows ? this.size : 0) + bytes.length;
    } catch (error) {
      log('debug', `could not cache vectors: ${error}`);
    }
  }

  /** After a write that was cut short, later records would be read askew. */
  private isSound(): boolean {
    return this.size % RECORD_BYTES === 0;
  }
}

export function cosine(a: Int8Array, b: Int8Array): number {
  let [product, aSquared, bSquared] = [0, 0, 0];
  for (let at = 0; at < DIMENSIONS; at++) {
    const [x, y] = [a[at] ?? 0, b[at] ?? 0];
    product += x * y;
    aSquared += x * x;
    bSquared += y * y;
  }
  return product / Math.sqrt(aSquared * bSquared) || 0;
}
