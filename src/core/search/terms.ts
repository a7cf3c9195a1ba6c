import { memoize, uniq, uniqBy } from 'es-toolkit';
import SYNONYMS from '../../../data/search/synonyms.json' with { type: 'json' };
import { isStopWord, stemOf, wordsIn } from '../words.ts';

/** One way to say a word. A text must hold all of its stems. */
export interface Spelling {
  stems: string[];
  /** 1 for the word itself. */
  weight: number;
}

/** One word of a query, with every spelling that answers to it. */
export interface Term {
  word: string;
  spellings: Spelling[];
}

const TOKEN = /[\p{L}\p{N}\p{M}_]+/gu;
const MOST_TERMS = 32;
/** Anything longer is data, such as a hash or base64. */
const LONGEST_TOKEN = 64;
const SYNONYM_WEIGHT = 0.7;

const tokensIn = (text: string): string[] => (text.match(TOKEN) ?? []).filter(({ length }) => length <= LONGEST_TOKEN);
const wholeOf = (parts: readonly string[]): string => stemOf(parts.join('').toLowerCase());
const telling = (words: readonly string[]): string[] => words.filter((word) => !isStopWord(word));

/** What a text is found by. An identifier counts whole and in parts: `retryCount` is also "retry" and "count". */
export function stemsIn(text: string): string[] {
  const stems: string[] = [];
  for (const token of tokensIn(text)) {
    const parts = wordsIn(token);
    if (parts.length > 1) stems.push(wholeOf(parts));
    for (const part of parts) if (!isStopWord(part)) stems.push(stemOf(part));
  }
  return stems;
}

/** Each phrase of `data/search/synonyms.json`, as the stems of all its words, with the others on its line. */
const phrases = memoize(() =>
  SYNONYMS.flatMap((line) => {
    const same = line.split(', ').map((phrase) => wordsIn(phrase));
    // Without its stop word, "log in" would be found by "log".
    const findable = same.filter((words) => telling(words).length >= Math.min(words.length, 2));
    const spellings = findable.map((words) => ({ stems: telling(words).map(stemOf), weight: SYNONYM_WEIGHT }));
    return same.map((words) => ({ run: words.map(stemOf), spellings }));
  }),
);

/** The words of a query, but for stop words. A synonym of a phrase answers to each of its words. */
export function termsOf(query: string): Term[] {
  const words = tokensIn(query)
    .slice(0, MOST_TERMS * 4)
    .flatMap((token) => {
      const parts = wordsIn(token);
      const whole = parts.length > 1 ? [{ stems: [wholeOf(parts)], weight: 1 }] : [];
      return parts.map((word) => ({ word, spellings: [{ stems: [stemOf(word)], weight: 1 }, ...whole] }));
    });
  const stems = words.map(({ word }) => stemOf(word));
  for (const { run, spellings } of phrases()) {
    const start = stems.findIndex((_stem, at) => run.every((stem, step) => stems[at + step] === stem));
    for (const term of start < 0 ? [] : words.slice(start, start + run.length)) term.spellings.push(...spellings);
  }
  const terms = uniqBy(
    words.filter(({ word }) => !isStopWord(word)),
    ({ word }) => stemOf(word),
  );
  return terms
    .slice(0, MOST_TERMS)
    .map(({ word, spellings }) => ({ word, spellings: uniqBy(spellings, ({ stems }) => stems.join(' ')) }));
}

/** What may have been meant by a word that is found nowhere: the word with two neighbouring letters swapped. */
export function slipsOf(word: string): Spelling[] {
  if (!/^\p{L}{5,20}$/u.test(word)) return [];
  const swapped = [...word.slice(1)].map((letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2));
  return uniq(swapped.map(stemOf)).map((stem) => ({ stems: [stem], weight: 0.9 }));
}

/** Letters that every word with this stem holds. Looking for them is far quicker than stemming a text. */
export function lettersOf(stem: string): string {
  // A stem can end in letters that its word lacks, as "copi" does.
  return stem.length > 3 ? stem.replace(/(iz|[ie])$/, '') : stem;
}

/** Whether some stems hold the term. */
export function holds(stems: ReadonlySet<string>, { spellings }: Term): boolean {
  return spellings.some((spelling) => spelling.stems.every((stem) => stems.has(stem)));
}
