import { type FSWatcher, readFileSync, statfsSync, watch } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { errorCode, orElse } from '../errors.ts';

/** ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. On a network or a shared folder, changes arrive unannounced. */
const LOCAL_FILE_SYSTEMS = new Set([0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010]);

const kernelLimit = (name: string): number =>
  orElse(() => Number(readFileSync(`/proc/sys/fs/inotify/${name}`, 'utf8')), 0);

/**
 * Tells which of a project's folders have changed, without a `stat` for each. Linux queues an event before the write
 * returns, so none is late. Other systems promise no such thing, and nothing is watched there.
 */
export class FolderWatch {
  private readonly root: string;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly unwatched = new Set<string>();
  // Editors need their share.
  private readonly mostWatched = kernelLimit('max_user_watches') / 2;
  private readonly mostQueued = kernelLimit('max_queued_events') / 2;
  private changed = new Set<string>();
  private queued = 0;

  constructor(root: string) {
    this.root = root;
  }

  /** Call it before the folder is read. */
  add(folder: string): void {
    if (this.watchers.has(folder)) return;
    this.unwatched.add(folder);
    const absolute = join(this.root, folder);
    try {
      if (this.watchers.size >= this.mostWatched || !LOCAL_FILE_SYSTEMS.has(statfsSync(absolute).type >>> 0)) return;
      const watcher = watch(absolute, { persistent: false }, (_event, name) => this.hear(folder, name));
      this.watchers.set(
        folder,
        watcher.on('error', () => this.remove(folder)),
      );
      this.unwatched.delete(folder);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') this.unwatched.delete(folder);
    }
  }

  /** The folders that may have changed since the last call. Nothing, if events may have been lost. */
  async suspects(): Promise<Set<string> | undefined> {
    // Between two of these, the event loop reads every event that waits.
    await setImmediate();
    await setImmediate();
    const suspects = this.queued > this.mostQueued ? undefined : new Set([...this.changed, ...this.unwatched]);
    [this.changed, this.queued] = [new Set(), 0];
    return suspects;
  }

  close(): void {
    for (const folder of this.watchers.keys()) this.remove(folder);
  }

  private hear(folder: string, name: string | null): void {
    this.queued++;
    this.changed.add(folder);
    const entry = folder === '.' ? `${name}` : `${folder}/${name}`;
    if (!this.watchers.has(entry)) return;
    // A watch follows its folder when that is moved, and another may have taken the name.
    for (const path of this.watchers.keys()) if (path === entry || path.startsWith(`${entry}/`)) this.remove(path);
  }

  private remove(folder: string): void {
    this.watchers.get(folder)?.close();
    this.watchers.delete(folder);
    this.changed.add(folder);
    this.queued++;
  }
}
