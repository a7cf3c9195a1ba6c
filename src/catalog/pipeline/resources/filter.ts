import { isRecord } from '../../../core/documents/document.ts';

type Test = (item: unknown) => boolean;

/** A word or a "quoted phrase", after an optional `field:` or `field=`. */
const TERM = /(?:([A-Za-z_]\w*)[:=])?(?:"([^"]*)"|(\S+))/g;

/** The texts, numbers and truth values in a value, at any depth, in lower case. */
function valuesIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(valuesIn);
  return value === undefined ? [] : [String(value).toLowerCase()];
}

/** Equal to the text or, if that ends with `*`, starting with the rest. */
function isLike(value: string, wanted: string): boolean {
  return wanted.endsWith('*') ? value.startsWith(wanted.slice(0, -1)) : value === wanted;
}

function testOf([term, name, phrase, word]: RegExpMatchArray, fields: readonly string[]): Test {
  const field = fields.find((candidate) => candidate.toLowerCase() === name?.toLowerCase());
  if (field === undefined) {
    const text = (name === undefined ? (phrase ?? term) : term).toLowerCase();
    return (item) => valuesIn(item).some((value) => value.includes(text));
  }
  const choices = phrase === undefined ? (word ?? '').toLowerCase().split(',') : [phrase.toLowerCase()];
  return (item) =>
    isRecord(item) && valuesIn(item[field]).some((value) => choices.some((wanted) => isLike(value, wanted)));
}

/** The items that meet every term of the filter, and a warning if it names a field that none of them has. */
export function filterItems(items: readonly unknown[], filter: string): { kept: unknown[]; warnings: string[] } {
  const fields = [...new Set(items.flatMap((item) => (isRecord(item) ? Object.keys(item) : [])))];
  const terms = [...filter.matchAll(TERM)];
  const tests = terms.map((term) => testOf(term, fields));
  const kept = items.filter((item) => tests.every((test) => test(item)));
  const unknown = terms.flatMap(([, name]) =>
    name === undefined || fields.some((field) => field.toLowerCase() === name.toLowerCase()) ? [] : name,
  );
  const isPuzzling = kept.length === 0 && items.length > 0 && unknown.length > 0;
  return { kept, warnings: isPuzzling ? [`No item has a field "${unknown[0]}". They have ${fields.join(', ')}.`] : [] };
}
