import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { orElse } from '../../src/core/errors.ts';
import { socketFolder } from '../../src/resident/address.ts';
import { exchange } from '../../src/resident/client.ts';
import { tellResidents } from '../../src/resident/control.ts';

/** Every other test runs without a resident. */
export const WITH_RESIDENT = { BYLAW_RESIDENT: '', CI: '' };

export const residentOf = async (project) => (await tellResidents(project.root, 'status'))[0];

/** In a container, nothing may collect a process that has outlived its parent. */
export function isRunning(pid) {
  const isZombie = orElse(() => /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')), false);
  return !isZombie && orElse(() => process.kill(pid, 0), false);
}

/** Ends the residents of this test file, whose state folder is its own. */
export async function stopResidents() {
  const names = () => (existsSync(socketFolder()) ? readdirSync(socketFolder()) : []);
  await vi.waitUntil(() => !names().some((name) => name.endsWith('.starting')), 60_000);
  for (const name of names()) {
    const { value } = await exchange(join(socketFolder(), name), { kind: 'stop' });
    if (value) await vi.waitUntil(() => !isRunning(value.pid), 60_000);
  }
}
