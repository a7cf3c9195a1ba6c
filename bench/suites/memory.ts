import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toReferenceLines } from '../../src/features/memory/exchange.ts';
import { startServer } from '../client.ts';
import { BYLAW, type Comparison, medianOf, memoryOf, run, scratchFolder, timed } from '../measure.ts';
import { referenceMemoryServer } from '../peers.ts';

const ENTITIES = 100_000;
/** Enough that the median lies beyond the garbage collection that follows loading. */
const RUNS = 41;
const MOST_MEGABYTES = 400;

function graphFile(): string {
  const entities = Array.from({ length: ENTITIES }, (_, n) => ({
    name: `service-${n}`,
    entityType: `kind-${n % 20}`,
    observations: [`Owned by team ${n % 997} since the last review`, `Its handler is src/module${n % 5003}/handler.py`],
  }));
  const relations = entities
    .slice(ENTITIES / 2)
    .map(({ name }, n) => ({ from: name, to: `service-${n}`, relationType: 'calls' }));
  return toReferenceLines({ entities, relations }).join('\n');
}

async function measure(
  args: string[],
  content: string,
): Promise<Record<'search' | 'related' | 'write' | 'megabytes', number>> {
  const root = scratchFolder();
  await run('git', ['init', '--quiet', root]);
  writeFileSync(join(root, 'memory.jsonl'), content);
  const { client, pid, call } = await startServer(args, {
    PROJECT_PATH: root,
    MEMORY_FILE_PATH: join(root, 'memory.jsonl'),
  });
  const search = await medianOf(RUNS, (n) => timed(() => call('search_nodes', { query: `module${1000 + n * 97}/` })));
  const question = (n: number): string => `which team owns the handlers of module${1000 + n * 97}`;
  const related = await medianOf(RUNS, (n) => timed(() => call('search_nodes', { query: question(n) })));
  const write = await medianOf(RUNS, (n) =>
    timed(() =>
      call('create_entities', { entities: [{ name: `new-${n}`, entityType: 'note', observations: ['A fact'] }] }),
    ),
  );
  const megabytes = memoryOf(pid, 'peak');
  await client.close();
  return { search, related, write, megabytes };
}

export async function memory(): Promise<Comparison[]> {
  const content = graphFile();
  const ours = await measure([BYLAW, 'serve'], content);
  const theirs = await measure([await referenceMemoryServer()], content);
  const compare = (field: keyof typeof ours): Pick<Comparison, 'ours' | 'peer' | 'theirs'> => ({
    ours: ours[field],
    peer: 'server-memory',
    theirs: theirs[field],
  });
  return [
    { what: '`search_nodes` in 100,000 entities', unit: 'ms', ...compare('search'), atMost: 1 / 20 },
    { what: 'The same, for a question with no exact match', unit: 'ms', ...compare('related'), atMost: 1 / 20 },
    { what: 'One write to 100,000 entities', unit: 'ms', ...compare('write'), atMost: 1 / 20 },
    {
      what: 'Peak memory with 100,000 entities',
      unit: 'MB',
      ...compare('megabytes'),
      atMost: MOST_MEGABYTES / theirs.megabytes,
    },
  ];
}
