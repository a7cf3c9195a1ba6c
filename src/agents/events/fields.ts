import { orElse } from '../../core/errors.ts';

export type Fields = Readonly<Record<string, unknown>>;

/** An object, also from its JSON text, as some clients send a tool's arguments. Anything else has no fields. */
export function fieldsOf(value: unknown): Fields {
  const parsed: unknown = typeof value === 'string' ? orElse(() => JSON.parse(value.trim()), undefined) : value;
  return typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed) ? (parsed as Fields) : {};
}

/** The text under the first of the names that clients have for one thing. */
export function textIn(fields: Fields, ...keys: string[]): string | undefined {
  return keys.map((key) => fields[key]).find((value) => typeof value === 'string');
}
