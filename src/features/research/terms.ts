import { escapeRegExp, uniqBy } from 'es-toolkit';
import { lettersOf, stemsIn, type Term, termsOf } from '../../core/search/terms.ts';
import { stemOf } from '../../core/words.ts';
import type { TechnologyInUse } from '../inventory/in-use.ts';
import { findMentions } from '../inventory/mentions.ts';

/** Nearly any question about a project can be put with these. */
const ASKING =
  /^(us(e|es|ed|ing)|work(s|ed)?|handl(e|es|ed)|happens?|implemented|defined|project|code(base)?|cho(ose|se|sen)|decided?)$/i;

/** "PostgreSQL" must be found whole, and not by "SQL". */
const termNamed = (word: string, names: readonly string[]): Term => ({
  word,
  spellings: names
    .map((name) => ({ stems: stemsIn(name.toLowerCase()), weight: 1 }))
    .filter(({ stems }) => stems.length > 0),
});

/** A technology is found under any of its names, and a role such as "database" by what fills it in this project. */
export function termsOfQuestion(question: string, inUse: readonly TechnologyInUse[] = []): Term[] {
  const mentions = findMentions(question);
  const meant = termsOf(mentions.reduce((text, mention) => text.replace(mention.text, ' '), question));
  const telling = meant.filter(({ word }) => !ASKING.test(word));
  const words = telling.length + mentions.length > 0 ? telling : meant;
  const asked = new Set(words.map(({ word }) => stemOf(word)));
  const filling = inUse
    .map(({ technology }) => technology)
    .filter(
      ({ category, isWord }) => !isWord && stemsIn(category.replaceAll('_', ' ')).every((stem) => asked.has(stem)),
    );
  const terms = [
    ...mentions.map(({ text, technology }) => termNamed(text, [text, technology.name, ...technology.aliases])),
    ...words,
    // With more words than the role's, the question is about something else than what fills it.
    ...(asked.size <= 2 ? filling : []).map(({ name, aliases }) => termNamed(name, [name, ...aliases])),
  ];
  return uniqBy(terms, ({ word }) => word.toLowerCase()).filter(({ spellings }) => spellings.length > 0);
}

/** Finds every text that may hold the term, far faster than stemming it. */
export function hintOf({ spellings }: Term): RegExp {
  const clues = spellings.map(({ stems }) => {
    const letters = stems.map((stem) => escapeRegExp(lettersOf(stem))).join('.{0,24}');
    // A short word is part of too many others.
    return letters.length > 3 ? letters : `(?<![a-z])${letters}`;
  });
  return new RegExp(clues.join('|'), 'i');
}
