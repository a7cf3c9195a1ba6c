import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { maskSecrets } from '../../src/features/secrets/mask.ts';
import { BYLAW, type Comparison, medianOf, run, scratchFolder, timed } from '../measure.ts';
import { npmPackages, pythonCorpus } from '../peers.ts';

const PRESET = '@secretlint/secretlint-rule-preset-recommend';
const MEGABYTE = 1024 * 1024;

/** A megabyte of real code with a password in every hundred lines, repeated, and each password different. */
function textOf(root: string, megabytes: number): string {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.py'));
  const code = files.map((path) => readFileSync(join(root, path), 'latin1')).join('');
  const lines = code.slice(0, MEGABYTE).repeat(megabytes).split('\n');
  return lines.map((line, index) => (index % 100 === 0 ? `${line}\npassword = "q7!Z${index}"` : line)).join('\n');
}

async function againstSecretlint(root: string): Promise<Comparison> {
  const modules = await npmPackages('secretlint@12.0.0', `${PRESET}@12.0.0`);
  const config = join(scratchFolder(), 'secretlintrc.json');
  writeFileSync(config, JSON.stringify({ rules: [{ id: PRESET }] }));
  const succeeded = (code: number): boolean => code === 0 || code === 1;
  const ourArgs = [BYLAW, 'review', '--root', root, '--only', 'secrets', '--no-cache'];
  const theirArgs = [join(modules, 'secretlint/bin/secretlint.js'), '--secretlintrc', config, '**/*'];
  const ours = await medianOf(3, () => timed(() => run(process.execPath, ourArgs, { succeeded })));
  const theirs = await timed(() => run(process.execPath, theirArgs, { cwd: root, succeeded }));
  const what = 'Cold `bylaw review --only secrets`, SQLAlchemy';
  return { what, unit: 'ms', ours, peer: 'secretlint CLI', theirs, atMost: 1 };
}

export async function secrets(): Promise<Comparison[]> {
  const root = await pythonCorpus();
  const masking = (text: string): Promise<number> => medianOf(5, () => timed(() => maskSecrets(text)));
  const small = await masking(textOf(root, 1));
  const large = await masking(textOf(root, 10));
  return [
    { what: 'Scan and mask 10 MB', unit: 'ms', ours: large, peer: 'Bylaw on 1 MB', theirs: small, atMost: 13 },
    // secretlint's CLI takes minutes on the whole corpus, so it gets one package.
    await againstSecretlint(join(root, 'sqlalchemy')),
  ];
}
