import { limit } from '../limits.ts';
import { isBinary } from '../workspace/encoding.ts';
import { type TextFile, textFileOf } from '../workspace/text-file.ts';
import { type GitOptions, gitFields, readGit, tryGit } from './git.ts';

const BATCH_BYTES = 8 * 1024 * 1024;

export interface GitObject {
  id: string;
  bytes: Buffer;
  /** It is over the limit, and these are only its first bytes. */
  isPartial: boolean;
}

/** A file as it is in a commit or, for the revision `''`, in the index. */
export async function readFromGit(
  root: string,
  revision: string,
  path: string,
  most: 'fileBytes' | 'readBytes' = 'fileBytes',
): Promise<TextFile> {
  return textFileOf(await readGit(root, ['cat-file', 'blob', `${revision}:./${path}`]), path, most);
}

async function* readBatch(root: string, ids: readonly string[], options: GitOptions): AsyncGenerator<GitObject> {
  if (ids.length === 0) return;
  const output = await readGit(root, ['cat-file', '--batch'], { ...options, stdin: `${ids.join('\n')}\n` });
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1;
    const end = start + Number(output.toString('latin1', at, start).split(' ')[2]);
    yield { id, bytes: output.subarray(start, end), isPartial: false };
    at = end + 1;
  }
}

/** Reads objects a few megabytes at a time, so that a long history is never all in memory. */
export async function* readObjects(
  root: string,
  ids: Iterable<string>,
  options: GitOptions,
): AsyncGenerator<GitObject> {
  const stdin = [...ids].map((id) => `${id}\n`).join('');
  const listed = String(await readGit(root, ['cat-file', '--batch-check'], { ...options, stdin })).match(/.+/g) ?? [];
  let batch: string[] = [];
  let batchBytes = 0;
  for (const [id = '', , size] of listed.map((line) => line.split(' '))) {
    if (!(Number(size) <= limit('readBytes'))) {
      const { stdout } = await tryGit(root, ['cat-file', '-p', id], { ...options, firstBytes: 8192 });
      yield { id, bytes: stdout, isPartial: true };
      continue;
    }
    batch.push(id);
    batchBytes += Number(size);
    if (batchBytes < Math.min(BATCH_BYTES, limit('readBytes') / 2)) continue;
    yield* readBatch(root, batch, options);
    batch = [];
    batchBytes = 0;
  }
  yield* readBatch(root, batch, options);
}

/** Past this many paths, a command line could be too long, and git lists every file instead. */
const MOST_NAMED = 100;

/** Files as they are in a commit or, for the revision `''`, in the index. One that is not there is null. */
export async function versionsIn(
  root: string,
  revision: string,
  paths: readonly string[],
): Promise<Map<string, Buffer | null>> {
  if (paths.length === 0) return new Map();
  const list = revision ? ['ls-tree', '-r', '-z', revision] : ['ls-files', '--stage', '-z'];
  const entries = await gitFields(root, [...list, '--', ...(paths.length > MOST_NAMED ? [] : paths)]);
  // Links and submodules have other modes, and no text of their own.
  const ids = new Map(
    entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), /^100\d+ (?:blob )?(\w+)/.exec(entry)?.[1]]),
  );
  const blobs = new Map<string | undefined, Buffer>();
  for await (const { id, bytes, isPartial } of readObjects(
    root,
    new Set(paths.flatMap((path) => ids.get(path) ?? [])),
    {},
  )) {
    // Of a binary file, all that matters is that it is one. A copy lets go of the rest of the batch.
    if (!isPartial) blobs.set(id, Buffer.from(isBinary(bytes.subarray(0, 8192)) ? bytes.subarray(0, 8192) : bytes));
  }
  const known = paths.filter((path) => !ids.has(path) || blobs.has(ids.get(path)));
  return new Map(known.map((path) => [path, blobs.get(ids.get(path)) ?? null]));
}
