import { isRecord } from '../../core/documents/document.ts';

const MOST_ITEMS = 10;
const MOST_VALUES = 60;
/** Far more than is kept, so that the scanner sees the whole of any secret that starts in the kept part. */
const SCANNED_LENGTH = 8000;
const MOST_SCANNED = 4 * SCANNED_LENGTH;

/** The start of a value of any size, at a cost that does not depend on that size. */
export function preview(value: unknown, left = { values: MOST_VALUES, characters: MOST_SCANNED }): unknown {
  if (--left.values < 0 || left.characters < 0) return '…';
  if (typeof value === 'string') {
    left.characters -= Math.min(value.length, SCANNED_LENGTH);
    if (value.length <= SCANNED_LENGTH) return value;
    // Half a token would not be recognised, so the cut falls between words.
    const start = value.slice(0, SCANNED_LENGTH);
    return `${start.slice(0, Math.max(start.lastIndexOf(' '), start.lastIndexOf('\n'), 0))}…`;
  }
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS).map((item) => preview(item, left));
    return value.length > MOST_ITEMS ? [...items, `… ${value.length - MOST_ITEMS} more`] : items;
  }
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).slice(0, Math.min(left.values, MOST_VALUES));
  return Object.fromEntries(
    entries.map(([key, item]) => [String(preview(key, { ...left, values: 1 })), preview(item, left)]),
  );
}

/** A result's numbers, verdicts and one-line texts, and the length of each list. Never the content of a file. */
export function outcomeOf(result: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(result).flatMap(([key, value]) => {
    if (Array.isArray(value)) return [[key, value.length]];
    if (typeof value !== 'string') return typeof value === 'object' ? [] : [[key, value]];
    return value.length <= 300 && !value.includes('\n') && !/content|code|text/i.test(key) ? [[key, value]] : [];
  });
  return Object.fromEntries(entries.slice(0, 2 * MOST_ITEMS));
}
