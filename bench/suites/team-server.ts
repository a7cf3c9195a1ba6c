import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { mapConcurrently } from '../../src/core/async.ts';
import { type RunningServer, startHttpServer, startServer } from '../client.ts';
import { BYLAW, type Comparison, childrenOf, median, memoryOf, run, scratchFolder, timed } from '../measure.ts';
import { pythonCorpus } from '../peers.ts';

const CALLS = 20_000;
const WARM_UP = 2000;
const AT_ONCE = 8;
/** Memory rises and falls with each collection, so a reading is the median over this many calls. */
const WINDOW = 200;

const codeOf = (n: number): string => `def add_${n}(item, into=[]):\n    into.append(item + ${n})\n`;

/** Each call differs from all before it wherever a real one would, so that no cache is spared. */
const MIX: ((server: RunningServer, n: number) => Promise<unknown>)[] = [
  ({ call }, n) => call('review_code', { code: codeOf(n) }),
  ({ call }, n) => call('search_best_practices', { query: `timeout ${n}` }),
  ({ call }) => call('get_architectural_context', { filePath: 'httpx/_client.py' }),
  ({ call }, n) =>
    call('create_entities', { entities: [{ name: `note-${n}`, entityType: 'note', observations: [`Fact ${n}`] }] }),
  ({ call }, n) => call('search_nodes', { query: `fact ${n}` }),
  ({ call }) => call('read_file', { path: 'httpx/_client.py' }),
  ({ client }) => client.readResource({ uri: 'adr://adr_list' }),
  // `listTools` would spend the run compiling each tool's schema in the client.
  ({ client }) => client.request({ method: 'tools/list' }),
  ({ call }, n) => call('find_tools', { query: `list files ${n}` }),
  ({ client }, n) => client.callTool({ name: 'read_file', arguments: { path: `missing-${n}.py` } }),
];

async function projectOf(folder: string): Promise<string> {
  const root = scratchFolder();
  cpSync(join(await pythonCorpus(), folder), join(root, folder), { recursive: true });
  await run('git', ['init', '--quiet', root]);
  await run(process.execPath, [BYLAW, 'adr', 'new', 'Use httpx for every request', '--root', root]);
  return root;
}

async function soak(transport: string, server: RunningServer): Promise<Comparison[]> {
  const readings: { own: number; analysers: number }[] = [];
  const call = async (n: number): Promise<void> => {
    await MIX[n % MIX.length]?.(server, n);
    if (n < WARM_UP - WINDOW || (n >= WARM_UP && n < CALLS - WINDOW)) return;
    const analysers = childrenOf(server.pid).reduce((sum, child) => sum + memoryOf(child), 0);
    readings.push({ own: memoryOf(server.pid), analysers });
  };
  await mapConcurrently([...Array(CALLS).keys()], call, {}, AT_ONCE);
  await server.close();
  const compare = (what: string, of: (reading: (typeof readings)[number]) => number): Comparison => ({
    what,
    unit: 'MB',
    ours: median(readings.slice(WINDOW).map(of)),
    peer: 'After the first 2,000',
    theirs: median(readings.slice(0, WINDOW).map(of)),
    atMost: 1.2,
  });
  return [
    compare(`The server's memory after 20,000 mixed calls over ${transport}`, ({ own }) => own),
    compare('The same with its analysers', ({ own, analysers }) => own + analysers),
  ];
}

async function duringReview(): Promise<Comparison[]> {
  const server = await startHttpServer(['--root', await projectOf('django')]);
  const small = (n: number): Promise<number> => timed(() => server.call('review_code', { code: codeOf(n) }));
  const first = await small(-1);
  let isReviewing = true;
  const review = timed(() => server.call('review_project', {})).finally(() => {
    isReviewing = false;
  });
  const waits: number[] = [];
  while (isReviewing) waits.push(await small(waits.length));
  const whole = await review;
  await server.close();
  const what = '`review_code` during a review of Django, median';
  return [
    { what, unit: 'ms', ours: median(waits), peer: 'That review', theirs: whole, atMost: 1 / 20 },
    // One of them starts an analyser, as the first call of all did.
    {
      what: 'The slowest such call',
      unit: 'ms',
      ours: Math.max(...waits),
      peer: "The server's first call",
      theirs: first,
      atMost: 3,
    },
  ];
}

export async function teamServer(): Promise<Comparison[]> {
  return [
    ...(await duringReview()),
    ...(await soak('HTTP', await startHttpServer(['--root', await projectOf('httpx')]))),
    ...(await soak('stdio', await startServer([BYLAW, 'serve', '--root', await projectOf('httpx')]))),
  ];
}
