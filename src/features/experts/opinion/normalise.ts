import { isRecord } from '../../../core/documents/document.ts';
import type { Answer } from '../../../core/model/model.ts';
import { proseOf, sentence } from './prose.ts';
import { isWordOf, type WordList } from './wording.ts';

export interface Advice {
  text: string;
  /** The function or class that it is about, as the model gave it. */
  subject?: string;
  line?: number;
}

export interface Opinion {
  review: string;
  advice: Advice[];
  rating?: number;
}

type Entry = [key: string, value: unknown];
type Names = ReadonlySet<string>;

const NUMBER_WORDS = ['zero', 'one', 'two', 'three', 'four', 'five'];
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
const RATING_LINE = /^[\s#*]*(?:overall )?(?:rating|score)\b[\s:*]*(.+)$/im;

/** 4, "4/5", "8 out of 10", "four", "★★★★☆" and `{score: 4}` are all 4. A bare 8 has no known scale. */
function ratingOf(value: unknown): number | undefined {
  if (isRecord(value))
    return ratingOf(Object.entries(value).find(([key]) => /^(overall|score|value|rating)/i.test(key))?.[1]);
  const text = (typeof value === 'number' || typeof value === 'string' ? String(value) : '')
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => (NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word))
    .replace(/^(?:[★⭐]\ufe0f?)+/u, (stars) => String(stars.match(/[★⭐]/gu)?.length));
  const [, given, scale] = /(-?\d+(?:\.\d+)?)(?:\s*(?:\/|out of|of)\s*(\d+))?/.exec(text) ?? [];
  const rating = Math.round((Number(given) * 5) / Number(scale ?? 5));
  return rating >= 1 && rating <= 5 ? rating : undefined;
}

/** Removes the entries whose keys are in a word list, and gives their values. */
function take(entries: Entry[], list: WordList, most = Infinity): unknown[] {
  const taken = entries.filter(([key]) => isWordOf(list, key)).slice(0, most);
  for (const entry of taken) entries.splice(entries.indexOf(entry), 1);
  return taken.map(([, value]) => value);
}

function adviceOf(item: unknown, names: Names): Advice {
  if (!isRecord(item)) return { text: proseOf(item, names).replace(BULLET, '') };
  const entries = Object.entries(item);
  const subject = proseOf(take(entries, 'subject', 1), names);
  const line = Number(/\d+/.exec(proseOf(take(entries, 'line', 1), names))?.[0]);
  const main = take(entries, 'advice').map((value) => sentence(proseOf(value, names)));
  const text = [...main, proseOf(Object.fromEntries(entries), names)].filter(Boolean).join(' ');
  return { text, subject: subject && !isWordOf('nowhere', subject) ? subject : undefined, line: line || undefined };
}

/** Suggestions come as a list, as one text of bullets, as a single one, or as a map from names to advice. */
function itemsOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flat();
  if (typeof value === 'string') return value.split(/\n(?=\s*(?:[-*•]|\d+[.)])\s)/);
  if (!isRecord(value)) return [];
  if (Object.keys(value).some((key) => isWordOf('advice', key))) return [value];
  return Object.entries(value).map(([key, item]) => (/^\d+$/.test(key) ? item : { [key]: item }));
}

function isReply(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && Object.keys(value).some((key) => isWordOf('review', key) || isWordOf('suggestions', key));
}

/** The reply inside any `{"response": ...}` or `[...]` around it. */
function unwrapped(value: unknown): unknown {
  const [only, ...others] = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return others.length === 0 && isReply(only) ? unwrapped(only) : value;
}

function fromJson(reply: Record<string, unknown>, names: Names): Opinion {
  const entries = Object.entries(reply);
  const [rating] = take(entries, 'rating', 1);
  const advice = take(entries, 'suggestions').flatMap(itemsOf);
  const main = take(entries, 'review');
  return {
    review: proseOf([...main, Object.fromEntries(entries)], names),
    advice: advice.map((item) => adviceOf(item, names)),
    rating: ratingOf(rating),
  };
}

function fromProse(text: string): Opinion {
  const lines = text.replace(RATING_LINE, '').split('\n');
  const isHeading = (line: string): boolean => isWordOf('suggestions', line.replace(/[#*:]/g, ''));
  return {
    review: lines
      .filter((line) => !BULLET.test(line) && !isHeading(line))
      .join('\n')
      .trim(),
    advice: lines.filter((line) => BULLET.test(line)).map((line) => ({ text: line.replace(BULLET, '') })),
    rating: ratingOf(RATING_LINE.exec(text)?.[1]),
  };
}

/** Plain text is a review only if it rates the code or names something in it, and is not the code over again. */
function isProseReview(text: string, names: Names): boolean {
  const words = text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [];
  const known = words.filter((word) => names.has(word));
  return RATING_LINE.test(text) || (known.some((word) => /.[A-Z_]/.test(word)) && known.length < words.length * 0.8);
}

/** What a model meant, whatever shape it sent, or nothing if it sent no review. `names` are the words of the code. */
export function normalise({ text, value }: Answer, names: Names): Opinion | undefined {
  const reply = unwrapped(value);
  if (isReply(reply)) return fromJson(reply, names);
  if (Array.isArray(reply)) return fromJson({ suggestions: reply.filter(isRecord) }, names);
  return isProseReview(text, names) && !text.startsWith('{') ? fromProse(text) : undefined;
}
