import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  // Some packages leave the text in their repository.
  if (texts.length === 0) texts.push(`See ${repository?.url ?? repository ?? name} for the copyright and the terms.`);
  return [`=== ${name} ${version} (${license}) ===`, ...texts].join('\n\n');
}

/** The licences of the packages that went into bundles, which ask to be passed on with their code. */
export function licencesOf(bundles: readonly Metafile[]): string {
  const folders = bundles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return `${[...new Set(folders)].sort().map(noticeOf).join('\n\n')}\n`;
}
