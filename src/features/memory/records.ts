import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { isRecord } from '../../core/documents/document.ts';
import { compareText } from '../../core/strings.ts';

export const MEMORY_VERSION = 1;

/** The id of every line in the reference server's format, which has none of its own. */
export const REFERENCE_ID = 'reference';

export const entitySchema = z.object({ name: z.string(), entityType: z.string(), observations: z.array(z.string()) });
export const relationSchema = z.object({ from: z.string(), to: z.string(), relationType: z.string() });

export type Entity = z.output<typeof entitySchema>;
export type Relation = z.output<typeof relationSchema>;

export interface GraphData {
  entities: Entity[];
  relations: Relation[];
}

/** A deletion lists the records that it undoes, so its effect depends on neither line order nor any clock. */
export type Change =
  | ({ type: 'entity' } & Entity)
  | { type: 'observations'; name: string; observations: string[] }
  | ({ type: 'relation' } & Relation)
  | { type: 'entity-deleted'; name: string; of: string[] }
  | { type: 'observations-deleted'; name: string; observations: string[]; of: string[] }
  | ({ type: 'relation-deleted'; of: string[] } & Relation);

export interface Stamp {
  id: string;
  /** An ISO time, which orders listings and dates the history. Empty for a line in the reference format. */
  at: string;
}

export type MemoryRecord = Change & Stamp;
export type RecordOf<Type extends Change['type']> = Extract<MemoryRecord, { type: Type }>;

const FIELDS = new Map<unknown, { texts: string[]; lists: string[] }>([
  ['entity', { texts: ['name', 'entityType'], lists: ['observations'] }],
  ['observations', { texts: ['name'], lists: ['observations'] }],
  ['relation', { texts: ['from', 'to', 'relationType'], lists: [] }],
  ['entity-deleted', { texts: ['name'], lists: ['of'] }],
  ['observations-deleted', { texts: ['name'], lists: ['observations', 'of'] }],
  ['relation-deleted', { texts: ['from', 'to', 'relationType'], lists: ['of'] }],
]);

const isText = (value: unknown): value is string => typeof value === 'string';

/** The record that a parsed line holds, or what is wrong with it. A schema library would double the time to load. */
export function toRecord(value: unknown): MemoryRecord | string {
  const fields = isRecord(value) && FIELDS.get(value.type);
  if (!fields) return 'it is not an entity, a relation or a change to one';
  if (value.type === 'entity') value.observations ??= [];
  const notText = fields.texts.find((field) => !isText(value[field]));
  if (notText) return `"${notText}" is not text`;
  const notList = fields.lists.find((field) => !Array.isArray(value[field]) || !value[field].every(isText));
  if (notList) return `"${notList}" is not a list of texts`;
  if (value.v === undefined || !isText(value.id)) value.id = REFERENCE_ID;
  if (!isText(value.at)) value.at = '';
  return value as unknown as MemoryRecord;
}

export function toLine(record: MemoryRecord): string {
  return JSON.stringify({ ...record, v: MEMORY_VERSION });
}

let lastTime = 0;

/** Gives changes their ids and a time, which sort after all that this process made and after `notBefore`, whatever the clock says. */
export function stamp(changes: readonly Change[], notBefore = ''): MemoryRecord[] {
  lastTime = Math.max(Date.now(), lastTime + 1, (Date.parse(notBefore) || 0) + 1);
  const at = new Date(lastTime).toISOString();
  const batch = randomBytes(6).toString('hex');
  return changes.map((change, index) => ({ ...change, id: `${batch}-${index}`, at }));
}

export function isAfter({ at }: Stamp, time: Date): boolean {
  return Date.parse(at) > time.getTime();
}

export function oldestFirst(a: Stamp, b: Stamp): number {
  return compareText(a.at, b.at) || a.id.length - b.id.length || compareText(a.id, b.id);
}

export function relationKey({ from, to, relationType }: Relation): string {
  return JSON.stringify([from, to, relationType]);
}
