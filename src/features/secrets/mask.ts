import { memoize } from 'es-toolkit';
import { isRecord } from '../../core/documents/document.ts';
import { snakeCase } from '../../core/strings.ts';
import { replaceSpans } from '../../core/syntax/lines.ts';
import { withRepeats } from './repeats.ts';
import { loadScanner, type Scanner, scanSecrets } from './scan/scan.ts';
import type { Secret } from './secret.ts';

export const MASKING_STRATEGIES = ['full', 'partial', 'placeholder', 'environment'] as const;
export type MaskingStrategy = (typeof MASKING_STRATEGIES)[number];

/** `partial` shows the start of a value only if far more stays hidden. */
const SHORTEST_PARTIAL = 16;

/** Whatever `maskOf` gives, without the start that `partial` shows. */
export const MASK_SHAPE = /\[REDACTED\]|\*{8}|<[A-Z\d_]{1,99}>|\$\{[A-Z\d_]{1,99}\}/g;

/** What stands for a secret. The scanner takes none of these for a secret, so masking twice changes nothing. */
export function maskOf(value: string, { type, name }: Secret, strategy: MaskingStrategy): string {
  const variable = (words: string): string => snakeCase(words).toUpperCase().replace(/\W+/g, '_');
  switch (strategy) {
    case 'full':
      return '[REDACTED]';
    case 'partial':
      return `${value.length >= SHORTEST_PARTIAL ? (/^\w{0,4}/.exec(value)?.[0] ?? '') : ''}********`;
    case 'placeholder':
      return `<${variable(type)}>`;
    case 'environment':
      return `\${${variable(name ?? type)}}`;
  }
}

/** Masks the given secrets and their repeats. Line ends inside a secret stay, so every line keeps its number. */
export function applyMasks(text: string, secrets: readonly Secret[], strategy: MaskingStrategy = 'full'): string {
  if (secrets.length === 0) return text;
  return replaceSpans(
    text,
    withRepeats(text, secrets),
    (value, secret) => maskOf(value, secret, strategy) + value.replace(/[^\r\n]+/g, ''),
  );
}

/** The text with a mask in place of each secret, and nothing else changed. */
export async function maskSecrets(text: string, strategy?: MaskingStrategy): Promise<string> {
  return applyMasks(text, await scanSecrets(text), strategy);
}

/** Maps the strings of a JSON value, keys included. `field` is the key that a string stands under; a key has none. */
export function mapStrings<Value>(value: Value, map: (text: string, field?: string) => string, field = ''): Value {
  if (typeof value === 'string') return map(value, field) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map, field)) as Value;
  if (!isRecord(value) || value instanceof Date) return value;
  const entries = Object.entries(value).map(([key, item]) => [map(key), mapStrings(item, map, key)]);
  return Object.fromEntries(entries);
}

/** The secrets of a string in a JSON value, where its key may be what gives it away. */
export function secretsOfField(scan: Scanner, text: string, field = ''): Secret[] {
  const lead = `${field}="`;
  const named = /pass|pwd|secret|token|key|auth|credential/i.test(field) && !/["\r\n]/.test(text);
  if (!named) return scan(text);
  return scan(`${lead}${text}"`)
    .filter(({ start }) => start >= lead.length)
    .map((secret) => ({ ...secret, start: secret.start - lead.length, end: secret.end - lead.length }));
}

/** `maskSecrets` for every string of a JSON value. The shape stays the same. */
export async function maskSecretsIn<Value>(value: Value): Promise<Value> {
  // The entries of a list repeat their keys, and often their values.
  const scan = memoize(await loadScanner());
  return mapStrings(value, (text, field) => applyMasks(text, secretsOfField(scan, text, field)));
}
