import { plainText } from '../../../core/documents/prose.ts';
import { abbreviate, compareText } from '../../../core/strings.ts';
import type { Doubt, Field } from '../adr.ts';
import { datesIn, type FoundDate } from './dates.ts';
import type { Layout } from './layout.ts';
import { vocabulary } from './vocabulary.ts';

interface Dated extends FoundDate {
  field: Field;
}

function datesOf(fields: readonly Field[]): Dated[] {
  return fields.flatMap((field) =>
    datesIn(plainText(field.value))
      .slice(0, 1)
      .map((date) => ({ ...date, field })),
  );
}

/** A line of the header that is only a date, or an AsciiDoc revision such as "v1.0, 19.08.2020". */
function isDateLine({ text, field }: Dated): boolean {
  return /^(v?\d[\d.]*,|le|on|am)?[\s.,()]*$/i.test(plainText(field.value).replace(text, ''));
}

/** Where one date shows which way round its author writes them, the others follow it. */
function settleOrder(dates: readonly Dated[], all: readonly Dated[]): Dated[] {
  const orders = new Set(all.flatMap(({ order }) => order ?? []));
  if (orders.size !== 1) return [...dates];
  return dates.map((date) => ({
    ...date,
    readings: orders.has('dayFirst') ? date.readings.slice(0, 1) : date.readings.slice(-1),
  }));
}

function impossibleDates(fields: readonly Field[]): Doubt[] {
  return fields
    .filter(({ name, value }) => vocabulary().names.exactly(name) === 'date' && /\d[-/.]\d+[-/.]\d/.test(value))
    .map(({ value, line }) => ({
      kind: 'unclear-date',
      line,
      message: `"${abbreviate(value)}" is not a date. Write it as YYYY-MM-DD.`,
    }));
}

/** The date that the record states; else that of its first revision, its status, or its file name. */
export function readRecordDate(
  { fields, headerLines }: Layout,
  statusFields: readonly Field[],
  fileDate: string | null,
): { date: string | null; doubts: Doubt[] } {
  const named = (name: string): Dated[] =>
    datesOf(fields.filter((field) => vocabulary().names.exactly(field.name) === name));
  const stated = [...named('date'), ...datesOf(headerLines).filter(isDateLine)];
  const revisions = named('changelog');
  const others = [...named('otherDate'), ...datesOf(statusFields)];
  const all = [...stated, ...revisions, ...others];
  const byTime = settleOrder(revisions, all).sort((a, b) => compareText(a.readings[0] ?? '', b.readings[0] ?? ''));
  const [chosen] = settleOrder([...stated, ...byTime, ...others], all);
  if (!chosen) return { date: fileDate, doubts: impossibleDates(fields) };
  const { readings, text, field } = chosen;
  const date = readings.length === 1 ? readings[0] : readings.find((reading) => reading === fileDate);
  if (date) return { date, doubts: [] };
  const message = `The date "${text}" is ambiguous: it may be ${readings.join(' or ')}. Write it as YYYY-MM-DD.`;
  return { date: null, doubts: [{ kind: 'unclear-date', line: field.line, message }] };
}
