import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { type Database, sharedDatabase } from '../../core/database/database.ts';
import { isInside, realPath } from '../../core/workspace/paths.ts';
import { Workspace } from '../../core/workspace/workspace.ts';
import { DatabaseStore } from './database-store.ts';
import { FileStore } from './file-store.ts';
import type { MemoryStore } from './store.ts';

const DEFAULT_PATH = '.bylaw/memory.jsonl';

const stores = new LRUCache<string | Database, MemoryStore>({ max: 4 });

/** The operator may name a file anywhere, and that opens only its own folder, to this store alone. */
function placeOf(project: Workspace): [workspace: Workspace, path: string] {
  const setting = process.env.MEMORY_FILE_PATH;
  if (!setting) return [project, DEFAULT_PATH];
  const absolute = realPath(resolve(project.root, setting.replace(/^~(?=[/\\])/, homedir)));
  if (project.isProject && isInside(project.root, absolute)) return [project, project.name(absolute)];
  return [new Workspace({ root: dirname(absolute) }), basename(absolute)];
}

export function hasMemory(project: Workspace): boolean {
  return project.isProject || Boolean(process.env.MEMORY_FILE_PATH || sharedDatabase());
}

function kept(key: string | Database, create: () => MemoryStore): MemoryStore {
  const store = stores.get(key) ?? create();
  stores.set(key, store);
  return store;
}

/** The project's memory: in the database if there is one, else in its file, which opening and reading do not create. */
export function openMemory(project: Workspace): MemoryStore {
  const database = sharedDatabase();
  if (database) return kept(database, () => new DatabaseStore(database));
  const [workspace, path] = placeOf(project);
  return kept(workspace.locate(path), () => new FileStore(workspace, path));
}
