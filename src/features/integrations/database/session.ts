import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { readDataTable } from '../../../core/package.ts';

/** SQL text with its values, a Redis command, or a MongoDB command document. */
export interface Statement {
  query: unknown;
  values: unknown[];
}

export interface Column {
  table: string;
  name: string;
  type: string;
}

export const keySchema = z.object({
  table: z.string(),
  name: z.string(),
  kind: z.enum(['primary', 'foreign', 'unique', 'index']),
  columns: z.array(z.string()).describe('In order. A part of an index may be an expression.'),
  references: z.object({ table: z.string(), columns: z.array(z.string()) }).optional(),
  where: z.string().optional().describe('The condition of a partial index.'),
});
export type Key = z.output<typeof keySchema>;

/** One connection, for one call. Where a method takes `most`, it may stop after that many rows. */
export interface Session {
  version(): Promise<string>;
  /** Whether the account can do anything on the server. */
  isSuperuser(): Promise<boolean>;
  schema(most: number): Promise<Column[]>;
  /** The keys and the indexes. */
  keys(): Promise<Key[]>;
  read(statement: Statement, most: number): Promise<unknown[]>;
  explain(statement: Statement): Promise<unknown[]>;
  write(statement: Statement): Promise<unknown[]>;
  /** Ends the connection at once, whatever it is doing. Nothing that a read did is committed. */
  close(): Promise<void>;
}

export type Connect = (url: string, timeoutMs: number) => Promise<Session>;

const lists = z.record(
  z.enum(['postgresql', 'mysql', 'redis', 'mongodb']),
  z.partialRecord(z.enum(['starts', 'reads', 'refused']), z.array(z.string())),
);

export const readPolicy = lazy(() => lists.parse(readDataTable('outside/databases.yaml')));

export function notARead(reason: string): BylawError {
  return new BylawError('permission_denied', `Refused, because this action only reads: ${reason}.`, [
    'To change data, use the action "execute", which asks the person first.',
  ]);
}

export function sqlOf({ query }: Statement): string {
  if (typeof query === 'string' && !query.includes('\0')) return query;
  throw new BylawError('invalid_argument', 'parameters.query must be the text of one SQL statement.', [
    'Put any values in parameters.values.',
  ]);
}

/** Looks at the whole text, strings and comments too: reading SQL as the server does is a race that a guard loses. */
export function refuseWords(sql: string, patterns: readonly string[] = []): void {
  const found = new RegExp(`(?<![a-z_])(${patterns.join('|')})\\b`, 'i').exec(sql)?.[0];
  if (found)
    throw notARead(
      `${found} can act outside a read-only transaction. If it is only text here, pass it in parameters.values`,
    );
}
