import * as z from 'zod';
import { invalidFile } from '../errors.ts';
import { didYouMean } from '../suggest.ts';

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

/** Checks a document against a schema, and reports the first fault with its line. */
export function conform<Schema extends z.ZodType>(
  document: Document,
  schema: Schema,
  expected: string,
): z.output<Schema> {
  const suggestions: string[] = [];
  const result = schema.safeParse(document.value, {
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
  const problem = `${describeKeys(keys) || 'the document'}: ${issue?.message.replace(/^Invalid (input|option): /, '')}.`;
  throw invalidFile(document.file, line, problem, [...(isUnknownKey ? suggestions.slice(0, 1) : []), expected]);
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
