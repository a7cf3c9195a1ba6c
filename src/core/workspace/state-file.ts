import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { conform, refuseNewerVersion } from '../documents/document.ts';
import { parseJson } from '../documents/json.ts';
import { writeAtomically } from './durable.ts';
import { withLock } from './lock.ts';
import { readTextFile } from './text-file.ts';
import { makeUserFolder, userFolder } from './user-folders.ts';

export interface StateFile<State> {
  name: string;
  version: number;
  schema: z.ZodType<State>;
  /** What stands for a file that is not there. */
  empty: State;
  /** What to do about a damaged one. */
  fix: string;
}

/** Reads a small JSON file that one person keeps about a project, in their state folder. */
export function loadState<State>(root: string, { name, version, schema, empty, fix }: StateFile<State>): State {
  const path = join(userFolder('state', root), name);
  if (!existsSync(path)) return empty;
  const shown = `${name} in Bylaw's state folder`;
  const document = parseJson(readTextFile(path, shown, 'readBytes').text, shown);
  refuseNewerVersion(document, version);
  return conform(document, schema, fix);
}

/** Changes it under its lock. Nothing is saved if it cannot be read, or if `change` throws. */
export function updateState<State>(
  root: string,
  file: StateFile<State>,
  change: (state: State) => State | Promise<State>,
): Promise<State> {
  const path = join(makeUserFolder('state', root), file.name);
  return withLock(path, async () => {
    const state = await change(loadState(root, file));
    await writeAtomically(path, `${JSON.stringify({ version: file.version, ...state })}\n`);
    return state;
  });
}
