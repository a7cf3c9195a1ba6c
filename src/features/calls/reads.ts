import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { log } from '../../core/log.ts';
import { loadState, type StateFile, updateState } from '../../core/workspace/state-file.ts';

/** Reads are written together, a while after their answers have gone. */
const DELAY_MS = 250;
/** Past this many URIs, those read longest ago are forgotten. */
const MOST_KEPT = 5000;

const readsSchema = z.object({ uri: z.string(), reads: z.int(), lastRead: z.string() });

export type Reads = z.output<typeof readsSchema>;

const FILE: StateFile<{ resources: Reads[] }> = {
  name: 'reads.json',
  version: 1,
  schema: z.object({ resources: z.array(readsSchema) }),
  empty: { resources: [] },
  fix: 'Remove it to count anew.',
};

/** By project root, then by URI. */
const waiting = new Map<string, Map<string, Reads>>();
let timer: NodeJS.Timeout | undefined;
let flushed = Promise.resolve();

/** A Map keeps its order, so the last entry is the one read last. */
function add(counts: Map<string, Reads>, { uri, reads, lastRead }: Reads): void {
  const total = reads + (counts.get(uri)?.reads ?? 0);
  counts.delete(uri);
  counts.set(uri, { uri, reads: total, lastRead });
}

/** Counting is a courtesy, so a failure never fails a read, and a file that cannot be read is never replaced. */
async function save(root: string, added: Iterable<Reads>): Promise<void> {
  try {
    await updateState(root, FILE, ({ resources }) => {
      const counts = new Map<string, Reads>();
      for (const entry of [...resources, ...added]) add(counts, entry);
      return { resources: [...counts.values()].slice(-MOST_KEPT) };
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
    return loadState(root, FILE).resources.toSorted((a, b) => b.reads - a.reads);
  } catch (error) {
    log('warning', `${FILE.name} is damaged or from a newer Bylaw, and is left alone: ${error}`);
    return [];
  }
}
