import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { makeUserFolder, userFolder } from '../../core/workspace/user-folders.ts';

const FOLDER = 'snapshots-v1';
const MOST_KEPT = 20;

/** Windows allows no colon in a file's name. */
function pathOf(root: string, timestamp: string): string {
  return join(userFolder('state', root), FOLDER, `${timestamp.replaceAll(':', '_')}.json`);
}

export const snapshotUri = (timestamp: string): string => `adr://memory/${timestamp}`;

/** The times of a project's snapshots, newest first. */
export function listSnapshots(root: string): string[] {
  const folder = join(userFolder('state', root), FOLDER);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('Z.json')) : [];
  return names
    .map((name) => name.slice(0, -'.json'.length).replaceAll('_', ':'))
    .sort()
    .reverse();
}

/** Keeps a graph in the user's state folder, and gives the time that names it. */
export async function saveSnapshot(root: string, graph: object): Promise<string> {
  const timestamp = new Date().toISOString();
  makeUserFolder('state', root);
  await writeAtomically(pathOf(root, timestamp), JSON.stringify({ timestamp, ...graph }));
  for (const old of listSnapshots(root).slice(MOST_KEPT)) rmSync(pathOf(root, old), { force: true });
  return timestamp;
}

/** The last snapshot that was taken at or before a time. */
export function loadSnapshot(root: string, time: string): object {
  const found = listSnapshots(root).find((timestamp) => Date.parse(timestamp) <= Date.parse(time));
  if (found) return JSON.parse(readFileSync(pathOf(root, found), 'utf8'));
  throw new BylawError('not_found', `No snapshot was taken at or before "${abbreviate(time)}".`, [
    'adr://memory_snapshots lists them, and memory_loading takes one with the action create_snapshot.',
  ]);
}
