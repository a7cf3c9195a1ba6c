import { isNil, omitBy } from 'es-toolkit';
import pg from 'pg';
import { errorCode } from '../../../core/errors.ts';
import {
  type Column,
  type Connect,
  keySchema,
  notARead,
  readPolicy,
  refuseWords,
  type Statement,
  sqlOf,
} from './session.ts';

const COLUMNS = `SELECT table_schema || '.' || table_name AS table, column_name AS name, data_type AS type
  FROM information_schema.columns WHERE table_schema NOT IN ('pg_catalog', 'information_schema')
  ORDER BY table_schema, table_name, ordinal_position LIMIT $1`;

const namesOf = (table: string, numbers: string): string =>
  `ARRAY(SELECT attname::text FROM unnest(${numbers}) WITH ORDINALITY AS part(number, place)
    JOIN pg_attribute ON attrelid = ${table} AND attnum = number ORDER BY place)`;

const KEYS = `WITH tables AS (
    SELECT pg_class.oid, nspname || '.' || relname AS name FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE nspname !~ '^pg_' AND nspname <> 'information_schema')
  SELECT own.name AS table, relname AS name,
    CASE WHEN indisprimary THEN 'primary' WHEN indisunique THEN 'unique' ELSE 'index' END AS kind,
    ARRAY(SELECT pg_get_indexdef(indexrelid, place, true) FROM generate_series(1, indnkeyatts) AS place) AS columns,
    NULL::json AS references, pg_get_expr(indpred, indrelid, true) AS where
  FROM pg_index JOIN tables own ON own.oid = indrelid JOIN pg_class ON pg_class.oid = indexrelid
  UNION ALL
  SELECT own.name, conname, 'foreign', ${namesOf('conrelid', 'conkey')},
    json_build_object('table', other.name, 'columns', ${namesOf('confrelid', 'confkey')}), NULL
  FROM pg_constraint JOIN tables own ON own.oid = conrelid JOIN tables other ON other.oid = confrelid WHERE contype = 'f'
  ORDER BY 1, 2`;

/** SQLSTATEs: a write in a read-only transaction, and a write in a cursor's query. */
const WRITE_STATES = ['25006', '0A000'];
const WRITE_WORD =
  /^[\s(]*(insert|update|delete|merge|copy|create|alter|drop|truncate|grant|revoke|call|do|set|vacuum|begin|commit)\b/i;

function checked(statement: Statement): string {
  const sql = sqlOf(statement);
  // With Unicode escapes, a name could be spelled so that no list holds it.
  if (/\bU&"/i.test(sql)) throw notARead('an escaped name can hide a function');
  refuseWords(sql, readPolicy().postgresql.refused);
  return sql;
}

export const connect: Connect = async (url, timeoutMs) => {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: timeoutMs });
  // A lost connection also fails the query under way, which reports it.
  client.on('error', () => {});
  await client.connect();

  /** The extended protocol takes exactly one statement. */
  const one = (text: string, values: unknown[] = []): Promise<pg.QueryResult> => {
    const query = { text, values, queryMode: 'extended' };
    return client.query(query);
  };
  const readOnly = async (work: () => Promise<pg.QueryResult>): Promise<unknown[]> => {
    await client.query('BEGIN READ ONLY');
    try {
      return (await work()).rows;
    } catch (error) {
      throw error instanceof Error && WRITE_STATES.includes(errorCode(error) ?? '') ? notARead(error.message) : error;
    } finally {
      await client.query('ROLLBACK');
    }
  };
  await one("SELECT set_config('statement_timeout', $1, false)", [String(timeoutMs)]);

  return {
    version: async () => (await one('SHOW server_version')).rows[0].server_version,
    isSuperuser: async () => (await one('SHOW is_superuser')).rows[0].is_superuser === 'on',
    schema: async (most): Promise<Column[]> => (await one(COLUMNS, [most])).rows,
    keys: async () => (await one(KEYS)).rows.map((row) => keySchema.parse(omitBy(row, isNil))),
    async read(statement, most) {
      const word = WRITE_WORD.exec(sqlOf(statement))?.[1];
      if (word) throw notARead(`${word.toUpperCase()} is not a query`);
      const sql = checked(statement);
      if (/^\s*show\b/i.test(sql)) return readOnly(() => one(sql));
      // A cursor takes only a query, so the server itself refuses COPY, and it makes no more rows than are fetched.
      return readOnly(async () => {
        await one(`DECLARE found NO SCROLL CURSOR FOR ${sql}`, statement.values);
        return one(`FETCH ${most} FROM found`);
      });
    },
    explain: (statement) => readOnly(() => one(`EXPLAIN (FORMAT JSON) ${checked(statement)}`, statement.values)),
    async write(statement) {
      const { rows, rowCount, command } = await one(sqlOf(statement), statement.values);
      return rows.length > 0 ? rows : [{ command, affectedRows: rowCount }];
    },
    close: () => client.end(),
  };
};
