import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { orElse } from '../errors.ts';
import { log } from '../log.ts';
import { buildId } from '../package.ts';
import { clearLeftovers, ownName } from './leftovers.ts';
import { makeUserFolder, userFolder } from './user-folders.ts';

export const cacheFileOf = (root: string, name: string): string => join(userFolder('cache', root), `${name}.json`);

/** What this build wrote under a name. A missing or damaged cache only costs time. */
export function readCacheFile<Value>(root: string, name: string): Value | undefined {
  const stored = orElse(() => JSON.parse(readFileSync(cacheFileOf(root, name), 'utf8')), undefined);
  return stored?.build === buildId() ? stored.entries : undefined;
}

/** Readers see all of it or none. It is not synced, since a cache that a power cut damages is made again. */
export function writeCacheFile(root: string, name: string, entries: unknown): void {
  const temporary = join(userFolder('cache', root), `.${ownName()}.bylaw-tmp`);
  try {
    clearLeftovers(makeUserFolder('cache', root));
    writeFileSync(temporary, JSON.stringify({ build: buildId(), entries }));
    renameSync(temporary, cacheFileOf(root, name));
  } catch (error) {
    log('debug', `could not save the cache: ${error}`);
    orElse(() => rmSync(temporary, { force: true }), undefined);
  }
}
