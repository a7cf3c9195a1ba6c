import { isRecord } from '../../../core/documents/document.ts';

/** "cleanCodePrinciples" as "Clean code principles". A key that is a name in the code stays as it is. */
function heading(key: string, names: ReadonlySet<string>): string {
  if (names.has(key) && /[a-z][A-Z]|_/.test(key)) return key;
  const words = key.replace(/([a-z\d])([A-Z])(?=[a-z])/g, (_, end, start) => `${end} ${start.toLowerCase()}`);
  return words.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
}

export function sentence(text: string): string {
  return /[\p{L}\d)'"]$|[^`]`$/u.test(text) ? `${text}.` : text;
}

/** Any JSON value as lines of text, with every key and every value kept. */
export function proseOf(value: unknown, names: ReadonlySet<string>): string {
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) {
    return value
      .map((item) => proseOf(item, names))
      .filter(Boolean)
      .join('\n');
  }
  if (!isRecord(value)) return String(value).trim();
  const lines = Object.entries(value).flatMap(([key, item]) => {
    const text = proseOf(item, names);
    if (text === '') return [];
    const isNested = isRecord(item) || text.includes('\n');
    return `${heading(key, names)}:${isNested ? `\n${text.replace(/^/gm, '  ')}` : ` ${sentence(text)}`}`;
  });
  return lines.join('\n');
}

/** Whether text says anything: it has words, and is not one phrase over and over. */
export function isMeaningful(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const phrases = new Set(words.map((word, index) => `${word} ${words[index + 1]} ${words[index + 2]}`));
  return words.length > 0 && phrases.size > words.length / 3;
}
