import { LRUCache } from 'lru-cache';
import { BylawError } from '../../core/errors.ts';

interface PageRequest {
  limit?: number;
  cursor?: string;
  /** The most characters of JSON that the items may take. A page holds one item even if that is larger. */
  room: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
  nextCursor?: string;
}

/** From this length, counting a text's escapes is quicker than writing them. */
const LONG_TEXT = 1000;
const SHORT_ESCAPES = ['"', '\\', '\n', '\r', '\t'];
const OTHER_ESCAPE = /[^\t\n\r -\ud7ff\ue000-\uffff]/;

function textSize(text: string): number {
  if (OTHER_ESCAPE.test(text)) return JSON.stringify(text).length;
  let size = text.length + 2;
  for (const character of SHORT_ESCAPES) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) size++;
  }
  return size;
}

/** A tool that fits a text to the budget measures it, and then the pipeline does. */
const textSizes = new LRUCache<string, number>({
  max: 1,
  maxSize: 100_000,
  sizeCalculation: (size) => size,
  memoMethod: textSize,
});

export function jsonSize(value: unknown): number {
  if (typeof value !== 'string' || value.length < LONG_TEXT) return JSON.stringify(value)?.length ?? 0;
  return textSizes.memo(value);
}

export function cursorAt(offset: number): string {
  return Buffer.from(`offset:${offset}`).toString('base64url');
}

export function offsetOf(cursor: string | undefined): number {
  if (!cursor) return 0;
  const digits = /^offset:(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString())?.[1];
  if (digits !== undefined) return Number(digits);
  throw new BylawError('invalid_argument', 'The cursor is not one that Bylaw gave.', [
    'Pass the nextCursor of the previous result unchanged, or leave cursor out to start again.',
  ]);
}

/** How many items from `start` fit in `room` characters. */
export function countFitting(items: readonly unknown[], room: number, start = 0, most = Infinity): number {
  const available = Math.max(Math.min(items.length - start, most), 0);
  if (room === Infinity) return available;
  let used = 0;
  for (let count = 0; count < available; count++) {
    used += jsonSize(items[start + count]) + 1;
    if (used > room) return count;
  }
  return available;
}

export function pageOf<Item>(items: readonly Item[], { limit, cursor, room }: PageRequest): Page<Item> {
  const start = offsetOf(cursor);
  const end = start + Math.max(countFitting(items, room, start, limit), 1);
  return {
    items: items.slice(start, end),
    total: items.length,
    ...(end < items.length && { nextCursor: cursorAt(end) }),
  };
}

/** The room that a result's other fields leave for its page. When they are large too, they are shortened instead. */
export function roomBeside(rest: object, budget: number): number {
  return budget === Infinity ? budget : Math.max(budget - jsonSize(rest), budget / 3) - 500;
}
