import * as z from 'zod';
import type { Control } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import { openModel } from '../../../core/model/model.ts';
import { readData } from '../../../core/package.ts';
import { groupBy, wholeCharacters } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { projectMasker } from '../../secrets/project-scanner.ts';
import type { Database } from './connection.ts';
import type { Column, Key } from './session.ts';

const draftSchema = z.object({ query: z.string() });

/** Has the model write a query from words. It sees the schema and never any data, and its query gets no more trust than a caller's. */
export async function draftQuery(
  workspace: Workspace,
  database: Database,
  { columns, keys }: { columns: readonly Column[]; keys: readonly Key[] },
  request: string,
  control: Control,
): Promise<string> {
  const model = await openModel({ mask: projectMasker(workspace, control), signal: control.signal });
  const joins = keys.flatMap(({ table, columns: own, references: other }) =>
    other ? `${table}(${own.join(', ')}) references ${other.table}(${other.columns.join(', ')})` : [],
  );
  const tables = [...groupBy(columns, ({ table }) => table)]
    .map(([table, own]) => `${table}(${own.map(({ name, type }) => `${name} ${type}`).join(', ')})`)
    .concat(joins)
    .join('\n');
  const shown = wholeCharacters(tables, Math.floor(model.room / 2));
  if (shown !== tables) control.warn?.('The schema is too large for the model, which saw only its start.');
  const { value } = await model.ask({
    instructions: readData('outside/query-instructions.md'),
    prompt: `Database: ${database}\n\nSchema:\n${shown}\n\nRequest: ${request}`,
    schema: draftSchema,
  });
  const query = draftSchema.safeParse(value).data?.query.trim();
  if (query) return query;
  throw new BylawError('unavailable', `${model.name} did not answer with a query.`, [
    'Write the query yourself, in parameters.query.',
  ]);
}
