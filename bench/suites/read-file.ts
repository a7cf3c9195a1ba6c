import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { type RunningServer, startServer } from '../client.ts';
import { BYLAW, type Comparison, median, scratchFolder, timed } from '../measure.ts';
import { npmPackages } from '../peers.ts';

const PEER = '@modelcontextprotocol/server-filesystem';
const FILES = 20;
const WARM_UP = 200;
const RUNS = 1000;
/** The larger file is about the most that one result holds. */
const SIZES = { '1 KB': 25, '20 KB': 500 };

interface Sample {
  path: string;
  text: string;
}

function writeSample(path: string, lines: number): Sample {
  const text = Array.from({ length: lines }, (_, line) => `value_${line} = compute("item", ${line})`.padEnd(39)).join(
    '\n',
  );
  writeFileSync(path, text);
  return { path, text };
}

async function roundTrip(server: RunningServer, tool: string, { path, text }: Sample): Promise<number> {
  let result: unknown;
  const ms = await timed(async () => {
    result = await server.call(tool, { path });
  });
  if ((result as { content: string }).content !== text) throw new Error(`${tool} did not give the whole file`);
  return ms;
}

export async function readFile(): Promise<Comparison[]> {
  const root = scratchFolder();
  const ours = await startServer([BYLAW, 'serve', '--root', root]);
  const theirs = await startServer([join(await npmPackages(`${PEER}@2026.8.31`), PEER, 'dist/index.js'), root]);
  const comparisons: Comparison[] = [];
  for (const [size, lines] of Object.entries(SIZES)) {
    const files = Array.from({ length: FILES }, (_, index) => writeSample(join(root, `${lines}-${index}.py`), lines));
    // Like most of a project's files, they are not brand new.
    await sleep(TIMESTAMP_GRAIN_MS);
    const pairs: [ours: number, theirs: number][] = [];
    // Taking turns spreads any noise of the machine over both.
    while (pairs.length < WARM_UP + RUNS) {
      for (const file of files)
        pairs.push([await roundTrip(ours, 'read_file', file), await roundTrip(theirs, 'read_text_file', file)]);
    }
    const measured = pairs.slice(WARM_UP);
    comparisons.push({
      what: `\`read_file\` round trip, ${size}`,
      unit: 'ms',
      ours: median(measured.map(([ms]) => ms)),
      peer: 'server-filesystem',
      theirs: median(measured.map(([, ms]) => ms)),
      atMost: 1,
    });
  }
  await Promise.all([ours.client.close(), theirs.client.close()]);
  return comparisons;
}
