import { lazy } from '../../core/async.ts';
import { allTechnologies, type Technology, technologyNamed } from './technologies.ts';

export interface Mention {
  technology: Technology;
  /** As written, and its offsets in the prose. */
  text: string;
  start: number;
  end: number;
}

/** Longest first, so that "React Native" is not read as React. */
const anyName = lazy(() => {
  const names = allTechnologies()
    .flatMap(({ name, aliases }) => [name, ...aliases])
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.+]/g, '\\$&').replace(/[ -]/g, '[\\s-]'));
  return new RegExp(`(?<![\\w@-]|\\w\\.)(?:${names.join('|')})(?![\\w+#]|\\.\\w)`, 'gi');
});

/** An everyday word names a technology in code quotes, or with a capital that the start of a sentence does not explain. */
function isMeant({ technology, text, start, end }: Mention, prose: string): boolean {
  if (!technology.isWord || text.toLowerCase() !== technology.name.toLowerCase()) return true;
  if (prose[start - 1] === '`') return true;
  if (text !== technology.name) return false;
  const startsSentence = /(^|[.!?\n])[\s*_#>-]*$/.test(prose.slice(Math.max(start - 8, 0), start));
  return (
    !startsSentence ||
    !/^ (?!(is|was|has|will|and|or|over|instead|rather|for|as|vs)\b)[a-z]/.test(prose.slice(end, end + 10))
  );
}

const INSTEAD = /^`?,? (instead of|rather than|in place of|over|(and )?not) `?$/;
const PHRASE_END = /^($|[.,;:)\r\n]| (for|in|because|since|as|everywhere|when)\b)/;

/** An everyday word also names a technology where it is set against a rival, as in "httpx instead of requests". */
function isContrasted(word: Mention, other: Mention | undefined, prose: string): boolean {
  if (other?.technology.category !== word.technology.category || !isMeant(other, prose)) return false;
  if (other.end <= word.start)
    return INSTEAD.test(prose.slice(other.end, word.start)) && PHRASE_END.test(prose.slice(word.end, word.end + 12));
  const [before, between] = [prose.slice(Math.max(word.start - 12, 0), word.start), prose.slice(word.end, other.start)];
  return /\breplac\w+ $/i.test(before)
    ? /^ (with|by) `?$/.test(between)
    : /\buse $/i.test(before) && INSTEAD.test(between);
}

/** The technologies that prose names, in order. */
export function findMentions(prose: string): Mention[] {
  return [...prose.matchAll(anyName())]
    .flatMap(({ 0: text, index: start }) => {
      const technology = technologyNamed(text);
      return technology ? { technology, text, start, end: start + text.length } : [];
    })
    .filter(
      (mention, index, all) =>
        isMeant(mention, prose) ||
        [all[index - 1], all[index + 1]].some((other) => isContrasted(mention, other, prose)),
    );
}
