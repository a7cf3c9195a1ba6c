import type { Stats } from 'node:fs';
import { mkdir, open, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { clearLeftovers, ownName } from './leftovers.ts';

/** A new name is durable only once its folder is synced. Windows cannot open a folder, and does not need to. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function writeSynced(path: string, content: Uint8Array | string, replaced: Stats | undefined): Promise<void> {
  const handle = await open(path, 'wx', replaced ? 0o600 : 0o666);
  try {
    await handle.writeFile(content);
    if (replaced) {
      // Only root may give a file away; for anyone else it becomes their own, as with any editor.
      await handle.chown(replaced.uid, replaced.gid).catch(() => {});
      await handle.chmod(replaced.mode);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/**
 * Replaces a file so that a reader, or a crash, sees all of the old content or all of the new. Keeps its mode.
 * write-file-atomic and atomically do not: on a disk that fills up, both put a cut file in place and report success.
 */
export async function writeAtomically(path: string, content: Uint8Array | string): Promise<void> {
  const folder = dirname(path);
  const scratch = join(folder, `.${ownName()}.bylaw-tmp`);
  const temporary = join(scratch, 'new');
  await mkdir(folder, { recursive: true });
  clearLeftovers(folder);
  try {
    await mkdir(scratch);
    // What a killed process leaves must not show in git's status, nor get into a commit.
    await writeFile(join(scratch, '.gitignore'), '*\n');
    await writeSynced(temporary, content, await stat(path).catch(() => undefined));
    await rename(temporary, path);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  await syncFolder(folder);
}

/** Adds to a file and syncs it. Hold the file's lock: a failed append is undone by cutting the file back. */
export async function appendDurably(path: string, content: Uint8Array | string): Promise<void> {
  const handle = await open(path, 'a');
  try {
    const { size } = await handle.stat();
    try {
      await handle.appendFile(content);
      await handle.datasync();
    } catch (error) {
      await handle.truncate(size).catch(() => {});
      throw error;
    }
    if (size === 0) await syncFolder(dirname(path));
  } finally {
    await handle.close();
  }
}
