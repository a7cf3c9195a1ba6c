import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../client.ts';
import { BYLAW, type Comparison, median, memoryOf, scratchFolder } from '../measure.ts';
import { referenceMemoryServer } from '../peers.ts';

const RUNS = 11;

interface Sample {
  ms: number;
  megabytes: number;
}

async function sample(args: string[], root: string): Promise<Sample> {
  const start = performance.now();
  const { client, pid } = await startServer(args, { PROJECT_PATH: root, MEMORY_FILE_PATH: join(root, 'memory.jsonl') });
  await client.listTools();
  const ms = performance.now() - start;
  await sleep(300);
  const megabytes = memoryOf(pid);
  await client.close();
  return { ms, megabytes };
}

export async function startup(): Promise<Comparison[]> {
  const reference = await referenceMemoryServer();
  const root = scratchFolder();
  const pairs: [ours: Sample, theirs: Sample][] = [];
  // Taking turns spreads any noise of the machine over both.
  for (let run = 0; run < RUNS; run++)
    pairs.push([await sample([BYLAW, 'serve'], root), await sample([reference], root)]);
  const compare = (field: keyof Sample): Pick<Comparison, 'ours' | 'peer' | 'theirs'> => ({
    ours: median(pairs.map(([ours]) => ours[field])),
    peer: 'server-memory',
    theirs: median(pairs.map(([, theirs]) => theirs[field])),
  });
  return [
    { what: 'Spawn to `tools/list`', unit: 'ms', ...compare('ms'), atMost: 1 },
    { what: 'Memory of an idle server', unit: 'MB', ...compare('megabytes'), atMost: 1.5 },
  ];
}
