import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';

export type Relation =
  | 'use'
  | 'import'
  | 'run'
  | 'edit'
  | 'add'
  | 'commit'
  | 'have'
  | 'pass'
  | 'name'
  | 'prefix'
  | 'suffix'
  | 'update'
  | 'keep'
  | 'other';

const LISTS = [
  ...['negations', 'bannedBy', 'omissions', 'modals', 'fillers', 'hedges', 'doubts', 'reasons', 'exceptions'],
  ...['prepositions', 'everyone', 'badOpenings', 'badHeadings', 'goodHeadings', 'badMarks', 'goodMarks', 'adjectives'],
] as const;
type List = (typeof LISTS)[number];

interface Table extends Record<List, string[]> {
  relations: Record<Relation, string>;
  irregular: Record<string, string>;
  imperatives: string;
  contrasts: string[];
}

/** It ships with Bylaw, and the tests read all of it. */
const table = lazy(() => readDataTable('prose/lexicon.yaml') as Table);

const compiled = new Map<string, RegExp>();

/** A regular expression in which `{negations}` stands for any entry of that list of the lexicon. Case is ignored. */
export function phrase(source: string, flags = ''): RegExp {
  const key = `${flags}/${source}`;
  const list = (name: List): string => `(?:${table()[name].join('|')})`;
  const regex =
    compiled.get(key) ??
    new RegExp(
      source.replace(/\{([a-zA-Z]+)\}/g, (_, name: List) =>
        name.endsWith('Marks') ? list(name) : `(?<![\\w'-])${list(name)}(?![\\w'-])`,
      ),
      `i${flags}`,
    );
  compiled.set(key, regex);
  return regex;
}

export const contrasts = lazy(() =>
  table().contrasts.map((source) => phrase(source.replace('%', '(?:we (?:will |shall |have decided to )?|always )?'))),
);

/** "use" gives uses, used and using; "commit" gives committed and committing. */
function formsOf(verb: string): string[] {
  const stems = [verb.replace(/e$/, ''), verb.replace(/y$/, 'i'), verb + verb.at(-1)];
  const irregular = Object.entries(table().irregular).flatMap(([form, base]) => (base === verb ? form : []));
  return [verb, `${verb}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`]), ...irregular];
}

export interface Verb {
  relation: Relation;
  /** As written. */
  text: string;
  /** In the form that gives an order, as "use" is and "uses" is not. */
  isBase: boolean;
}

const verbs = lazy(() => {
  const listed: [string, string][] = [['other', table().imperatives], ...Object.entries(table().relations)];
  return new Map(
    listed.flatMap(([relation, words]) =>
      words.split(' ').flatMap((entry) => {
        const [verb = '', ...particles] = entry.split('_');
        return formsOf(verb).map((form): [string, Verb] => {
          const text = [form, ...particles].join(' ');
          return [text, { relation: relation as Relation, text, isBase: form === verb }];
        });
      }),
    ),
  );
});

/** The longest known verb that a text starts with. */
export function verbAt(text: string): Verb | undefined {
  const words = text.toLowerCase().split(/,? /, 3);
  return [3, 2, 1].map((count) => verbs().get(words.slice(0, count).join(' '))).find(Boolean);
}
