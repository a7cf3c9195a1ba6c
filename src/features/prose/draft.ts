import { posix } from 'node:path';
import { compareText } from '../../core/strings.ts';
import { type Language, languageOfFile } from '../../languages/index.ts';
import { ECOSYSTEMS } from '../inventory/dependency.ts';
import type { ProjectLayout } from '../inventory/layout.ts';
import type { Technology } from '../inventory/technologies.ts';
import type { Rule } from '../rules/schema.ts';
import type { Sentence } from './sentences.ts';
import type { ProseSource } from './sources.ts';

/** A rule that might be proposed, with the sentence or the regularity that it comes from. */
export interface Draft {
  rule: Rule;
  source?: ProseSource;
  sentence?: Sentence;
  /** It forbids more than its sentence does, which narrows it in a way that no rule can. */
  isWider?: boolean;
  /** Its sentence may be about one topic only. It is, if more than a few files break the rule. */
  isUnsure?: boolean;
  /** Propose it only if the code breaks it, and keeps this other rule, which otherwise says enough. */
  backs?: Rule;
}

export function ruleId(...words: string[]): string {
  return words
    .join(' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** An id, with a number if it is taken. It is taken from then on. */
export function freeId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let suffix = 2; taken.has(id); suffix++) id = `${wanted}-${suffix}`;
  taken.add(id);
  return id;
}

export function placeName(place: string): string {
  return posix.parse(place.replace(/(?<=.)\/src$/, '')).name;
}

export function globOf(place: string): string {
  const literal = place.replace(/[()[\]{}*?!]/g, '\\$&');
  return languageOfFile(place) ? literal : `${literal}/**`;
}

/** A list of one is written as its item. */
export function compact(items: readonly string[]): string | string[] {
  const unique = [...new Set(items)];
  return unique.length === 1 && unique[0] ? unique[0] : unique;
}

/** A technology's packages or imports in the ecosystems of the project, or in all of them while it has no code. */
export function namesOf(technology: Technology, kind: 'packages' | 'imports', { ecosystems }: ProjectLayout): string[] {
  return ECOSYSTEMS.filter((each) => ecosystems.size === 0 || ecosystems.has(each)).flatMap(
    (each) => technology[kind][each],
  );
}

/** A glob for the project's files of these languages below a folder, if it has any. */
export function sourceGlob(
  { sources }: ProjectLayout,
  folder?: string,
  languages?: readonly Language[],
): string | undefined {
  const isWanted = (path: string): boolean =>
    (!folder || path.startsWith(`${folder}/`)) &&
    (!languages || languages.some((language) => language === languageOfFile(path)));
  const endings = [...new Set(sources.filter(isWanted).map((path) => posix.extname(path).slice(1)))].sort(compareText);
  if (endings.length === 0) return undefined;
  return `${folder ? globOf(folder) : '**'}/*.${endings.length === 1 ? endings[0] : `{${endings.join(',')}}`}`;
}
