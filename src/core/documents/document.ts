import * as z from 'zod';
import { type BylawError, invalidFile } from '../errors.ts';
import { didYouMean } from '../suggest.ts';
import { toLf } from '../syntax/lines.ts';

/** Parsed data that remembers where each value was written. */
export interface Document {
  file: string;
  value: unknown;
  /** The line of the value at `keys`, or of the nearest value above it that exists. */
  lineOf(keys: readonly PropertyKey[]): number;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** "rules[2].in" */
export function describeKeys(keys: readonly PropertyKey[]): string {
  return keys
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
}

/** The choice or the number that a text stands for, when a schema refuses only its spelling. */
function respelled(text: string, issue: z.core.$ZodIssue): unknown {
  const plain = text.trim().toLowerCase();
  if (issue.code === 'invalid_value') return issue.values.find((choice) => String(choice).toLowerCase() === plain);
  const wantsNumber = issue.code === 'invalid_type' && issue.expected === 'number';
  return wantsNumber && /^-?\d+(\.\d+)?$/.test(plain) ? Number(plain) : undefined;
}

/** People capitalise choices and quote numbers. */
function withUsualSpellings(value: unknown, issues: readonly z.core.$ZodIssue[]): unknown {
  const copy = structuredClone(value);
  for (const issue of issues) {
    const keys = issue.path.map(String);
    const [holder, text] = [valueAt(copy, keys.slice(0, -1)), valueAt(copy, keys)];
    if (typeof text === 'string' && keys.length > 0)
      Object.assign(holder as object, { [String(keys.at(-1))]: respelled(text, issue) ?? text });
  }
  return copy;
}

/** Zod's message, in the words of someone who wrote a file or a call. */
export function problemIn({ message }: z.core.$ZodIssue): string {
  return message
    .replace(/^Invalid (input|option): /, '')
    .replace(/received undefined$/, 'but it is missing')
    .replace(/received null$/, 'but it is empty');
}

/** Checks a document against a schema, and reports the first fault with its line. */
export function conform<Schema extends z.ZodType>(
  document: Document,
  schema: Schema,
  expected: string,
): z.output<Schema> {
  const asWritten = schema.safeParse(document.value);
  if (asWritten.success) return asWritten.data;
  const suggestions: string[] = [];
  const result = schema.safeParse(withUsualSpellings(document.value, asWritten.error.issues), {
    error: (issue) => {
      if (issue.code !== 'unrecognized_keys' || !(issue.inst instanceof z.ZodObject)) return undefined;
      const known = Object.keys(issue.inst.shape);
      suggestions.push(...didYouMean(issue.keys[0] ?? '', known));
      return `unknown key "${issue.keys[0]}"; the keys here are ${known.join(', ')}`;
    },
  });
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const keys = issue?.path ?? [];
  const isUnknownKey = issue?.code === 'unrecognized_keys';
  const line = document.lineOf(isUnknownKey ? [...keys, ...issue.keys.slice(0, 1)] : keys);
  const problem = `${describeKeys(keys) || 'the document'}: ${issue && problemIn(issue)}.`;
  throw invalidFile(document.file, line, problem, [...(isUnknownKey ? suggestions.slice(0, 1) : []), expected]);
}

/** The fault that pasting leaves, to report in place of a parser's account of what it led to. */
export function pastingFault(text: string, file: string, firstLine = 1): BylawError | undefined {
  const lines = toLf(text).split('\n');
  const fence = lines.findIndex((line) => line.trim() !== '');
  if (lines[fence]?.startsWith('```'))
    return invalidFile(file, firstLine + fence, 'the text is inside a Markdown code fence.', ['Remove the ``` lines.']);
  const spaced = lines.findIndex((line) => /^[ \t]*(?:-|[\w"'.-]+ ?[:=]?)?\u00a0/.test(line));
  if (spaced < 0) return undefined;
  return invalidFile(file, firstLine + spaced, 'a no-break space (U+00A0) stands where a space belongs.', [
    'Type the spaces of that line again. Text copied from a web page often has these.',
  ]);
}

/** Refuses a file that a later Bylaw wrote, before anything can misread or overwrite it. */
export function refuseNewerVersion(document: Document, supported: number): void {
  const version = isRecord(document.value) ? Number(document.value.version) : Number.NaN;
  if (!(version > supported)) return;
  const problem = `format version ${version} is newer than this Bylaw reads (${supported}).`;
  throw invalidFile(document.file, document.lineOf(['version']), problem, ['Upgrade Bylaw. The file was not changed.']);
}

/** The value at `keys`, in data of any shape. */
export function valueAt(value: unknown, keys: readonly string[]): unknown {
  return keys.reduce((inner, key) => {
    if (Array.isArray(inner)) return inner[Number(key)];
    return isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined;
  }, value);
}

/** The entries of the map at `keys`, or none if something else is there. */
export function entriesAt(value: unknown, keys: readonly string[]): [string, unknown][] {
  const map = valueAt(value, keys);
  return isRecord(map) ? Object.entries(map) : [];
}

/** The strings of the list at `keys`. One string counts as a list. */
export function stringsAt(value: unknown, keys: readonly string[]): string[] {
  return [valueAt(value, keys)].flat().filter((item) => typeof item === 'string');
}
