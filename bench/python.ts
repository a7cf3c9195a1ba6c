import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder, timed } from './measure.ts';
import { pythonLinters } from './peers.ts';

export const RUFF = 'Ruff, all rules, no cache';

/** 1 means findings, for Bylaw as for Ruff and import-linter. */
export const hasRun = (code: number): boolean => code <= 1;

export async function timeRuff(cwd: string): Promise<number> {
  const ruff = join(await pythonLinters(), 'ruff');
  const args = 'check --isolated --select ALL --no-cache --output-format concise --quiet .'.split(' ');
  return timed(() => run(ruff, args, { cwd, succeeded: hasRun }));
}

/** A project that holds a folder's files, and further copies of them in folders of their own. */
export function copies(source: string, count: number, filter?: (path: string) => boolean): string {
  const root = scratchFolder();
  for (let copy = 0; copy < count; copy++)
    cpSync(source, copy > 0 ? join(root, `copy${copy}`) : root, { recursive: true, filter });
  return root;
}
