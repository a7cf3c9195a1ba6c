import { compileRegex } from '../../core/regex.ts';
import { didYouMean } from '../../core/suggest.ts';
import { languageNamed, languagesWith, syntaxOf } from '../../languages/index.ts';
import { splitNegated } from './globs.ts';
import type { Fault, Settings, Texts } from './kind.ts';

// Faults that several kinds share. `kind` is the name of the one that asks.

export function regexFault(kind: string, source: string): Fault | undefined {
  try {
    compileRegex(source);
    return undefined;
  } catch (error) {
    return {
      problem: `${kind} is not a valid regular expression: ${String(error).split(': ').at(-1)}.`,
      suggestion: 'Put a backslash before a literal ( [ or *, and single quotes around the whole.',
    };
  }
}

export function languageFault(kind: string, { language }: Settings): Fault | undefined {
  const suggestion = `Set language to one of ${languagesWith('syntax').join(', ')}, or use a text rule.`;
  if (language === undefined) return { problem: `${kind} needs a language.`, suggestion };
  if (syntaxOf(languageNamed(language))) return undefined;
  return {
    key: 'language',
    problem: `Bylaw has no grammar for "${language}".`,
    suggestion: [...didYouMean(language, languagesWith('syntax')), suggestion].join(' '),
  };
}

export function listFault(kind: string, list: Texts): Fault | undefined {
  if (splitNegated(list)[0].length > 0) return undefined;
  return { problem: `${kind} lists only exceptions.`, suggestion: 'Add what is forbidden. "**" is everything.' };
}
