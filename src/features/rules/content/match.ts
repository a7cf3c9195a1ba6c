import { createContext, Script } from 'node:vm';
import { BylawError } from '../../../core/errors.ts';
import type { ParsedFile } from '../../../languages/language.ts';
import { kindOf, type Rule } from '../schema.ts';
import type { ContentBreach, ContentResult } from './jobs.ts';
import { SearchedFile } from './searched-file.ts';

const LONGEST_MATCH_MS = 2000;

// Only a script's timeout can interrupt a regular expression. The script is this one call, never a team's text.
const callWork = new Script('work()');
const context = createContext({});

/** Runs a rule on one file, and gives up quickly on a regular expression that runs away. */
function search(rule: Rule, file: SearchedFile): ContentBreach[] {
  const { kind, value } = kindOf(rule);
  context.work = (): ContentBreach[] => kind.search?.(value, rule, file) ?? [];
  if (kind.reads?.(value) === 'tree') return context.work();
  try {
    return callWork.runInContext(context, { timeout: LONGEST_MATCH_MS });
  } catch (error) {
    if (!String(error).includes('timed out')) throw error;
    throw new BylawError(
      'invalid_file',
      `rule ${rule.id}: its regular expression ran for over the limit of ${LONGEST_MATCH_MS / 1000} s on ${file.path}.`,
      ['Remove nested repeats such as (a+)+ and a leading .*, or leave the file out with "except".'],
      { runaway: rule.id },
    );
  }
}

export function matchContent(parsed: ParsedFile, rules: Rule[]): ContentResult {
  const file = new SearchedFile(parsed);
  return { breaches: rules.map((rule) => search(rule, file)), syntaxErrorLine: file.syntaxErrorLine() };
}
