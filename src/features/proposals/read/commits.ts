import { escapeRegExp } from 'es-toolkit';
import type { Draft } from '../../prose/draft.ts';
import { spelledOut } from '../../prose/terms.ts';
import { TYPES } from '../../rules/message-fault.ts';
import type { Rule } from '../../rules/schema.ts';
import { readObject } from './conventions.ts';
import type { Grounds } from './paths.ts';
import { draftFor, examples, type Reading } from './reading.ts';

/** What a subject may start with before its description: a type, a scope, a component. */
const PREFIX = '(?:[^:\\n]+: )';

const SHAPES: { id: string; says: RegExp; regex: string; bad: string; good: string }[] = [
  {
    id: 'no-period-in-commit-subjects',
    says: /\b(no|not|never|without|don't|omit)\b[\w ]{0,24}\b(period|full stop|dot)\b/i,
    regex: '^.*[^.\\n](\\n|$)',
    ...{ bad: 'Round the total.', good: 'Round the total' },
  },
  {
    id: 'lower-case-commit-subjects',
    says: /(?<!type.{0,12}|scope.{0,12})\blower-?case\b(?! (type|scope|prefix))|(not|don't|never) capitali[sz]e/i,
    regex: `^(?!${PREFIX}[A-Z][a-z]|(?!${PREFIX})[A-Z][a-z])`,
    ...{ bad: 'fix: Round the total', good: 'fix: round the total' },
  },
  {
    id: 'capitalised-commit-subjects',
    says: /start\w* with an? (capital|upper-?case)|(?<!(not|n't|never) )capitali[sz]ed?\b/i,
    regex: `^(?!${PREFIX}[a-z]|(?!${PREFIX})[a-z])`,
    ...{ bad: 'fix: round the total', good: 'fix: Round the total' },
  },
  {
    id: 'commit-scopes',
    says: /\b(include|add|use|with|requires?) (an? )?scope\b(?!.* (if|when|where) )|\bscopes? (is |are )?(required|mandatory)/i,
    regex: '^\\w+\\([^()\\n]+\\)!?: ',
    ...{ bad: 'fix: round the total', good: 'fix(cart): round the total' },
  },
  {
    id: 'gitmoji',
    says: /(?<!(no|not|never|n't) (use )?)\bgitmoji/i,
    regex: '^(\\p{Extended_Pictographic}|:\\w+:)',
    ...{ bad: 'Round the total', good: '🐛 Round the total' },
  },
  {
    id: 'imperative-commit-subjects',
    says: /\bimperative\b|\bpresent tense\b/i,
    regex: `(?i)^(?!${PREFIX}?(add|fix|updat|remov|chang|implement|refactor|improv|creat|mov|renam|delet)(ed|e?s|ing) )`,
    ...{ bad: 'fix: added a total', good: 'fix: add a total' },
  },
];

const draft = (reading: Reading, id: string, regex: string, bad: string, good: string): Draft =>
  draftFor(reading, { id, 'commit-message': regex, ...examples(bad, good) });

/** "Types: `feat`, `fix`, `docs`", and a template such as `Component: summary`. */
function prefixes(text: string, reading: Reading): Draft[] {
  const words = reading.demand.terms.map((term) => term.text.replace(/:$/, ''));
  const listed =
    /\b(?:types?|prefix(?:es)?)\b\W+(?:are |one of )?((?:`?[a-z]+:?`?(?:[,/|] *(?:or |and )?| or | and |$)){4,})/i.exec(
      text,
    )?.[1];
  const types = listed?.match(/[a-z]+/g)?.filter((word) => word !== 'or' && word !== 'and') ?? [];
  if (
    types.some((type) => type === 'fix') &&
    !/\b(etc|e\.g|common|such as|like)\b/i.test(reading.demand.sentence.text)
  ) {
    const regex = `^(${[...new Set(types)].map(escapeRegExp).join('|')})(\\([^()\\n]+\\))?!?: \\S`;
    return [draft(reading, 'commit-types', regex, 'Round the total', 'fix: round the total')];
  }
  const template = words.find((word) => /^<?(component|area|scope|package|pkg|module|subsystem)>?: \S/i.test(word));
  return template && text.includes(template)
    ? [draft(reading, 'commit-prefixes', `^${PREFIX}\\S`, 'Round the total', 'cart: round the total')]
    : [];
}

/** The form that the subject of a commit must have. */
export function commitFormats(reading: Reading): Draft[] {
  const { demand } = reading;
  const { text: sentence, leadIn, parent, headings } = demand.sentence;
  const text = spelledOut(
    demand,
    `${demand.isLabel ? '' : (demand.label ?? /^types? [-–—] /i.exec(sentence)?.[0] ?? '')} ${demand.text}`,
  );
  const isAboutCommits = /\bcommit|\bfeat\W+fix\b/i.test(`${sentence} ${parent} ${leadIn} ${headings?.slice(-2)}`);
  const isAboutMore = /\b(body|footer|branch|changeset|changelog|comment|bullet|docstring)/i.test(text);
  if (!isAboutCommits || isAboutMore || demand.isLabel) return [];
  const shapes = SHAPES.filter(({ says }) => says.test(text));
  return [
    ...(shapes.length > 0 ? readObject(reading, () => []) : []),
    ...(demand.polarity === 'forbids' ? [] : prefixes(text, reading)),
    ...shapes.map(({ id, regex, bad, good }) => draft(reading, id, regex, bad, good)),
  ];
}

/** A team that writes conventional commits may show types of its own, such as `security:`. */
export function withOwnTypes(rule: Rule, { source }: Grounds): Rule {
  if (rule['commit-message'] !== 'conventional') return rule;
  const shown = source.sentences
    .filter(({ text, leadIn, headings }) => /\bcommit/i.test(`${text} ${leadIn} ${headings?.join()}`))
    .flatMap(({ text }) =>
      [...text.matchAll(/`([a-z]+)(?:\([^)`]*\))?!?:(?: [^`]*)?`|^([a-z]+): /g)].map(
        ([, quoted, listed = '']) => quoted ?? listed,
      ),
    );
  const own = shown.filter((type) => type !== 'type' && !TYPES.split('|').includes(type));
  const regex = `^(${[TYPES, ...new Set(own)].join('|')})(\\([^()\\n]+\\))?!?: \\S`;
  return own.length > 0 ? { ...rule, 'commit-message': regex } : rule;
}
