import { planningWords } from './words.ts';

const PART = /(?:[\d.]+ ?(?:-|–|to) ?)?(\d+(?:\.\d+)?)[ -]?([a-z]+?)s?\b(?:,? (?:and )?)?/gy;
const LONGEST_DAYS = 36_500;

/** The calendar days in "2 weeks", "1.5 months" or "1w 3d". A range counts as its upper end. */
export function daysIn(duration: string): number | undefined {
  const text = duration.trim().toLowerCase();
  const parts = text.length <= 100 ? [...text.matchAll(PART)] : [];
  const days = parts.reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * Number(planningWords().units[unit]),
    0,
  );
  const isWhole = parts.length > 0 && parts.map(([whole]) => whole).join('') === text;
  return isWhole && days <= LONGEST_DAYS ? Math.ceil(days) : undefined;
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}
