import type { ProjectLayout } from '../inventory/layout.ts';
import { type Clause, termsIn } from '../prose/clauses.ts';
import { globOf, namesOf } from '../prose/draft.ts';

const FILLER =
  /^(?:(?:the|our|all|any|anything|code|files?|modules?|classes|in|inside|within|under|from|of|directly) )+|(?: (?:layers?|packages?|modules?|folders?|director(?:y|ies)|code|components?|directly|at all|library))+$|[.:!]+$/gi;

function bare(phrase: string): string {
  return phrase.trim().replace(FILLER, '').replace(FILLER, '');
}

export function splitList(phrase: string): string[] {
  return phrase
    .split(/,? (?:or|and|nor) |, /)
    .map(bare)
    .filter(Boolean);
}

/** The folder that "`src/domain`" or "the domain layer" means. */
export function placeOf(phrase: string, clause: Clause, layout: ProjectLayout): string | undefined {
  const name = bare(phrase);
  const [, word = '', term] = /^(?:([\w -]+?) )?\(?(⟦\d+⟧)\)?$/.exec(name) ?? [];
  if (term && !/\b(not|except|outside|other)\b/i.test(word)) return layout.place(termsIn(clause, term)[0]?.text ?? '');
  return /^[\w-]+( [\w-]+)?$/.test(name) ? layout.place(name) : undefined;
}

/** The folders of a list, if every entry means one. */
export function placesOf(phrase: string, clause: Clause, layout: ProjectLayout): string[] {
  const places = splitList(phrase).map((each) => placeOf(each, clause, layout));
  return places.every((place) => place !== undefined) ? places : [];
}

/** What `forbid-import` must list to forbid one entry of a list: a folder, a technology or a quoted package. */
export function importTargets(
  phrase: string,
  clause: Clause,
  layout: ProjectLayout,
): { name: string; targets: string[] }[] {
  const [term] = /^⟦\d+⟧$/.test(phrase) ? termsIn(clause, phrase) : [];
  const imports = term?.technology ? namesOf(term.technology, 'imports', layout) : [];
  if (term && imports.length > 0)
    return [{ name: term.text, targets: imports.includes(term.text) ? [term.text] : imports }];
  const place = placeOf(phrase, clause, layout);
  if (place) return [{ name: place, targets: [globOf(place)] }];
  const isPackage = term && !term.technology && /^(@[\w-]+\/[\w.-]+|(node:)?[a-z][a-z\d_.-]*)$/.test(term.text);
  return isPackage ? [{ name: term.text, targets: [term.text] }] : [];
}
