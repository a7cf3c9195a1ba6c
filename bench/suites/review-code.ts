import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '../client.ts';
import { BYLAW, type Comparison, medianOf, run, scratchFolder, timed } from '../measure.ts';
import { pythonCorpus, pythonLinters } from '../peers.ts';

/** pylint's exit code is a set of bits: 1 is a fatal error, 32 a usage error, and the rest are findings. */
export function pylintSucceeded(code: number): boolean {
  return (code & 33) === 0;
}

/** A real module of a little over 300 lines. */
async function sampleModule(): Promise<string> {
  return readFileSync(join(await pythonCorpus(), 'httpx', '_auth.py'), 'utf8');
}

/** The milliseconds of a `review_code` call to a server that has reviewed other code before. */
export async function warmReviewCode(): Promise<number> {
  const code = await sampleModule();
  const { client, call } = await startServer([BYLAW, 'serve', '--root', scratchFolder()]);
  // Each call gets a text of its own, so that no cache could answer it.
  const review = (round: number): Promise<number> => timed(() => call('review_code', { code: `${code}# ${round}\n` }));
  await medianOf(20, review);
  const ms = await medianOf(31, (round) => review(100 + round));
  await client.close();
  return ms;
}

export async function reviewCode(): Promise<Comparison[]> {
  const pylint = join(await pythonLinters(), 'pylint');
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'auth.py'), await sampleModule());
  const theirs = await medianOf(5, () =>
    timed(() => run(pylint, ['--persistent=n', 'auth.py'], { cwd, succeeded: pylintSucceeded })),
  );
  return [
    {
      what: 'Warm `review_code`, 348 lines of Python',
      unit: 'ms',
      ours: await warmReviewCode(),
      peer: 'pylint',
      theirs,
      atMost: 1 / 30,
    },
  ];
}
