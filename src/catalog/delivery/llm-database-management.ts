import { partition } from 'es-toolkit';
import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import {
  connectionUrl,
  DATABASES,
  type Database,
  withSession,
} from '../../features/integrations/database/connection.ts';
import { draftQuery } from '../../features/integrations/database/drafting.ts';
import { type Column, type Key, keySchema } from '../../features/integrations/database/session.ts';
import type { Call } from '../call.ts';
import { defineTool } from '../tool.ts';

const MOST_COLUMNS = 5000;

const querySchema = z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())]);

const parametersSchema = z.strictObject({
  query: querySchema.optional().describe('One SQL statement, a Redis command, or a MongoDB command document.'),
  sql: z.string().optional().describe('The same as query.'),
  command: querySchema.optional().describe('The same as query.'),
  values: z.array(z.unknown()).default([]).describe("Values for the statement's placeholders."),
  limit: z.int().min(1).max(10_000).default(100).describe('The most rows.'),
});

/** Rows hold dates, buffers and big integers, which must become plain JSON. */
function asJson(rows: unknown[]): unknown[] {
  return JSON.parse(
    JSON.stringify(rows, (_key, value: unknown) => (typeof value === 'bigint' ? String(value) : value)),
  );
}

function schemaOf(database: Database, call: Call): Promise<{ columns: Column[]; keys: Key[] }> {
  return withSession(database, call, async (session) => ({
    columns: await session.schema(MOST_COLUMNS + 1),
    keys: await session.keys(),
  }));
}

async function queryFrom(database: Database, instructions: string | undefined, call: Call): Promise<string> {
  if (!instructions?.trim()) {
    throw new BylawError('invalid_argument', 'This action needs a statement in parameters.query.', [
      'For "query" and "explain", llmInstructions may say what to find instead.',
    ]);
  }
  return draftQuery(call.workspace, database, await schemaOf(database, call), instructions, call);
}

export const llmDatabaseManagement = defineTool({
  name: 'llm_database_management',
  title: 'Query a database',
  description:
    'Check, describe, query or explain a PostgreSQL, MySQL, MariaDB, Redis or MongoDB database. It only reads, unless the person confirms an "execute".',
  input: {
    database: z.enum(DATABASES),
    action: z.enum(['health', 'schema', 'query', 'explain', 'execute']),
    parameters: parametersSchema.prefault({}),
    llmInstructions: z
      .string()
      .max(4000)
      .optional()
      .describe('What to find, in words, for the model to turn into a query.'),
  },
  ignored: ['researchFirst', 'adrDirectory'],
  output: {
    ran: z.boolean(),
    reason: z.string().optional().describe('Why it did not run.'),
    version: z.string().optional(),
    query: z.unknown().optional(),
    rows: z.array(z.unknown()).optional(),
    keys: z.array(keySchema).optional().describe('For schema: the primary and foreign keys.'),
    indexes: z.array(keySchema).optional(),
    truncated: z.boolean().optional().describe('There are more rows than the limit.'),
  },
  effects: ['write', 'network'],
  writesNoFiles: true,
  effectsOf: ({ action }) => (action === 'execute' ? ['write', 'network'] : ['network']),
  async run({ database, action, parameters: { values, limit, ...given }, llmInstructions }, call) {
    connectionUrl(database);
    if (action === 'health')
      return { ran: true, version: await withSession(database, call, (session) => session.version()) };
    const shown = (rows: unknown[], most: number): { ran: true; rows: unknown[]; truncated: boolean } => ({
      ran: true,
      rows: asJson(rows.slice(0, most)),
      truncated: rows.length > most,
    });
    if (action === 'schema') {
      const { columns, keys: all } = await schemaOf(database, call);
      const [keys, indexes] = partition(all, ({ kind }) => kind === 'primary' || kind === 'foreign');
      return { ...shown(columns, MOST_COLUMNS), keys, indexes };
    }

    const query =
      given.query ??
      given.sql ??
      given.command ??
      (await queryFrom(database, action === 'execute' ? undefined : llmInstructions, call));
    const statement = { query, values };
    if (action === 'execute') {
      const details = `${typeof query === 'string' ? query : JSON.stringify(query)}${values.length > 0 ? `\nValues: ${JSON.stringify(values)}` : ''}`;
      const { confirmed, reason } = await call.confirm({
        action: `Change the ${database} database`,
        details,
        impact: 'high',
      });
      if (!confirmed) return { ran: false, reason, query };
    }
    const method = ({ query: 'read', explain: 'explain', execute: 'write' } as const)[action];
    const rows = await withSession(database, call, (session) => session[method](statement, limit + 1)).catch(
      (error: unknown) => {
        // A query that the model wrote is shown also when it fails.
        throw error instanceof BylawError
          ? new BylawError(error.type, error.message, error.suggestions, { ...error.details, query })
          : error;
      },
    );
    return { query, ...shown(rows, limit) };
  },
});
