import type * as z from 'zod';
import { isRecord } from '../../core/documents/document.ts';
import { wholeCharacters } from '../../core/strings.ts';
import type { omissionSchema } from '../schemas.ts';
import { countFitting, jsonSize } from './paging.ts';

export type Omission = z.infer<typeof omissionSchema>;

/** What a result may take over MCP. The promise is 30,000 characters; the rest is for notes on what was left out. */
export const MCP_BUDGET = 27_000;
/** What a result takes unless the call gives a `limit`. The promise is 8,000 characters. */
export const LEAN_BUDGET = 7400;

/** Past this many fields, an object is a map of entries rather than a fixed shape, and entries may be dropped. */
const MOST_FIXED_FIELDS = 40;
/** A value this small is kept whole, however tight the room. */
const SMALL = 200;

/** The longest start of `text` whose JSON fits in `room`. */
export function fitText(text: string, room: number): string {
  let kept = wholeCharacters(text, room);
  while (jsonSize(kept) > room && kept !== '') {
    kept = wholeCharacters(kept, Math.floor((kept.length * room) / jsonSize(kept)) - 1);
  }
  return kept;
}

/** Small fields stay whole, and large ones share what is left equally. */
function fitFields(record: Record<string, unknown>, room: number, path: string[], omitted: Omission[]): object {
  const fields = Object.entries(record)
    .map(([key, value]) => ({ key, value, size: jsonSize(value) }))
    .sort((a, b) => a.size - b.size);
  const fitted = { ...record };
  let left = room - fields.reduce((sum, { key }) => sum + key.length + 4, 2);
  fields.forEach(({ key, value }, index) => {
    fitted[key] = fitValue(value, Math.floor(left / (fields.length - index)), [...path, key], omitted);
    left -= jsonSize(fitted[key]);
  });
  return fitted;
}

function fitValue(value: unknown, room: number, path: string[], omitted: Omission[]): unknown {
  if (jsonSize(value) <= Math.max(room, SMALL)) return value;
  const note = (kept: number, total: number): void => {
    if (kept < total) omitted.push({ field: path.join('.'), kept, total });
  };
  if (typeof value === 'string') {
    const text = fitText(value, Math.max(room, SMALL));
    note(text.length, value.length);
    return text;
  }
  if (Array.isArray(value)) {
    const count = countFitting(value, room - 2);
    note(Math.max(count, 1), value.length);
    return count > 0 ? value.slice(0, count) : [fitValue(value[0], room - 2, [...path, '0'], omitted)];
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value);
  if (entries.length <= MOST_FIXED_FIELDS) return fitFields(value, room, path, omitted);
  const count = countFitting(entries, room);
  note(count, entries.length);
  return Object.fromEntries(entries.slice(0, count));
}

/**
 * Shortens the largest lists and texts of a result until it fits, and says which. The shape stays the same.
 * The field `page` stays whole if it can, since its cursor goes on from its end.
 */
export function shorten(
  result: Record<string, unknown>,
  budget: number,
  page = '',
): { kept: object; omitted: Omission[] } {
  const omitted: Omission[] = [];
  const size = Object.entries(result).reduce((sum, [key, value]) => sum + key.length + 4 + jsonSize(value), 1);
  if (size <= budget) return { kept: result, omitted };
  const { [page]: items, ...rest } = result;
  const room = budget - jsonSize(items);
  if (room < budget / 2) return { kept: fitFields(result, budget, [], omitted), omitted };
  return { kept: { ...result, ...fitFields(rest, room, [], omitted) }, omitted };
}
