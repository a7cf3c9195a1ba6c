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

/** The technologies that prose names, in order. */
export function findMentions(prose: string): Mention[] {
  return [...prose.matchAll(anyName())]
    .flatMap(({ 0: text, index: start }) => {
      const technology = technologyNamed(text);
      return technology ? { technology, text, start, end: start + text.length } : [];
    })
    .filter((mention) => isMeant(mention, prose));
}
