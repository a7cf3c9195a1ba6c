import { mkdirSync, rmSync, statSync } from 'node:fs';
import { orElse } from '../core/errors.ts';
import { startResident } from '../core/jobs/resident-process.ts';
import { log } from '../core/log.ts';
import { isProjectTop } from '../core/workspace/find-root.ts';
import { claimOf, socketFolder, socketOf } from './address.ts';
import { exchange, mayUseResident } from './client.ts';

/** A resident that cannot start is tried no more often than this. */
const LONGEST_START_MS = 30_000;

/** Starts the project's resident in the background, unless someone else has. It never fails. */
export async function launchResident(root: string): Promise<void> {
  if (!mayUseResident(root) || !isProjectTop(root)) return;
  const socket = socketOf(root);
  const claim = claimOf(socket);
  const drop = (): void => rmSync(claim, { recursive: true, force: true });
  try {
    mkdirSync(socketFolder(), { recursive: true, mode: 0o700 });
    if (orElse(() => Date.now() - statSync(claim).mtimeMs > LONGEST_START_MS, false)) drop();
    mkdirSync(claim);
    if ((await exchange(socket, { kind: 'status' })) === 'absent') startResident(root, socketFolder());
    else drop();
  } catch (error) {
    log('debug', `no resident was started: ${error}`);
  }
}
