import type { ParsedFile } from '../../../languages/language.ts';
import { kindOf, type Rule } from '../schema.ts';
import { withinTime } from '../time-limit.ts';
import type { ContentBreach, ContentResult } from './jobs.ts';
import { SearchedFile } from './searched-file.ts';

export async function matchContent(parsed: ParsedFile, rules: Rule[]): Promise<ContentResult> {
  const file = new SearchedFile(parsed);
  const breaches: ContentBreach[][] = [];
  for (const rule of rules) {
    const { kind, value } = kindOf(rule);
    const search = (): ContentBreach[] | Promise<ContentBreach[]> => kind.search?.(value, rule, file) ?? [];
    breaches.push(await (kind.reads?.(value, rule) === 'tree' ? search() : withinTime(rule.id, file.path, search)));
  }
  return { breaches, syntaxErrorLine: file.syntaxErrorLine() };
}
