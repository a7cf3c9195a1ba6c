import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { cacheFileOf, readCacheFile, writeCacheFile } from './cache-file.ts';
import type { TextFile } from './text-file.ts';
import { userFolder } from './user-folders.ts';

type Entry = [hash: string, facts: Record<string, [key: string, value: unknown]>];

const NAME = 'review';

let savesAtOnce = true;

/** What was learned from each of a project's files, kept across runs. Values must survive JSON. */
export class FileCache {
  private readonly root: string;
  private readonly entries: Map<string, Entry>;
  /** A hook judges a text before it is written, again afterwards, and then as what the next edit replaces. */
  private readonly versions = new LRUCache<string, Entry[1]>({ max: 64 });
  private changed = false;

  constructor(root: string) {
    this.root = root;
    this.entries = new Map(readCacheFile<[path: string, entry: Entry][]>(root, NAME));
  }

  get size(): number {
    return this.entries.size;
  }

  /** A value holds for one content of its file, and one `key`, which stands for any settings that matter. */
  get(file: TextFile, name: string, key: string): unknown {
    const known = this.factsOf(file)?.[name];
    return known?.[0] === key ? known[1] : undefined;
  }

  /** What is learned of a text that is not the one on disk stays in memory. */
  set(file: TextFile, name: string, key: string, value: unknown, isSaved: boolean): void {
    const { path, hash } = file;
    const facts: Entry[1] = { ...this.factsOf(file), [name]: [key, value] };
    const entry = this.entries.get(path);
    if (!isSaved && entry?.[0] !== hash) return void this.versions.set(hash + path, facts);
    if (entry && entry[0] !== hash) this.versions.set(entry[0] + path, entry[1]);
    this.entries.set(path, [hash, facts]);
    this.changed = true;
  }

  private factsOf({ path, hash }: TextFile): Entry[1] | undefined {
    const entry = this.entries.get(path);
    return entry?.[0] === hash ? entry[1] : this.versions.get(hash + path);
  }

  /** Forgets the files that are gone, and writes what changed. */
  save(exists?: (path: string) => boolean): void {
    for (const path of exists ? this.entries.keys() : []) if (!exists?.(path)) this.changed = this.entries.delete(path);
    if (savesAtOnce) this.write();
  }

  write(): void {
    if (this.changed) writeCacheFile(this.root, NAME, [...this.entries]);
    this.changed = false;
  }
}

const open = new LRUCache<string, FileCache>({ max: 4, memoMethod: (root) => new FileCache(root) });

/** A project's cache, which stays in memory between requests. */
export function openFileCache(root: string): FileCache {
  return open.memo(root);
}

/** A process that stays need not write a whole project's facts after each edit. It calls what this gives instead. */
export function deferSaving(): () => void {
  savesAtOnce = false;
  return () => open.forEach((cache) => void cache.write());
}

/** The caches that a project has on disk. */
export function listFileCaches(root: string): { name: string; bytes: number }[] {
  const folder = userFolder('cache', root);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((file) => /^([\w-]+)\.json$/.exec(file)?.[1] ?? [])
    .map((name) => ({ name, bytes: statSync(cacheFileOf(root, name), { throwIfNoEntry: false })?.size ?? 0 }));
}

export function deleteFileCache(root: string, name: string): void {
  open.delete(root);
  rmSync(cacheFileOf(root, name), { force: true });
}

/** Drops what was kept for files that are gone, and a cache that another build wrote. */
export function pruneFileCache(root: string, name: string, existing: ReadonlySet<string>): void {
  open.delete(root);
  const cache = new FileCache(root);
  cache.save((path) => existing.has(path));
  if (name !== NAME || cache.size === 0) deleteFileCache(root, name);
}
