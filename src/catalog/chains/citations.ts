import { isRecord, valueAt } from '../../core/documents/document.ts';
import { BylawError } from '../../core/errors.ts';

export interface Citation {
  text: string;
  step: string;
  keys: string[];
}

/** Only a whole value is a citation, so that `$el.text` inside a piece of code stays code. */
const CITATION = /^\$([A-Za-z_][\w-]*|\d+(?=\.[A-Za-z_]))((?:\.[\w*-]+|\[(?:\d+|\*)\])+)$/;

function parse(text: string): Citation | undefined {
  const [, step, path] = CITATION.exec(text) ?? [];
  return step === undefined ? undefined : { text, step, keys: path?.match(/[\w*-]+/g) ?? [] };
}

/** The value with each citation in it replaced. `$$a.b` stands for the text `$a.b`. */
export function replaceCitations(value: unknown, replace: (citation: Citation) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => replaceCitations(item, replace));
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, replaceCitations(item, replace)]));
  if (typeof value !== 'string') return value;
  if (value.startsWith('$$') && parse(value.slice(1))) return value.slice(1);
  const citation = parse(value);
  return citation ? replace(citation) : value;
}

export function citationsIn(value: unknown): Citation[] {
  const found: Citation[] = [];
  replaceCitations(value, (citation) => found.push(citation));
  return found;
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isRecord(value) ? `an object with ${Object.keys(value).join(', ')}` : `a ${typeof value}`;
}

/** What a citation names in a result. The key `*` takes the rest from every item of a list. */
export function follow(value: unknown, citation: Citation, keys: readonly string[] = citation.keys): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  if (key === '*' && Array.isArray(value)) return value.map((item) => follow(item, citation, rest));
  const next = key === 'length' && Array.isArray(value) ? value.length : valueAt(value, [key]);
  if (next !== undefined) return follow(next, citation, rest);
  throw new BylawError(
    'invalid_argument',
    `${citation.text} leads nowhere: there is no "${key}" in ${describe(value)}.`,
    [`Run step "${citation.step}" alone to see its result.`],
  );
}
