import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { projectPrefix, socketFolder } from './address.ts';
import { exchange } from './client.ts';
import type { Status } from './protocol.ts';

/** Asks the project's residents, of every build, how they are or to stop. Gives those that answered. */
export async function tellResidents(root: string, kind: 'status' | 'stop'): Promise<Status[]> {
  const names = existsSync(socketFolder()) ? readdirSync(socketFolder()) : [];
  const statuses: Status[] = [];
  for (const name of names.filter((each) => each.startsWith(projectPrefix(root)) && !each.includes('.'))) {
    const socket = join(socketFolder(), name);
    const outcome = await exchange(socket, { kind });
    if (typeof outcome !== 'string') statuses.push(outcome.value as Status);
    if (kind === 'stop') rmSync(socket, { force: true });
  }
  return statuses;
}
