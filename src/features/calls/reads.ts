import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { errorCode } from '../../core/errors.ts';
import { log } from '../../core/log.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { withLock } from '../../core/workspace/lock.ts';
import { makeUserFolder, userFolder } from '../../core/workspace/user-folders.ts';

const FILE_NAME = 'reads.json';
/** Reads are written together, a while after their answers have gone. */
const DELAY_MS = 250;
/** Past this many URIs, those read longest ago are forgotten. */
const MOST_KEPT = 5000;

const readsSchema = z.object({ uri: z.string(), reads: z.int(), lastRead: z.string() });
const fileSchema = z.object({ version: z.literal(1), resources: z.array(readsSchema) });

export type Reads = z.output<typeof readsSchema>;

/** By project root, then by URI. */
const waiting = new Map<string, Map<string, Reads>>();
let timer: NodeJS.Timeout | undefined;
let flushed = Promise.resolve();

function readCounts(path: string): Reads[] {
  try {
    return fileSchema.parse(JSON.parse(readFileSync(path, 'utf8'))).resources;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

/** A Map keeps its order, so the last entry is the one read last. */
function add(counts: Map<string, Reads>, { uri, reads, lastRead }: Reads): void {
  const total = reads + (counts.get(uri)?.reads ?? 0);
  counts.delete(uri);
  counts.set(uri, { uri, reads: total, lastRead });
}

/** Counting is a courtesy, so a failure never fails a read, and a file that cannot be read is never replaced. */
async function save(root: string, added: Iterable<Reads>): Promise<void> {
  try {
    const path = join(makeUserFolder('state', root), FILE_NAME);
    await withLock(path, async () => {
      const counts = new Map<string, Reads>();
      for (const entry of [...readCounts(path), ...added]) add(counts, entry);
      await writeAtomically(path, JSON.stringify({ version: 1, resources: [...counts.values()].slice(-MOST_KEPT) }));
    });
  } catch (error) {
    log('debug', `could not count reads: ${error}`);
  }
}

function flush(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const taken = [...waiting];
  waiting.clear();
  flushed = flushed.then(async () => {
    for (const [root, counts] of taken) await save(root, counts.values());
  });
  return flushed;
}

const flushAtExit = lazy(() => process.on('beforeExit', () => waiting.size > 0 && flush()));

/** Counts one read of a resource, or of a practice by its URI. It neither waits nor throws. */
export function countRead(root: string, uri: string): void {
  const counts = waiting.get(root) ?? new Map<string, Reads>();
  waiting.set(root, counts);
  add(counts, { uri, reads: 1, lastRead: new Date().toISOString() });
  flushAtExit();
  timer ??= setTimeout(flush, DELAY_MS).unref();
}

/** How often this user has read each URI in this project, the most read first. */
export async function loadReads(root: string): Promise<Reads[]> {
  await flush();
  try {
    return readCounts(join(userFolder('state', root), FILE_NAME)).sort((a, b) => b.reads - a.reads);
  } catch (error) {
    log('warning', `${FILE_NAME} is damaged or from a newer Bylaw, and is left alone: ${error}`);
    return [];
  }
}
