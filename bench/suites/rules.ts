import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cruise, typeScriptCorpus } from '../dependency-cruiser.ts';
import { BYLAW, type Comparison, medianOf, run, scratchFolder, timed } from '../measure.ts';

const LAYERS = ['src/viem/clients', 'src/viem/actions', 'src/viem/utils', 'src/viem/errors'];

const OUR_RULES = [
  { id: 'layers', layers: LAYERS },
  { id: 'cycles', 'no-cycles': true },
];

/** They only warn, so that its exit code tells of nothing but a failure. */
const THEIR_RULES = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: 'layers',
    severity: 'warn',
    from: { path: `^${layer}/` },
    to: { path: `^(${LAYERS.slice(0, above + 1).join('|')})/` },
  })),
  { name: 'cycles', severity: 'warn', from: {}, to: { circular: true } },
];

const INSTRUCTIONS = [
  'Never use `any`.',
  'No default exports.',
  'Never use `process.env`.',
  'Use camelCase for functions.',
  '`src/viem/utils` must not import `src/viem/clients`.',
  'Keep files under 500 lines.',
  'Never run `git push --force`.',
];

async function proposing(root: string): Promise<number> {
  const file = join(root, 'AGENTS.md');
  writeFileSync(file, INSTRUCTIONS.map((text) => `- ${text}\n`).join(''));
  const suggest = (): Promise<string> =>
    run(process.execPath, [BYLAW, 'rules', 'suggest', '--root', root], { env: { XDG_CACHE_HOME: scratchFolder() } });
  const time = await medianOf(3, () => timed(suggest));
  // Other suites share the files.
  rmSync(file);
  return time;
}

export async function rules(): Promise<Comparison[]> {
  const root = await typeScriptCorpus();
  mkdirSync(join(root, '.bylaw/rules'), { recursive: true });
  writeFileSync(join(root, '.bylaw/rules/architecture.yaml'), JSON.stringify(OUR_RULES));

  let files = 0;
  const coldReview = async (): Promise<void> => {
    const args = [BYLAW, 'review', '--root', root, '--only', 'decisions', '--format', 'json'];
    const env = { XDG_CACHE_HOME: scratchFolder() };
    files = JSON.parse(await run(process.execPath, args, { env, succeeded: (code) => code === 1 })).files;
  };
  const ours = await medianOf(3, () => timed(coldReview));
  const theirs = await timed(() => cruise(root, THEIR_RULES, 'err'));
  const what = `Cold \`bylaw review --only decisions\`, layers and cycles, ${files.toLocaleString('en-US')} TypeScript files`;
  const peer = { unit: 'ms', peer: 'dependency-cruiser', theirs } as const;
  return [
    { what, ours, ...peer, atMost: 1 / 5 },
    { what: 'Cold `bylaw rules suggest` on the same files', ours: await proposing(root), ...peer, atMost: 1 / 2 },
  ];
}
