import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join } from 'node:path';
import { sha256 } from '../strings.ts';

const HOMES = {
  cache: { variable: 'XDG_CACHE_HOME', byDefault: '.cache' },
  state: { variable: 'XDG_STATE_HOME', byDefault: '.local/state' },
};

type Kind = keyof typeof HOMES;

/** Where Bylaw keeps the user's caches or state. */
export function userHome(kind: Kind): string {
  const { variable, byDefault } = HOMES[kind];
  const setting = process.env[variable];
  const home = setting && isAbsolute(setting) ? setting : join(homedir(), byDefault);
  return join(home, 'bylaw');
}

/** Where Bylaw keeps a project's caches or state, outside the project so that reading it leaves no trace. */
export function userFolder(kind: Kind, root: string): string {
  return join(userHome(kind), `${basename(root).slice(0, 40)}-${sha256(root).slice(0, 16)}`);
}

/** Makes that folder, closed to other users because it holds pieces of the project's code. */
export function makeUserFolder(kind: Kind, root: string): string {
  const folder = userFolder(kind, root);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
