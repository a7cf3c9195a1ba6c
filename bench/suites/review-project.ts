import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sumBy } from 'es-toolkit';
import { plural } from '../../src/core/strings.ts';
import { BYLAW, type Comparison, childrenOf, medianOf, mediansInTurn, memoryOf, run, timed } from '../measure.ts';
import { pythonCorpus, pythonLinters } from '../peers.ts';
import { copies, hasRun, RUFF, timeRuff } from '../python.ts';
import { pylintSucceeded } from './review-code.ts';

/** pylint takes minutes over the whole corpus, so it gets every so-manyth file. */
const SAMPLE_STEP = 20;

/** Times one `bylaw review`, and samples the peak memory of its analysers. */
async function review(root: string, ...args: string[]): Promise<{ ms: number; peak: number }> {
  let peak = 0;
  let sampler: NodeJS.Timeout | undefined;
  const onSpawn = (pid: number): void => {
    sampler = setInterval(() => {
      peak = Math.max(peak, ...childrenOf(pid).map((child) => memoryOf(child, 'peak')));
    }, 50);
  };
  const ms = await timed(() =>
    run(process.execPath, [BYLAW, 'review', '--root', root, ...args], { succeeded: hasRun, onSpawn }),
  );
  clearInterval(sampler);
  return { ms, peak };
}

const lineCount = (root: string, files: readonly string[]): number =>
  sumBy(files, (path) => readFileSync(join(root, path), 'utf8').split('\n').length - 1);

async function againstPylint(root: string, files: readonly string[]): Promise<Comparison> {
  const sample = files.filter((_path, index) => index % SAMPLE_STEP === 0);
  const pylint = join(await pythonLinters(), 'pylint');
  return {
    what: `Cold \`bylaw review\` of every ${SAMPLE_STEP}th of those files, ${plural(lineCount(root, sample), 'line')}`,
    unit: 'ms',
    ours: await medianOf(3, async () => (await review(root, '--no-cache', ...sample)).ms),
    peer: 'pylint',
    theirs: await timed(() => run(pylint, ['--persistent=n', ...sample], { cwd: root, succeeded: pylintSucceeded })),
    atMost: 1 / 10,
  };
}

export async function reviewProject(): Promise<Comparison[]> {
  const isWanted = (path: string): boolean => !/\.(mo|po|js|so|dist-info)$/.test(path);
  const root = copies(await pythonCorpus(), 1, isWanted);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.py'))
    .sort();

  await review(root);
  const { cold, afterEdit, ruff } = await mediansInTurn(3, {
    cold: async () => (await review(root, '--no-cache')).ms,
    afterEdit: async (round) => {
      appendFileSync(join(root, 'httpx', '_client.py'), `# edit ${round}\n`);
      return (await review(root)).ms;
    },
    ruff: () => timeRuff(root),
  });
  const tenfold = await review(copies(root, 10), '--no-cache');

  const againstRuff = { unit: 'ms', peer: RUFF, theirs: ruff } as const;
  return [
    {
      what: `Cold \`bylaw review\`, ${plural(lineCount(root, files), 'line')} of Python`,
      ours: cold,
      ...againstRuff,
      atMost: 3.5,
    },
    { what: 'The same after editing one file, with no resident', ours: afterEdit, ...againstRuff, atMost: 2 },
    await againstPylint(root, files),
    {
      what: 'Cold, ten times the input',
      unit: 'ms',
      ours: tenfold.ms,
      peer: 'Bylaw on one copy',
      theirs: cold,
      atMost: 12,
    },
    {
      what: 'Peak memory of an analyser in that run',
      unit: 'MB',
      ours: tenfold.peak,
      peer: 'The limit',
      theirs: 700,
      atMost: 1,
    },
  ];
}
