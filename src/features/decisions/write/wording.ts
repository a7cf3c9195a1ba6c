import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import type { KnownStatus, ParsedAdr, SectionRole } from '../adr.ts';
import { labelOf } from '../read/headings.ts';
import { fold } from '../read/vocabulary.ts';

type Term =
  | KnownStatus
  | Exclude<SectionRole, 'drivers'>
  | 'status'
  | 'date'
  | 'evidence'
  | 'rules'
  | 'supersedes'
  | 'supersededBy';
export type Wording = Record<Term, string>;

const languages = lazy(() => readDataTable('decisions/wording.yaml') as { en: Wording } & Record<string, Wording>);

/** The words of the language that a record is written in. English, unless its headings show another. */
export function wordingOf(adr: ParsedAdr | undefined): Wording {
  const used = new Set([
    ...(adr?.sections ?? []).map(({ heading }) => labelOf(heading.text).split(' ')[0]),
    fold(adr?.statusText ?? ''),
  ]);
  const score = (wording: Wording): number => Object.values(wording).filter((word) => used.has(fold(word))).length;
  return Object.values(languages()).reduce((best, each) => (score(each) > score(best) ? each : best), languages().en);
}

/** `text` in the letter case of `model`. */
export function inCaseOf(model: string, text: string): string {
  const word = /\p{L}{2,}/u.exec(model)?.[0] ?? '';
  if (word === word.toLowerCase()) return word ? text.toLowerCase() : text;
  return word === word.toUpperCase() ? text.toUpperCase() : text;
}
