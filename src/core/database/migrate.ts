import { readdirSync } from 'node:fs';
import { BylawError } from '../errors.ts';
import { packagePath, readData } from '../package.ts';
import type { Database, Query } from './database.ts';

/** How many migrations have run. A database that has run more than Bylaw knows is refused. */
async function versionOf(query: Query, known: number): Promise<number> {
  const tables = await query(
    "SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'bylaw_migrations'",
  );
  if (tables.length === 0) return 0;
  const [row] = await query<{ version: number | null }>('SELECT max(version) AS version FROM bylaw_migrations');
  const version = row?.version ?? 0;
  if (version <= known) return version;
  throw new BylawError('unavailable', `The database has schema version ${version}, and this Bylaw knows ${known}.`, [
    'Upgrade Bylaw. The database was not changed.',
  ]);
}

/** Runs the files of `data/migrations/` that the database lacks: all or none, and once however many replicas start. */
export async function migrate(database: Database): Promise<void> {
  const files = readdirSync(packagePath('data', 'migrations')).sort();
  if ((await versionOf(database.query, files.length)) === files.length) return;
  await database.transaction('migrations', async (query) => {
    await query(
      'CREATE TABLE IF NOT EXISTS bylaw_migrations (version int PRIMARY KEY, applied timestamptz NOT NULL DEFAULT now())',
    );
    let version = await versionOf(query, files.length);
    for (const file of files.slice(version)) {
      await query(readData(`migrations/${file}`));
      await query('INSERT INTO bylaw_migrations (version) VALUES ($1)', [++version]);
    }
  });
}
