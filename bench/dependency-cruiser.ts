import { cpSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder } from './measure.ts';
import { npmPackages } from './peers.ts';

const SOURCES = { viem: 'viem', effect: 'effect/src', rxjs: 'rxjs/src' };

const installed = (): Promise<string> =>
  npmPackages('dependency-cruiser@17.4.3', 'typescript@5.9.3', 'viem@2.58.13', 'effect@3.22.6', 'rxjs@7.8.2');

/** A project whose `src` holds the TypeScript sources of three real packages: over 2,000 files. */
export async function typeScriptCorpus(): Promise<string> {
  const modules = await installed();
  const root = scratchFolder();
  for (const [name, folder] of Object.entries(SOURCES)) {
    const from = join(modules, folder);
    const isSource = (path: string): boolean =>
      !/\/(_(esm|cjs|types)|node_modules)$/.test(path) && (path.endsWith('.ts') || statSync(path).isDirectory());
    cpSync(from, join(root, 'src', name), { recursive: true, filter: isSource });
  }
  return root;
}

/** Runs dependency-cruiser on `src` with these rules. Type-only imports count, as they do for Bylaw. */
export async function cruise(root: string, forbidden: object[], outputType: 'json' | 'err'): Promise<string> {
  const config = join(scratchFolder(), 'config.json');
  writeFileSync(config, JSON.stringify({ forbidden, options: { tsPreCompilationDeps: true } }));
  const command = join(await installed(), 'dependency-cruiser/bin/dependency-cruise.mjs');
  return run(process.execPath, [command, 'src', '--config', config, '--output-type', outputType], { cwd: root });
}
