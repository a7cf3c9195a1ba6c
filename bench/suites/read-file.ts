import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RunningServer, startServer } from '../client.ts';
import { BYLAW, type Comparison, median, scratchFolder, timed } from '../measure.ts';
import { npmPackages } from '../peers.ts';

const PEER = '@modelcontextprotocol/server-filesystem';
const WARM_UP = 200;
const RUNS = 1000;
/** The larger file is about the most that one result holds. */
const SIZES = { '1 KB': 25, '20 KB': 500 };

async function roundTrip(server: RunningServer, tool: string, path: string, text: string): Promise<number> {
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
    const path = join(root, `${lines}.py`);
    const text = Array.from({ length: lines }, (_, line) => `value_${line} = compute("item", ${line})`.padEnd(39)).join(
      '\n',
    );
    writeFileSync(path, text);
    const pairs: [ours: number, theirs: number][] = [];
    // Taking turns spreads any noise of the machine over both.
    for (let run = 0; run < WARM_UP + RUNS; run++)
      pairs.push([
        await roundTrip(ours, 'read_file', path, text),
        await roundTrip(theirs, 'read_text_file', path, text),
      ]);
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
