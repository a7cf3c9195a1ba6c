export function sha256(content: string | Uint8Array): string {
  // Loaded here, since a hook that only asks the resident never needs it.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}

/** "1 file", "2 files". */
export function plural(count: number, one: string, many = `${one}s`): string {
  // The first use of a locale takes as long as reading hundreds of files.
  const digits = Number.isInteger(count) && count < 1000 ? count : count.toLocaleString('en-US');
  return `${digits} ${count === 1 ? one : many}`;
}

/** Shortens text for a message, and shows that it did. */
export function abbreviate(text: string, length = 80): string {
  return text.length <= length ? text : `${wholeCharacters(text, length - 1)}…`;
}

/** At most `length` UTF-16 units from the start, without cutting a surrogate pair in two. */
export function wholeCharacters(text: string, length: number): string {
  const start = text.slice(0, length);
  return /[\ud800-\udbff]/.test(start.slice(-1)) ? start.slice(0, -1) : start;
}

/** Text as one part of a URI. Half a surrogate pair, on which `encodeURIComponent` throws, becomes U+FFFD. */
export function uriPart(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\ufffd'));
}

/** Orders by code unit, so that output is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A Markdown code block whose fence is longer than any run of backticks in the code. */
export function codeBlock(code: string, language = ''): string {
  const longestRun = (code.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

/** `Map.groupBy`, which Node 20 lacks. That of es-toolkit gives an object, which reorders numbers and takes no other keys. */
export { group as groupBy } from 'd3-array';

/** Control and direction characters, which can make text that a person is shown read as something else. */
export const DISGUISES = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** A project's text must not move the cursor, recolour the terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(DISGUISES, '\ufffd');
}

/** The local date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .toLowerCase();
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
