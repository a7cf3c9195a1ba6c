import { findMentions } from '../inventory/mentions.ts';
import { type Technology, technologyNamed } from '../inventory/technologies.ts';
import type { Sentence } from './sentences.ts';

/** Something that a sentence names: a known technology, or whatever is in code quotes or looks like a path. */
export interface Term {
  text: string;
  technology?: Technology;
}

/** A part of a sentence that asserts something. Each term in it is replaced by its place in `terms`, as `⟦0⟧`. */
export interface Clause {
  text: string;
  terms: Term[];
  sentence: Sentence;
}

const TERM =
  '(?:(?:the|an?|any) )?⟦\\d+⟧(?: (?:package|library|module|framework|client|driver|function|database|ORM)s?\\b)?';
/** A pattern for one or more terms, as in "Redis, Memcached or the `diskcache` package". */
export const TERMS = `${TERM}(?:(?:,? (?:or|and|nor) |, | ?/ ?)${TERM})*`;

/** Reasons name what was weighed, so a clause ends where one starts. */
const REASON =
  /,? \b(?:because|since|so that|due to|given that|as it|as they|which|in order to|to avoid|even though|although)\b.*/i;
/** A clause with one of these is a possibility, a condition or history, and decides nothing. */
const HEDGE =
  /\?|\b(if|unless|when(ever)?|where (possible|practical|feasible)|until|could|might|would|may(?! (not|only|never|import|use|depend))|perhaps|maybe|consider(ed|ing)?|evaluat\w+|explor\w+|previously|originally|initially|formerly|currently|used to|(was|were)(?! (chosen|selected|adopted))|had|suggested|proposed|rejected (the|using|moving|replacing|switching)|for now|yet|eventually|try to|generally|usually)\b/i;

function withTerms(text: string): { text: string; terms: Term[] } {
  const terms: Term[] = [];
  const place = (term: Term): string => `⟦${terms.push(term) - 1}⟧`;
  const quoted = text
    .replace(/[⟦⟧]/g, '')
    .replace(
      /`([^`]+)`|(?<![\w:/.@-])((?:\.\/)?[a-z_][\w-]*(?:\/[\w*-]+)+\/?)(?![\w/]|\.\w)/g,
      (found, code?: string, path?: string) => {
        if (path && findMentions(path).length > 1) return found;
        return place({ text: code ?? found, technology: code ? technologyNamed(code) : undefined });
      },
    );
  // In "Create React App" or "Django Admin", the technology is part of another name. A title capitalises every word.
  const isTitleCase = !/ [a-z]{5}/.test(quoted);
  const mentions = findMentions(quoted).filter(
    ({ end }) => !(isTitleCase ? /^-[A-Z]|^ (App|Router|Admin)\b/ : /^[ -][A-Z][a-z]/).test(quoted.slice(end, end + 8)),
  );
  const marked = mentions.reduceRight(
    (rest, { start, end, technology, text: written }) =>
      rest.slice(0, start) + place({ text: written, technology }) + rest.slice(end),
    quoted,
  );
  return { text: marked.replace(/["“”]/g, '').replace(/(⟧) v?\d[\d.x]*(?= (?:instead|rather|over))/g, '$1'), terms };
}

/** The clauses of a sentence that state something outright. An item continues a lead-in such as "We do not use:". */
export function clausesOf(sentence: Sentence): Clause[] {
  const isContinued = /\b(not|never|avoid)\b[^.]{0,40}:$/i.test(sentence.leadIn ?? '');
  const leadIn = isContinued ? `${sentence.leadIn?.replace(/( (any of )?(the following|these)( \w+)?)?:$/i, '')} ` : '';
  const { text, terms } = withTerms(leadIn + sentence.text.replaceAll('’', "'"));
  return text
    .split(/; |,? but (?!not\b)/)
    .map((part) =>
      part
        .replace(REASON, '')
        .replace(/ \([^()⟦]*\)/g, (aside) => (/except|only|unless|if\b/i.test(aside) ? aside : ''))
        .trim(),
    )
    .filter((part) => !HEDGE.test(part))
    .map((part) => ({ text: part, terms, sentence }));
}

/** The terms whose places are in `text`. */
export function termsIn({ terms }: Clause, text: string | undefined): Term[] {
  return [...(text ?? '').matchAll(/⟦(\d+)⟧/g)].flatMap(([, place]) => terms[Number(place)] ?? []);
}

/** "Do not use `psycopg2`" is about one driver, not the database. */
export function isOnePackage({ text, technology }: Term): boolean {
  const isOwnName = [technology?.name, ...(technology?.aliases ?? [])].some(
    (name) => name?.toLowerCase() === text.toLowerCase(),
  );
  return !isOwnName && Object.values(technology?.packages ?? {}).some((names) => names.includes(text));
}
