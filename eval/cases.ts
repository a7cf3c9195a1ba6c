import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export type Print = (line: string) => unknown;

/** The lines of `NAME.jsonl` in a folder, if it is there. */
export function casesIn<Case>(folder: string, name: string): Case[] {
  const path = join(folder, `${name}.jsonl`);
  return existsSync(path) ? (readFileSync(path, 'utf8').match(/.+/g) ?? []).map((line) => JSON.parse(line)) : [];
}
