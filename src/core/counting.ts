import { compareText, groupBy } from './strings.ts';

/** To one decimal, or null of nothing. */
export function percent(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((part * 1000) / whole) / 10 : null;
}

/** How many items have each key, with a zero for the others. */
export function tally<Key extends string>(keys: readonly Key[], found: readonly Key[]): Record<Key, number> {
  const counts = Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
  for (const key of found) counts[key]++;
  return counts;
}

/** How many items have each key that occurs, the most frequent first. */
export function countBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Record<string, number> {
  const groups = [...groupBy(items, keyOf)].sort(
    ([a, these], [b, those]) => those.length - these.length || compareText(a, b),
  );
  return Object.fromEntries(groups.map(([key, group]) => [key, group.length]));
}
