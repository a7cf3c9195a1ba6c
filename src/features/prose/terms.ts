import { findMentions } from '../inventory/mentions.ts';
import { type Technology, technologyNamed } from '../inventory/technologies.ts';
import { phrase, verbAt } from './lexicon.ts';

/** Something that a sentence names: a known technology, or whatever is in quotes or looks like code or a path. */
export interface Term {
  text: string;
  /** How it was told from the words around it. */
  form: 'code' | 'quoted' | 'name';
  technology?: Technology;
}

/** Text in which each term is replaced by its place in `terms`, as `⟦0⟧`, so that no grammar looks inside one. */
export interface Marked {
  text: string;
  terms: Term[];
}

const TERM = new RegExp(
  [
    /`(?<code>(?:\\`|[^`])+)`/,
    /(?<![\w'])["“'‘](?<quoted>[^"“”'‘’`⟦]{1,60})["”'’](?![\w'])/,
    /https?:\/\/\S+/,
    // A path or a scoped package, a glob, a flag, a tag, a decorator, a call, a dotted name.
    /(?<![\w:/.@-])(?<path>(?:\.{0,2}\/|[.@])?[a-z_*][\w*-]*(?:(?:\/[\w*.-]*[\w*])+\/?|\/))(?![\w/])/,
    /(?<![\w:/.@<-])(?:\*?\.[a-z][\w.]*\w|--[a-z][\w-]+|<\/?[A-Za-z]+ ?\/?>|@[a-zA-Z][\w-]+)/,
    /(?<![\w:/.@-])(?!e\.g|i\.e)(?:[A-Za-z_][\w-]*(?:\.[A-Za-z_*][\w-]*)+(?:\(\))?|[A-Za-z_]\w*\(\)|__\w+__)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const FOLDER_NAMES = /^(test|build|type|store|cache|lint|mock|log)s?$/;

/** "and/or", "React/Vue", "rebase/amend" and "long/nested" are words, and no paths. */
function asWords(path: string): string | undefined {
  const isVerbs = path.split('/').every((word) => verbAt(word)?.relation === 'other' && !FOLDER_NAMES.test(word));
  if (isVerbs || phrase('^{adjectives}(?:/{adjectives})+$').test(path)) return path.replaceAll('/', ' or ');
  return findMentions(path).length > 1 || /^(and|either|if|try|get|read|async)\//.test(path) ? path : undefined;
}

export function markTerms(text: string): Marked {
  const terms: Term[] = [];
  const place = (term: Term): string => `⟦${terms.push(term) - 1}⟧`;
  const quoted = text.replace(/[⟦⟧⟪⟫]/g, '').replace(TERM, (found: string, ...rest) => {
    const { code, quoted: inQuotes, path } = rest.at(-1) as Record<string, string | undefined>;
    const words = path && asWords(path);
    if (words) return words;
    // "Node.js" is a name.
    if (code === undefined && technologyNamed(inQuotes ?? found)) return inQuotes ?? found;
    if (inQuotes !== undefined) return place({ text: inQuotes, form: 'quoted' });
    return place({ text: code?.trim() ?? found, form: 'code', technology: code ? technologyNamed(code) : undefined });
  });
  // In "Create React App" or "Django Admin", the technology is part of another name. A title capitalises every word.
  const isTitleCase = !/ [a-z]{5}/.test(quoted);
  const mentions = findMentions(quoted).filter(
    ({ start, end }) =>
      !/^pull requests/i.test(quoted.slice(start - 5)) &&
      !(isTitleCase ? /^-[A-Z]|^ (App|Router|Admin)\b/ : /^[ -][A-Z][a-z]/).test(quoted.slice(end, end + 8)),
  );
  const marked = mentions.reduceRight(
    (rest, { start, end, technology, text: written }) =>
      rest.slice(0, start) + place({ text: written, form: 'name', technology }) + rest.slice(end),
    quoted,
  );
  return { text: marked.replace(/["“”]/g, '').replace(/(⟧) v?\d[\d.x]*(?= (?:instead|rather|over))/g, '$1'), terms };
}

/** The terms whose places are in `text`. */
export function termsIn({ terms }: Pick<Marked, 'terms'>, text: string | undefined): Term[] {
  return [...(text ?? '').matchAll(/⟦(\d+)⟧/g)].flatMap(([, place]) => terms[Number(place)] ?? []);
}

/** Marked text as it was written, without the samples in brackets. */
export function spelledOut(marked: Pick<Marked, 'terms'>, text: string): string {
  return text.replace(/ ?⟪[^⟫]*⟫/g, '').replace(/⟦\d+⟧/g, (place) => {
    const [term] = termsIn(marked, place);
    return term?.form === 'code' ? `\`${term.text}\`` : (term?.text ?? '');
  });
}

/** "Do not use `psycopg2`" is about one driver, not the database. */
export function isOnePackage({ text, technology }: Term): boolean {
  const isOwnName = [technology?.name, ...(technology?.aliases ?? [])].some(
    (name) => name?.toLowerCase() === text.toLowerCase(),
  );
  return !isOwnName && Object.values(technology?.packages ?? {}).some((names) => names.includes(text));
}
