import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats, statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { perObject } from '../async.ts';
import { BylawError } from '../errors.ts';
import { type LimitName, limit, overLimit } from '../limits.ts';
import { sha256 } from '../strings.ts';
import { decodeText, type Encoding } from './encoding.ts';
import { explainFileError, notRegularFile } from './file-errors.ts';
import { TIMESTAMP_GRAIN_MS } from './stamps.ts';

export interface TextFile {
  /** The name to show: relative to the project root, with `/`. */
  readonly path: string;
  /** Without a byte order mark, and with the line endings of the file. */
  readonly text: string;
  readonly encoding: Encoding;
  /** SHA-256 of the bytes. */
  readonly hash: string;
}

interface Remembered {
  /** The refusal, for a file that holds no text. */
  file: TextFile | BylawError;
  stats: Stats;
  settled: boolean;
}

/** Whether the file is old enough that any later write must change its timestamps. */
export const isSettled = (stats: Stats): boolean =>
  Date.now() - Math.max(stats.ctimeMs, stats.mtimeMs) > TIMESTAMP_GRAIN_MS;

const remembered = new LRUCache<string, Remembered>({
  maxSize: 48 * 1024 * 1024,
  sizeCalculation: ({ file }) => ('text' in file ? file.text.length : 0) + 512,
});

export function isUnchanged(a: Stats, b: Stats): boolean {
  return a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size && a.ino === b.ino;
}

export function readRegularFile(absolute: string, path: string): Buffer {
  // Without O_NONBLOCK, a file swapped for a FIFO since it was checked would block for ever.
  const descriptor = openSync(absolute, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    if (!fstatSync(descriptor).isFile()) throw notRegularFile(path, false);
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function decoded(bytes: Buffer, path: string, hash: string): Remembered['file'] {
  try {
    return { path, hash, ...decodeText(bytes, path) };
  } catch (error) {
    if (error instanceof BylawError) return error;
    throw error;
  }
}

function read(absolute: string, path: string, sizeLimit: LimitName): Remembered['file'] {
  const stats = statSync(absolute);
  if (!stats.isFile()) throw notRegularFile(path, stats.isDirectory());
  if (stats.size > limit(sizeLimit)) throw overLimit(sizeLimit, path);

  const key = `${absolute}\0${path}`;
  const known = remembered.get(key);
  if (known?.settled && isUnchanged(known.stats, stats)) return known.file;

  const settled = isSettled(stats);
  const bytes = readRegularFile(absolute, path);
  const hash = sha256(bytes);
  const file = known && 'hash' in known.file && known.file.hash === hash ? known.file : decoded(bytes, path, hash);
  remembered.set(key, { file, stats, settled });
  return file;
}

/**
 * The one text reader. It gives the same object for as long as the content stays the same, at the cost of one `stat`.
 * It does not confine the path: files of the project go through `Workspace.read`.
 */
export function readTextFile(absolute: string, path: string, sizeLimit: LimitName = 'fileBytes'): TextFile {
  try {
    const file = read(absolute, path, sizeLimit);
    if (file instanceof BylawError) throw file;
    return file;
  } catch (error) {
    throw explainFileError(error, path);
  }
}

/** A file from bytes that are not on disk. */
export function textFileOf(bytes: Buffer, path: string, sizeLimit: LimitName = 'fileBytes'): TextFile {
  if (bytes.length > limit(sizeLimit)) throw overLimit(sizeLimit, path);
  return { path, hash: sha256(bytes), ...decodeText(bytes, path) };
}

/** Runs `derive` once for each version of a file. */
export const perFile: <Value>(derive: (file: TextFile) => Value) => (file: TextFile) => Value = perObject;
