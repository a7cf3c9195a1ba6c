import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import type { KnownStatus, Relation, SectionRole } from '../adr.ts';

export type Name = SectionRole | 'status' | 'date' | 'otherDate' | 'title' | 'changelog' | 'metadata' | 'links';

interface Words {
  statuses: Record<KnownStatus, string[]>;
  relations: Record<Relation, string[]>;
  names: Record<Name, string[]>;
  partly: string[];
  nothing: string[];
  months: string[][];
}

/** Lower case, without accents, and with single spaces between words. */
export function fold(text: string): string {
  const bare = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize('NFD')
        .replace(/[\u0300-\u036f]/g, '')
        .normalize('NFC');
  return bare
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

export interface Match<Meaning> {
  meaning: Meaning;
  start: number;
  end: number;
}

/** Finds whole words and phrases, the longest first, and tells what each means. */
class Phrases<Meaning extends string> {
  private readonly meanings = new Map<string, Meaning>();
  private readonly pattern: RegExp;

  constructor(table: Record<Meaning, string[]>) {
    const spellings = new Set<string>();
    for (const [meaning, phrases] of Object.entries<string[]>(table)) {
      for (const phrase of phrases) {
        if (!this.meanings.has(fold(phrase))) this.meanings.set(fold(phrase), meaning as Meaning);
        spellings.add(phrase).add(fold(phrase));
      }
    }
    const choices = [...spellings].sort((a, b) => b.length - a.length).map((phrase) => phrase.replaceAll(' ', '[ _-]'));
    const letter = '[a-zà-žа-я]';
    this.pattern = new RegExp(`(?<!${letter})(?:${choices.join('|')})(?!${letter})`, 'gi');
  }

  exactly(text: string): Meaning | undefined {
    return this.meanings.get(fold(text));
  }

  within(text: string): Match<Meaning>[] {
    const matches: Match<Meaning>[] = [];
    // matchAll would copy the pattern, which is long, for every text.
    for (let found = this.pattern.exec(text); found; found = this.pattern.exec(text)) {
      const meaning = this.exactly(found[0]);
      if (meaning) matches.push({ meaning, start: found.index, end: found.index + found[0].length });
    }
    return matches;
  }
}

export const vocabulary = lazy(() => {
  const words = readDataTable('decisions/vocabulary.yaml') as Words;
  return {
    statuses: new Phrases(words.statuses),
    relations: new Phrases(words.relations),
    names: new Phrases(words.names),
    partly: new Phrases({ partly: words.partly }),
    nothing: new Set(words.nothing),
    months: words.months.map((names) => names.map(fold)),
  };
});

/** Whether a field's value is blank, a dash, "N/A" or the like. */
export function saysNothing(value: string): boolean {
  const bare = fold(value.replace(/[^\p{L}\p{N}/ ]/gu, ''));
  return bare === '' || bare === '/' || vocabulary().nothing.has(bare);
}
