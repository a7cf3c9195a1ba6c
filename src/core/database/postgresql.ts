import pg from 'pg';
import { BylawError, errorCode } from '../errors.ts';
import { limit } from '../limits.ts';
import { log } from '../log.ts';
import type { Database, Query } from './database.ts';
import { migrate } from './migrate.ts';

const MOST_CONNECTIONS = 10;
const CONNECT_MS = 5000;
const UNDEFINED_TABLE = '42P01';

/** The timeout frees the lock of a replica that froze, and no default of the server may make a commit less than durable. */
const PREPARE_TRANSACTION = `SELECT set_config('idle_in_transaction_session_timeout', $2, true),
  set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), true),
  pg_advisory_xact_lock(hashtext(current_schema()), hashtext($1))`;

function unavailable(error: unknown): BylawError {
  const reason = (error instanceof Error && error.message) || errorCode(error) || String(error);
  log('warning', `the database failed: ${reason}`);
  return new BylawError(
    'unavailable',
    `The database is unavailable: ${reason.replace(/\.$/, '')}.`,
    [
      'Call again shortly. A write to memory may have been stored, and is safe to repeat.',
      'If this lasts, check BYLAW_DATABASE_URL and the PostgreSQL server.',
    ],
    { code: errorCode(error) },
  );
}

function queryOn(client: pg.Pool | pg.PoolClient): Query {
  return async (sql, values = []) => {
    try {
      return (await client.query(sql, [...values])).rows;
    } catch (error) {
      throw unavailable(error);
    }
  };
}

async function checkOut(pool: pg.Pool): Promise<pg.PoolClient> {
  try {
    return await pool.connect();
  } catch (error) {
    throw unavailable(error);
  }
}

function connect(url: string): Database {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'bylaw',
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: limit('processMs'),
    keepAlive: true,
    allowExitOnIdle: true,
  });
  // A lost connection leaves the pool by itself, and fails the statement that is under way, which reports it.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  return {
    query: queryOn(pool),
    async transaction(lock, work) {
      const client = await checkOut(pool);
      const query = queryOn(client);
      let isCommitted = false;
      try {
        // At this level, a statement that follows the lock sees all that its last holder wrote.
        await query('BEGIN ISOLATION LEVEL READ COMMITTED');
        await query(PREPARE_TRANSACTION, [lock, String(limit('processMs'))]);
        const result = await work(query);
        await query('COMMIT');
        isCommitted = true;
        return result;
      } finally {
        // Closing the connection rolls back, whatever state it is in.
        client.release(!isCommitted);
      }
    },
  };
}

/** A pool of connections to a database whose tables are brought up to date before their first use. */
export function openPostgresql(url: string): Database {
  const database = connect(url);
  let migrated: Promise<void> | undefined;
  const whenMigrated = async <Result>(work: () => Promise<Result>): Promise<Result> => {
    migrated ??= migrate(database).catch((error: unknown) => {
      migrated = undefined;
      throw error;
    });
    await migrated;
    try {
      return await work();
    } catch (error) {
      // An empty database has taken the place of the old one.
      if (error instanceof BylawError && error.details.code === UNDEFINED_TABLE) migrated = undefined;
      throw error;
    }
  };
  return {
    query: (sql, values) => whenMigrated(() => database.query(sql, values)),
    transaction: (lock, work) => whenMigrated(() => database.transaction(lock, work)),
  };
}
