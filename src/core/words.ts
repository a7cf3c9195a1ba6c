import { LRUCache } from 'lru-cache';
import { stemmer } from 'stemmer';
import { lazy } from './async.ts';
import { readDataWords } from './package.ts';

/** A run of capitals, a word, or a number. Scripts without letter case give whole runs. */
const WORD = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{M}]+\p{N}*|\p{N}+|[\p{Lo}\p{Lm}\p{M}]+/gu;

const stopWords = lazy(() => new Set(readDataWords('stop-words.txt')));
const stems = new LRUCache<string, string>({ max: 20_000, memoMethod: (word) => stemmer(word) });

/** The words of prose or code. `retryCount` and `retry_count` each give two. */
export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** What the forms of an English word share, in lower case. */
export const stemOf = (word: string): string => stems.memo(word);

export const isStopWord = (word: string): boolean => stopWords().has(word.toLowerCase());
