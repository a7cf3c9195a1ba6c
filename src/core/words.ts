import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';
import STOP_WORDS from '../../data/search/stop-words.json' with { type: 'json' };

/** A run of capitals, a word, or a number. Scripts without letter case give whole runs. */
const WORD = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{M}]+\p{N}*|\p{N}+|[\p{Lo}\p{Lm}\p{M}]+/gu;

const stopWords = new Set(STOP_WORDS.flatMap((line) => line.split(' ')));
/** Porter's stemmer parts "deploys" from "deployment", "expiry" from "expire", and "anonymise" from "anonymize". */
function stem(word: string): string {
  const porter = stemmer(word.replace(/(?<=\w{4})is(?=e[ds]?$|ing$|ations?$)/i, 'iz'));
  // It also writes "key" as "kei", which no search for letters would find.
  return porter.length > 4
    ? porter.replace(/[iy]$/, '')
    : porter.replace(/(?<=[aeou])i$/, word.includes('y') ? 'y' : 'i');
}
const stems = new LRUCache<string, string>({ max: 20_000, memoMethod: stem });

/** The words of prose or code. `retryCount` and `retry_count` each give two. */
export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** What the forms of an English word share, in lower case. */
export const stemOf = (word: string): string => stems.memo(word);

export const isStopWord = (word: string): boolean => stopWords.has(word.toLowerCase());
