import { escapeRegExp } from 'es-toolkit';
import { isStopWord, stemOf, wordsIn } from '../../core/words.ts';
import type { TechnologyInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';

/** One word of a question, with every spelling that answers to it. */
export interface Term {
  word: string;
  /** Each is a run of stems, since "PostgreSQL" reads as two words and "postgresql" as one. */
  spellings: string[][];
  /** Finds every text that may hold a spelling, far faster than stemming it. */
  hint: RegExp;
}

const MOST_TERMS = 24;
/** Nearly any question about a project can be put with these. */
const ASKING =
  /^(us(e|es|ed|ing)|work(s|ed)?|handl(e|es|ed)|happens?|implemented|defined|project|code(base)?|cho(ose|se|sen)|decided?)$/i;

export const stemsIn = (text: string): string[] => wordsIn(text).map(stemOf);

function termOf(word: string, names: readonly string[]): Term {
  const spellings = names.flatMap((name) => [stemsIn(name), stemsIn(name.toLowerCase())]);
  const distinct = [...new Map(spellings.map((stems) => [stems.join(' '), stems])).values()].filter(
    ({ length }) => length > 0,
  );
  // A stem can end in letters that its word lacks, as "dependenci" does.
  const starts = distinct.map(([stem = '']) => escapeRegExp(stem.length > 3 ? stem.replace(/[ie]$/, '') : stem));
  return { word, spellings: distinct, hint: new RegExp(starts.join('|'), 'i') };
}

/** A technology is found under any of its names, and a role such as "database" by what fills it in this project. */
export function termsOf(question: string, inUse: readonly TechnologyInUse[]): Term[] {
  const mentions = findMentions(question);
  const plain = mentions.reduce((text, mention) => text.replace(mention.text, ' '), question);
  const meant = wordsIn(plain).filter((word) => !isStopWord(word));
  const telling = meant.filter((word) => !ASKING.test(word));
  const words = telling.length + mentions.length > 0 ? telling : meant;
  const asked = new Set(words.map(stemOf));
  const filling = inUse
    .map(({ technology }) => technology)
    .filter(({ category, isWord }) => !isWord && stemsIn(category).every((stem) => asked.has(stem)));
  const terms = [
    ...mentions.map(({ text, technology }) => termOf(text, [text, technology.name, ...technology.aliases])),
    ...words.map((word) => termOf(word, [word])),
    // With more words than the role's, the question is about something else than what fills it.
    ...(asked.size <= 2 ? filling : []).map(({ name, aliases }) => termOf(name, [name, ...aliases])),
  ];
  return [...new Map(terms.map((term) => [term.spellings[0]?.join(' '), term])).values()].slice(0, MOST_TERMS);
}

/** How often the stems of a text hold the term. */
export function countIn(stems: readonly string[], { spellings }: Term): number {
  return stems.filter((_stem, at) => spellings.some((run) => run.every((stem, step) => stems[at + step] === stem)))
    .length;
}
