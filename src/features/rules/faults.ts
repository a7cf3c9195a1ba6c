import { compileRegex } from '../../core/regex.ts';
import { didYouMean } from '../../core/suggest.ts';
import { languageNamed, languagesWith, syntaxOf } from '../../languages/index.ts';
import { asList, splitNegated } from './globs.ts';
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

const languageChoices = (): string =>
  `Set language to one of ${languagesWith('syntax').join(', ')}, or use a text rule.`;

export function optionalLanguageFault({ language }: Settings): Fault | undefined {
  const unknown = asList(language).find((name) => !syntaxOf(languageNamed(name)));
  if (unknown === undefined) return undefined;
  const suggestion = [...didYouMean(unknown, languagesWith('syntax')), languageChoices()].join(' ');
  return { key: 'language', problem: `Bylaw has no grammar for "${unknown}".`, suggestion };
}

export function languageFault(kind: string, rule: Settings): Fault | undefined {
  return rule.language
    ? optionalLanguageFault(rule)
    : { problem: `${kind} needs a language.`, suggestion: languageChoices() };
}

export function listFault(kind: string, list: Texts): Fault | undefined {
  if (splitNegated(list)[0].length > 0) return undefined;
  return { problem: `${kind} lists only exceptions.`, suggestion: 'Add what is forbidden. "**" is everything.' };
}
