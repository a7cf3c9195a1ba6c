import { appendFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BYLAW, type Comparison, childrenOf, medianOf, memoryOf, run, scratchFolder, timed } from '../measure.ts';
import { pythonCorpus, pythonLinters } from '../peers.ts';
import { pylintSucceeded } from './review-code.ts';

const hasRun = (code: number): boolean => code <= 1;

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

function copies(corpus: string, count: number): string {
  const root = scratchFolder();
  const isWanted = (path: string): boolean => !/\.(mo|po|js|so|dist-info)$/.test(path);
  for (let copy = 0; copy < count; copy++)
    cpSync(corpus, count > 1 ? join(root, `copy${copy}`) : root, { recursive: true, filter: isWanted });
  return root;
}

export async function reviewProject(): Promise<Comparison[]> {
  const tools = await pythonLinters();
  const root = copies(await pythonCorpus(), 1);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.py'));
  const lines = files.reduce((sum, path) => sum + readFileSync(join(root, path), 'utf8').split('\n').length - 1, 0);

  const cold = await medianOf(3, async () => (await review(root, '--no-cache')).ms);
  await review(root);
  const afterEdit = await medianOf(5, async (round) => {
    appendFileSync(join(root, 'httpx', '_client.py'), `# edit ${round}\n`);
    return (await review(root)).ms;
  });
  const tenfold = await review(copies(root, 10), '--no-cache');

  const ruffArgs = [
    'check',
    '--isolated',
    '--select',
    'ALL',
    '--no-cache',
    '--output-format',
    'concise',
    '--quiet',
    '.',
  ];
  const ruff = await medianOf(5, () =>
    timed(() => run(join(tools, 'ruff'), ruffArgs, { cwd: root, succeeded: hasRun })),
  );
  const pylint = await timed(() =>
    run(join(tools, 'pylint'), ['--persistent=n', ...files], { cwd: root, succeeded: pylintSucceeded }),
  );

  return [
    {
      what: `Cold \`bylaw review\`, ${lines.toLocaleString('en-US')} lines of Python`,
      unit: 'ms',
      ours: cold,
      peer: 'pylint',
      theirs: pylint,
      atMost: 1 / 15,
    },
    {
      what: 'The same after editing one file',
      unit: 'ms',
      ours: afterEdit,
      peer: 'Ruff, all rules, no cache',
      theirs: ruff,
      atMost: 2,
    },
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
