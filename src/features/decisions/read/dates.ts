import { fold, vocabulary } from './vocabulary.ts';

export interface FoundDate {
  text: string;
  /** In ISO form. There are two, the day-first one first, when the day and the month could be swapped. */
  readings: string[];
  /** Set when a date in figures can be read in only one order. */
  order?: 'dayFirst' | 'monthFirst';
}

const DATES = new RegExp(
  [
    /(?<y1>\d{4}) ?[-/.年년‑–] ?(?<m1>\d{1,2}|\p{L}{3,9}) ?[-/.月월‑–] ?(?<d1>\d{1,2})[日일]?/u,
    /(?<y6>\d{4}) (?<m6>\p{L}{3,10})\.? (?<d6>\d{1,2})/u,
    /(?<y2>(?:19|20)\d\d)(?<m2>\d\d)(?<d2>\d\d)/u,
    /(?<first>\d{1,2})(?<mark>[-/.])(?<second>\d{1,2})\k<mark>(?<y3>\d{4}|(?<!\.)\d\d)/u,
    /(?<d4>\d{1,2})(?:st|nd|rd|th|er|º|\.)?[ /-]?(?:of |de )?(?<m4>\p{L}{3,10})[.,]?[ /-]?(?:de )?(?<y4>\d{4})/u,
    /(?<!\p{L})(?<m5>\p{L}{3,10})\.?[ -](?<d5>\d{1,2})(?:st|nd|rd|th)?(?:, ?|[ -])(?<y5>\d{4})/u,
  ]
    .map(({ source }) => `(?<!\\d)${source}(?!\\d)`)
    .join('|'),
  'giu',
);

function monthOf(text: string): number {
  if (/^\d/.test(text)) return Number(text);
  const start = fold(text);
  const months = vocabulary().months.flatMap((names, index) =>
    names.some((name) => name.startsWith(start)) ? index + 1 : [],
  );
  return months.length === 1 ? (months[0] ?? 0) : 0;
}

/** Works in UTC only, so that a date is the same in every time zone. */
function iso(year: string, month: string, day: string): string[] {
  const fullYear = Number(year) + (year.length === 2 ? 2000 : 0);
  const date = new Date(Date.UTC(fullYear, monthOf(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === monthOf(month) - 1 && date.getUTCDate() === Number(day);
  return exists && fullYear > 1969 && fullYear < 2200 ? [date.toISOString().slice(0, 10)] : [];
}

function readDate(text: string, parts: Record<string, string | undefined>): FoundDate {
  const { y3 = '', first, second, mark } = parts;
  const part = (letter: string): string =>
    Object.entries(parts).find(([name, value]) => value && name.slice(0, -1) === letter)?.[1] ?? '';
  if (!first || !second) return { text, readings: iso(part('y'), part('m'), part('d')) };
  const dayFirst = iso(y3, second, first);
  const monthFirst = iso(y3, first, second);
  // Wherever dates are written with dots, the day comes first.
  if (dayFirst.length > 0 && (mark === '.' || monthFirst.length === 0))
    return { text, readings: dayFirst, order: 'dayFirst' };
  if (dayFirst.length === 0) return { text, readings: monthFirst, order: 'monthFirst' };
  return { text, readings: [...new Set([...dayFirst, ...monthFirst])] };
}

export function datesIn(text: string): FoundDate[] {
  if (!/\d\d/.test(text)) return [];
  return [...text.matchAll(DATES)]
    .map((match) => readDate(match[0], match.groups ?? {}))
    .filter(({ readings }) => readings.length > 0);
}

export function withoutDates(text: string): string {
  return datesIn(text).reduce((rest, date) => rest.replace(date.text, ''), text);
}
