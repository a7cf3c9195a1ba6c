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

export function jsonSize(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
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
