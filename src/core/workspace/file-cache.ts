import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { lazy } from '../async.ts';
import { log } from '../log.ts';
import { packagePath } from '../package.ts';
import { writeAtomically } from './durable.ts';
import type { TextFile } from './text-file.ts';
import { makeUserFolder, userFolder } from './user-folders.ts';

type Entry = [hash: string, facts: Record<string, [key: string, value: unknown]>];

interface Stored {
  build: string;
  entries: [path: string, entry: Entry][];
}

const NAME = 'review';

const fileOf = (root: string, name = NAME): string => join(userFolder('cache', root), `${name}.json`);

const buildId = lazy((): string => readFileSync(packagePath('dist', 'build-id'), 'utf8'));

/** What was learned from each of a project's files, kept across runs. Values must survive JSON. */
export class FileCache {
  private readonly root: string;
  private readonly entries: Map<string, Entry>;
  private changed = false;

  constructor(root: string) {
    this.root = root;
    this.entries = new Map(this.load());
  }

  get size(): number {
    return this.entries.size;
  }

  /** A value holds for one content of its file, and one `key`, which stands for any settings that matter. */
  get({ path, hash }: TextFile, name: string, key: string): unknown {
    const entry = this.entries.get(path);
    const known = entry?.[0] === hash ? entry[1][name] : undefined;
    return known?.[0] === key ? known[1] : undefined;
  }

  set({ path, hash }: TextFile, name: string, key: string, value: unknown): void {
    const entry = this.entries.get(path);
    this.entries.set(path, [hash, { ...(entry?.[0] === hash && entry[1]), [name]: [key, value] }]);
    this.changed = true;
  }

  /** Forgets the files that are gone, and writes what changed. */
  async save(exists: (path: string) => boolean): Promise<void> {
    for (const path of this.entries.keys()) if (!exists(path)) this.changed = this.entries.delete(path);
    if (!this.changed) return;
    this.changed = false;
    const stored: Stored = { build: buildId(), entries: [...this.entries] };
    try {
      makeUserFolder('cache', this.root);
      await writeAtomically(fileOf(this.root), JSON.stringify(stored));
    } catch (error) {
      log('debug', `could not save the cache: ${error}`);
    }
  }

  private load(): Stored['entries'] {
    try {
      const stored: Stored = JSON.parse(readFileSync(fileOf(this.root), 'utf8'));
      return stored.build === buildId() ? stored.entries : [];
    } catch {
      // A missing or damaged cache only costs time.
      return [];
    }
  }
}

const open = new LRUCache<string, FileCache>({ max: 4, memoMethod: (root) => new FileCache(root) });

/** A project's cache, which stays in memory between requests. */
export function openFileCache(root: string): FileCache {
  return open.memo(root);
}

/** The caches that a project has on disk. */
export function listFileCaches(root: string): { name: string; bytes: number }[] {
  const folder = userFolder('cache', root);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((file) => /^([\w-]+)\.json$/.exec(file)?.[1] ?? [])
    .map((name) => ({ name, bytes: statSync(fileOf(root, name), { throwIfNoEntry: false })?.size ?? 0 }));
}

export function deleteFileCache(root: string, name: string): void {
  open.delete(root);
  rmSync(fileOf(root, name), { force: true });
}

/** Drops what was kept for files that are gone, and a cache that another build wrote. */
export async function pruneFileCache(root: string, name: string, existing: ReadonlySet<string>): Promise<void> {
  open.delete(root);
  const cache = new FileCache(root);
  await cache.save((path) => existing.has(path));
  if (name !== NAME || cache.size === 0) deleteFileCache(root, name);
}
