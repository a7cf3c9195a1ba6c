import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { lazy } from '../async.ts';
import { log } from '../log.ts';
import { packagePath } from '../package.ts';
import { writeAtomically } from './durable.ts';
import { makeUserFolder, userFolder } from './user-folders.ts';

type Entry<Value> = [key: string, value: Value];

interface Stored<Value> {
  build: string;
  entries: [path: string, entry: Entry<Value>][];
}

const buildId = lazy((): string => readFileSync(packagePath('dist', 'build-id'), 'utf8'));

/** What was computed from each of a project's files, kept across runs. Values must survive JSON. */
export class FileCache<Value> {
  private readonly root: string;
  private readonly name: string;
  private readonly entries: Map<string, Entry<Value>>;
  private changed = false;

  constructor(root: string, name: string) {
    this.root = root;
    this.name = `${name}.json`;
    this.entries = new Map(this.load());
  }

  get size(): number {
    return this.entries.size;
  }

  /** The value for `path`, computed again if `key` (its content hash, and any settings that matter) has changed. */
  async get(path: string, key: string, compute: () => Promise<Value>): Promise<Value> {
    const known = this.entries.get(path);
    if (known?.[0] === key) return known[1];
    const value = await compute();
    this.entries.set(path, [key, value]);
    this.changed = true;
    return value;
  }

  /** Writes what changed. Given every file of the project, it also forgets the files that are gone. */
  async save(existing?: ReadonlySet<string>): Promise<void> {
    for (const path of this.entries.keys()) {
      if (existing && !existing.has(path)) this.changed = this.entries.delete(path);
    }
    if (!this.changed) return;
    this.changed = false;
    const stored: Stored<Value> = { build: buildId(), entries: [...this.entries] };
    try {
      await writeAtomically(join(makeUserFolder('cache', this.root), this.name), JSON.stringify(stored));
    } catch (error) {
      log('debug', `could not save the ${this.name} cache: ${error}`);
    }
  }

  private load(): Stored<Value>['entries'] {
    try {
      const stored: Stored<Value> = JSON.parse(readFileSync(join(userFolder('cache', this.root), this.name), 'utf8'));
      return stored.build === buildId() ? stored.entries : [];
    } catch {
      // A missing or damaged cache only costs time.
      return [];
    }
  }
}

/** By name, how to drop a project's cache from memory. */
const closers = new Map<string, (root: string) => void>();

/** Declares a cache. The result opens it for a project root, and keeps it in memory between requests. */
export function defineFileCache<Value>(name: string): (root: string) => FileCache<Value> {
  const open = new LRUCache<string, FileCache<Value>>({ max: 4, memoMethod: (root) => new FileCache(root, name) });
  closers.set(name, (root) => open.delete(root));
  return (root) => open.memo(root);
}

const fileOf = (root: string, name: string): string => join(userFolder('cache', root), `${name}.json`);

/** The caches that a project has on disk. */
export function listFileCaches(root: string): { name: string; bytes: number }[] {
  const folder = userFolder('cache', root);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((file) => /^([\w-]+)\.json$/.exec(file)?.[1] ?? [])
    .map((name) => ({ name, bytes: statSync(fileOf(root, name), { throwIfNoEntry: false })?.size ?? 0 }));
}

export function deleteFileCache(root: string, name: string): void {
  closers.get(name)?.(root);
  rmSync(fileOf(root, name), { force: true });
}

/** Drops what was kept for files that are gone, and a cache that another build wrote. */
export async function pruneFileCache(root: string, name: string, existing: ReadonlySet<string>): Promise<void> {
  closers.get(name)?.(root);
  const cache = new FileCache(root, name);
  await cache.save(existing);
  if (cache.size === 0) deleteFileCache(root, name);
}
