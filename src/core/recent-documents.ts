import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Database, sharedDatabase } from './database/database.ts';
import { writeAtomically } from './workspace/durable.ts';
import { makeUserFolder, userFolder } from './workspace/user-folders.ts';

export interface Collection {
  name: string;
  /** The user's folder that holds it when there is no database. Only `state` is synced to disk. */
  folder: 'cache' | 'state';
  mostKept: number;
}

/** The latest few JSON documents of one kind. Their ids must sort by age, and be fit for a file's name. */
export interface RecentDocuments {
  put(id: string, json: string): Promise<void>;
  get(id: string): Promise<string | undefined>;
  /** Newest first. */
  ids(): Promise<string[]>;
}

const PLAIN_ID = /^\w[\w.-]*$/;

function inFolder({ name, folder, mostKept }: Collection, root: string): RecentDocuments {
  const home = join(userFolder(folder, root), name);
  const pathOf = (id: string): string => join(home, `${id}.json`);
  const ids = async (): Promise<string[]> =>
    (await readdir(home).catch(() => []))
      .flatMap((file) => /^(\w.*)\.json$/.exec(file)?.[1] ?? [])
      .sort()
      .reverse();
  return {
    ids,
    get: async (id) => (PLAIN_ID.test(id) ? readFile(pathOf(id), 'utf8').catch(() => undefined) : undefined),
    async put(id, json) {
      makeUserFolder(folder, root);
      await mkdir(home, { recursive: true });
      await (folder === 'state' ? writeAtomically : writeFile)(pathOf(id), json);
      await Promise.all((await ids()).slice(mostKept).map((old) => rm(pathOf(old), { force: true })));
    },
  };
}

function inDatabase({ name, mostKept }: Collection, { query, transaction }: Database): RecentDocuments {
  const newestFirst = 'SELECT id FROM bylaw_shelves WHERE shelf = $1 ORDER BY id DESC';
  return {
    ids: async () => (await query<{ id: string }>(newestFirst, [name])).map(({ id }) => id),
    async get(id) {
      if (!PLAIN_ID.test(id)) return undefined;
      const sql = 'SELECT body FROM bylaw_shelves WHERE shelf = $1 AND id = $2';
      return (await query<{ body: string }>(sql, [name, id]))[0]?.body;
    },
    put: (id, json) =>
      transaction(name, async (locked) => {
        await locked('INSERT INTO bylaw_shelves VALUES ($1, $2, $3) ON CONFLICT DO NOTHING', [name, id, json]);
        await locked(`DELETE FROM bylaw_shelves WHERE shelf = $1 AND id IN (${newestFirst} OFFSET $2)`, [
          name,
          mostKept,
        ]);
      }),
  };
}

/** A project's documents: in the database if there is one, so that every replica finds it. */
export function openRecentDocuments(definition: Collection, root: string): RecentDocuments {
  const database = sharedDatabase();
  return database ? inDatabase(definition, database) : inFolder(definition, root);
}
