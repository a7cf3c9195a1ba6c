import { readdirSync } from 'node:fs';
import { lazy } from '../../../core/async.ts';
import { packagePath, readDataTable } from '../../../core/package.ts';
import type { Ecosystem } from '../../inventory/dependency.ts';
import type { Example } from '../../rules/kind.ts';
import type { Rule } from '../../rules/schema.ts';

export const VARIANTS = ['any', 'python', 'script', 'typescript', 'go', 'rust', 'java'] as const;
export type Variant = Omit<Rule, 'id'> & { bad?: Example; good?: Example; only?: string };

/** `data/conventions/general.yaml` explains the keys. */
export interface Convention extends Partial<Record<(typeof VARIANTS)[number], Variant>> {
  id: string;
  bans?: string;
  asks?: string;
  about?: string;
  instead?: string;
  below?: string;
  tests?: 'only' | 'exempt';
  needsPlace?: boolean;
  nameSuffices?: boolean;
  onlyOutright?: boolean;
  unsure?: boolean;
}

type WordList = 'plainWords' | 'praise' | 'nameWords' | 'libraryWords' | 'placeWords' | 'programs' | 'alsoPackages';

type Titles = `${'standards' | 'general' | 'job' | 'reference'}Titles`;

interface Names extends Record<WordList | Titles | 'testWords' | 'productWords', string> {
  everywhere: string[];
  spokenNames: Record<string, string>;
  flags: Record<string, string[]>;
  files: Record<string, string[]>;
  packageManagers: Record<string, { lockfile?: string; commands: string[] }>[];
  rivals: Partial<Record<Ecosystem, string[][]>>;
}

// These files ship with Bylaw, and a test runs every entry.
export const conventions = lazy(() =>
  readdirSync(packagePath('data', 'conventions')).flatMap(
    (name) => readDataTable(`conventions/${name}`) as Convention[],
  ),
);
export const names = lazy(() => readDataTable('prose/names.yaml') as Names);

const lists = new Map<WordList, Set<string>>();

export function isAmong(list: WordList, word: string): boolean {
  const words = lists.get(list) ?? new Set(names()[list].split(' '));
  lists.set(list, words);
  return words.has(word);
}

/** Whether a text holds nothing but plain words and those of `more`. A sentence that says more may mean less. */
export function saysNoMore(text: string, more: (word: string) => boolean = () => false): boolean {
  const isKnown = (word: string): boolean => isAmong('plainWords', word) || more(word);
  return (text.toLowerCase().match(/[\p{L}\p{N}_][\p{L}\p{N}_.-]*/gu) ?? [])
    .map((word) => word.replace(/[.-]+$/, ''))
    .every((word) => [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].some(isKnown));
}
