import { escapeRegExp } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { runJob } from '../../core/jobs/pool.ts';
import { compileRegex } from '../../core/regex.ts';
import { abbreviate } from '../../core/strings.ts';
import { toLf } from '../../core/syntax/lines.ts';
import { type Language, languageNamed, languageOfFile, languagesWith } from '../../languages/index.ts';
import { checkPatternsJob } from '../rules/content/jobs.ts';
import type { Rule } from '../rules/schema.ts';

export interface Wanted {
  query?: string;
  regex?: boolean;
  caseSensitive?: boolean;
  pattern?: string;
  language?: string;
}

/** A search is a rule whose breaches are its matches, so it runs where rules do: in an analyser, with a time limit. */
export interface SearchRules {
  ruleFor(path: string): Rule | undefined;
  /** False for a text that surely holds no match. It takes no longer than a scan. */
  mayMatch(text: string): boolean;
}

const invalid = (message: string, fix: string): BylawError => new BylawError('invalid_argument', message, [fix]);

function textRules(query: string, { regex, caseSensitive }: Wanted, language: Language | undefined): SearchRules {
  const body = regex ? query : escapeRegExp(toLf(query)).replaceAll('\n', '\\n');
  const hasFlags = /^\(\?[ims]+\)/.test(body);
  const source = hasFlags || (caseSensitive ?? /\p{Lu}/u.test(query.replace(/\\./g, ''))) ? body : `(?i)${body}`;
  try {
    const compiled = compileRegex(source);
    return {
      ruleFor: (path) =>
        !language || languageOfFile(path) === language ? { id: 'query', 'forbid-text': source } : undefined,
      mayMatch: (text) => regex || text.search(compiled) >= 0,
    };
  } catch (error) {
    const reason = String(error).replace(/^.*: /s, '');
    throw invalid(
      `The query is not a regular expression: ${reason}.`,
      'Mend it, or leave regex out to find the text itself.',
    );
  }
}

async function patternRules(
  pattern: string,
  language: Language | undefined,
  { signal }: Control,
): Promise<SearchRules> {
  const languages = languagesWith('syntax').filter((name) => !language || name === language);
  if (languages.length === 0)
    throw invalid(
      `Patterns do not work on ${language}.`,
      `Use query, or one of ${languagesWith('syntax').join(', ')}.`,
    );
  const rules = languages.map((name): Rule => ({ id: 'pattern', language: name, 'forbid-pattern': pattern }));
  const faults = await runJob(checkPatternsJob, rules, { signal, urgent: true });
  const sound = rules.filter((_rule, index) => !faults[index]);
  if (sound.length === 0) {
    throw invalid(
      `The pattern "${abbreviate(pattern)}" is not one piece of ${language ?? 'valid'} code.`,
      'Write a whole expression or statement, with $X for one node and $$$ for any number, as in "print($$$)".',
    );
  }
  return { ruleFor: (path) => sound.find((rule) => rule.language === languageOfFile(path)), mayMatch: () => true };
}

export async function searchRules(wanted: Wanted, control: Control): Promise<SearchRules> {
  const { query, pattern } = wanted;
  const language = languageNamed(wanted.language ?? '');
  if (wanted.language && !language)
    throw invalid(`Bylaw knows no language "${abbreviate(wanted.language)}".`, 'Choose files with include instead.');
  if (query && !pattern) return textRules(query, wanted, language);
  if (pattern && !query) return patternRules(pattern, language, control);
  throw invalid('Give either query or pattern.', 'query finds text, and pattern finds code by its structure.');
}
