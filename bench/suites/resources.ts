import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TIMESTAMP_GRAIN_MS } from '../../src/core/workspace/stamps.ts';
import { startServer } from '../client.ts';
import { BYLAW, type Comparison, medianOf, run, scratchFolder, timed } from '../measure.ts';
import { pythonCorpus } from '../peers.ts';

const FILES = 2000;
const RECORDS = 50;
const READS = 300;
const READS_BETWEEN_EDITS = 20;
const ROTATION = ['adr_list', 'todo_list', 'rule_catalog', 'project_status', 'analysis_report'];
const SOURCE = 'httpx/_utils.py';
const EDITS = [
  ['docs/adr/1-choice.md', '\nOne more consequence.\n'],
  ['TODO.md', '- [ ] One more task\n'],
  [SOURCE, '\n# One more line.\n'],
] as const;

const record = (number: number): string =>
  `# ${number}. Choice ${number}\n\n## Status\n\nAccepted\n\n## Decision\n\nNo code uses legacy${number}.\n\n` +
  `\`\`\`bylaw\n- id: rule-${number}\n  forbid-import: legacy${number}\n\`\`\`\n\n## Consequences\n\nFew.\n`;

/** All the Python of four real packages, their other files up to the count, decisions and tasks, in one commit. */
async function createProject(): Promise<string> {
  const [corpus, root] = [await pythonCorpus(), scratchFolder()];
  const isPython = (path: string): number => Number(path.endsWith('.py'));
  const paths = readdirSync(corpus, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(py|html|js|css|txt|po)$/.test(path) && !path.includes('.dist-info'))
    .sort()
    .sort((a, b) => isPython(b) - isPython(a));
  for (const path of paths.slice(0, FILES - RECORDS - 1)) cpSync(join(corpus, path), join(root, path));
  mkdirSync(join(root, 'docs/adr'), { recursive: true });
  const numbers = Array.from({ length: RECORDS }, (_, index) => index + 1);
  for (const number of numbers) writeFileSync(join(root, `docs/adr/${number}-choice.md`), record(number));
  writeFileSync(join(root, 'TODO.md'), numbers.map((number) => `- [ ] Carry out ADR-${number}\n`).join(''));
  const git = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com', '-c', 'core.safecrlf=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    ['commit', '-qm', 'Start'],
  ])
    await run('git', [...git, ...args], { cwd: root });
  return root;
}

export async function resources(): Promise<Comparison[]> {
  const root = await createProject();
  await sleep(TIMESTAMP_GRAIN_MS);
  const { client, call } = await startServer([BYLAW, 'serve', '--root', root]);
  const read = (name: string): ReturnType<typeof client.readResource> =>
    client.readResource({ uri: `adr://${name}` }, { timeout: 600_000 });
  for (let count = 1; count <= READS; count++) {
    await read(ROTATION[count % ROTATION.length] ?? '');
    const edit = EDITS[(count / READS_BETWEEN_EDITS) % EDITS.length];
    if (edit) appendFileSync(join(root, edit[0]), edit[1]);
  }
  const { misses } = (await call('manage_cache', { action: 'stats' })) as { misses: number };

  await sleep(TIMESTAMP_GRAIN_MS);
  const computed = await medianOf(7, async () => {
    await call('manage_cache', { action: 'invalidate', key: 'adr://analysis_report' });
    return timed(() => read('analysis_report'));
  });
  const cached = await medianOf(31, () => timed(() => read('analysis_report')));
  await client.close();
  return [
    {
      what: 'Cache misses, five resources in rotation on 2,000 files, with an edit every 20 reads',
      unit: 'read',
      ours: misses,
      peer: 'all reads',
      theirs: READS,
      atMost: 0.2,
    },
    {
      what: 'Cached `adr://analysis_report`, 2,000 files',
      unit: 'ms',
      ours: cached,
      peer: 'computing it from warm file caches',
      theirs: computed,
      atMost: 1 / 10,
    },
  ];
}
