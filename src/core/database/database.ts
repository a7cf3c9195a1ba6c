import { memoize } from 'es-toolkit';
import { lazy } from '../async.ts';
import { BylawError } from '../errors.ts';

/** Runs a statement, and gives its rows. Every failure is a `BylawError`. */
export type Query = <Row = never>(sql: string, values?: readonly unknown[]) => Promise<Row[]>;

export interface Database {
  query: Query;
  /** Runs `work` in a transaction that excludes any other with the same `lock`. It is durable once this resolves. */
  transaction<Result>(lock: string, work: (query: Query) => Promise<Result>): Promise<Result>;
}

/** The driver loads, and connects, with the first statement. */
const databaseAt = memoize((url: string): Database => {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new BylawError('invalid_argument', 'BYLAW_DATABASE_URL is not a PostgreSQL URL.', [
      'Set it to postgresql://USER:PASSWORD@HOST:5432/DATABASE, or unset it to keep memory in a file.',
    ]);
  }
  const open = lazy(async () => (await import('./postgresql.ts')).openPostgresql(url));
  return {
    query: async (sql, values) => (await open()).query(sql, values),
    transaction: async (lock, work) => (await open()).transaction(lock, work),
  };
});

/** The database in which replicas keep what they share, if the operator has named one. */
export function sharedDatabase(): Database | undefined {
  const url = process.env.BYLAW_DATABASE_URL?.trim();
  return url ? databaseAt(url) : undefined;
}
