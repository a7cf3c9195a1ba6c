import { once } from 'node:events';
import mysql, { type Connection } from 'mysql2';
import { isRecord } from '../../../core/documents/document.ts';
import { errorCode } from '../../../core/errors.ts';
import { groupBy } from '../../../core/strings.ts';
import {
  type Connect,
  type Key,
  keySchema,
  notARead,
  readPolicy,
  refuseWords,
  type Statement,
  sqlOf,
} from './session.ts';

const COLUMNS = `SELECT table_name AS \`table\`, column_name AS name, column_type AS type
  FROM information_schema.columns WHERE table_schema = DATABASE() ORDER BY table_name, ordinal_position`;

/** One row for each column of a key or an index. */
const KEY_PARTS = `SELECT table_name AS \`table\`, index_name AS name, seq_in_index AS place, column_name AS part,
    CASE WHEN index_name = 'PRIMARY' THEN 'primary' WHEN non_unique = 0 THEN 'unique' ELSE 'index' END AS kind,
    NULL AS other, NULL AS otherPart
  FROM information_schema.statistics WHERE table_schema = DATABASE()
  UNION ALL
  SELECT table_name, constraint_name, ordinal_position, column_name, 'foreign', referenced_table_name, referenced_column_name
  FROM information_schema.key_column_usage WHERE table_schema = DATABASE() AND referenced_table_name IS NOT NULL
  ORDER BY 1, 2, 3`;

function keysFrom(parts: readonly Record<string, unknown>[]): Key[] {
  return [...groupBy(parts, ({ table, name, kind }) => JSON.stringify([table, name, kind])).values()].map((own) => {
    const { table, name, kind, other } = own[0] ?? {};
    const references = other ? { table: other, columns: own.map(({ otherPart }) => otherPart) } : undefined;
    return keySchema.parse({ table, name, kind, columns: own.map(({ part }) => part ?? '(expression)'), references });
  });
}

function checked(statement: Statement): string {
  const sql = sqlOf(statement);
  const { starts = [], refused } = readPolicy().mysql;
  // The server runs what stands in such a comment.
  if (/\/\*M?!/i.test(sql)) throw notARead('a /*! comment can hide a statement');
  const [first = ''] = /^\w*/.exec(sql.replace(/^(?:[\s(]|(?:--\s|#)[^\n]*\n|\/\*[\s\S]*?\*\/)*/, '')) ?? [];
  if (!starts.includes(first.toLowerCase())) throw notARead(`${first.toUpperCase() || 'this'} is not a query`);
  refuseWords(sql, refused);
  return sql;
}

/** Rows are streamed, so that a query over a huge table is dropped once there are enough. */
function rowsOf(
  connection: Connection,
  sql: string,
  values: unknown[] = [],
  most = Infinity,
): Promise<Record<string, unknown>[]> {
  return new Promise((resolve, reject) => {
    const rows: Record<string, unknown>[] = [];
    connection.once('error', reject);
    // Values are bound by the server. The driver's other way formats them into the text.
    (values.length > 0 ? connection.execute({ sql, values }) : connection.query(sql))
      .on('result', (row) => {
        if (isRecord(row) && rows.length < most && rows.push({ ...row }) === most) resolve(rows);
      })
      .on('error', (error) =>
        reject(errorCode(error) === 'ER_CANT_EXECUTE_IN_READ_ONLY_TRANSACTION' ? notARead(error.message) : error),
      )
      .on('end', () => {
        connection.off('error', reject);
        resolve(rows);
      });
  });
}

export const connect: Connect = async (url, timeoutMs) => {
  const connection = mysql.createConnection({
    uri: url.replace(/^mariadb:/, 'mysql:'),
    connectTimeout: timeoutMs,
    // Without LOCAL_FILES the server cannot ask for a file of this machine.
    flags: ['-MULTI_STATEMENTS', '-LOCAL_FILES'],
    supportBigNumbers: true,
    dateStrings: true,
  });
  await once(connection, 'connect');
  connection.on('error', () => {});

  const version = String((await rowsOf(connection, 'SELECT VERSION() AS version'))[0]?.version);
  const timeout = /mariadb/i.test(version)
    ? `max_statement_time = ${timeoutMs / 1000}`
    : `max_execution_time = ${timeoutMs}`;
  await rowsOf(connection, `SET SESSION ${timeout}`);
  const readOnly = async (sql: string, values: unknown[], most?: number): Promise<unknown[]> => {
    // The session, not one transaction: some statements commit the transaction before they run.
    await rowsOf(connection, 'SET SESSION TRANSACTION READ ONLY');
    await rowsOf(connection, 'START TRANSACTION READ ONLY');
    return rowsOf(connection, sql, values, most);
  };

  return {
    version: async () => version,
    isSuperuser: async () =>
      /GRANT (ALL PRIVILEGES|[^"]*\b(SUPER|FILE)\b[^"]*) ON \*\.\*/.test(
        JSON.stringify(await rowsOf(connection, 'SHOW GRANTS')),
      ),
    schema: async (most) =>
      (await rowsOf(connection, `${COLUMNS} LIMIT ${most}`)).map(({ table, name, type }) => ({
        table: String(table),
        name: String(name),
        type: String(type),
      })),
    keys: async () => keysFrom(await rowsOf(connection, KEY_PARTS)),
    read: async (statement, most) => readOnly(checked(statement), statement.values, most),
    explain: async (statement) => readOnly(`EXPLAIN ${checked(statement)}`, statement.values),
    write: (statement) => rowsOf(connection, sqlOf(statement), statement.values),
    close: async () => connection.destroy(),
  };
};
