import { extname } from 'node:path';
import { c, cpp } from './c/index.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import type { Checks, LanguageDefinition, Syntax } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';
import { javascript, typescript } from './script/index.ts';

/** The one table of languages, by the names that rules and tools use. */
export const LANGUAGES = { python, javascript, typescript, c, cpp, go, java, rust };

export type Language = keyof typeof LANGUAGES;

export function languagesWith(part: keyof LanguageDefinition): Language[] {
  return (Object.keys(LANGUAGES) as Language[]).filter((language) => LANGUAGES[language][part]);
}

function indexBy(part: 'extensions' | 'embeddedIn' | 'nicknames'): Map<string, Language> {
  return new Map(
    languagesWith(part).flatMap((name) => LANGUAGES[name][part]?.map((key) => [key, name] as const) ?? []),
  );
}

const BY_EXTENSION = indexBy('extensions');
const BY_HOST_EXTENSION = indexBy('embeddedIn');
const BY_NICKNAME = indexBy('nicknames');

export function languageOfFile(path: string): Language | undefined {
  return BY_EXTENSION.get(extname(path).toLowerCase());
}

export function embeddedLanguageOf(path: string): Language | undefined {
  return BY_HOST_EXTENSION.get(extname(path).toLowerCase());
}

/** The language of a file's code, be that the whole file or the scripts of a component. */
export function importLanguageOf(path: string): Language | undefined {
  return languageOfFile(path) ?? embeddedLanguageOf(path);
}

/** Whether a file may hold code in a language. A component's scripts count as JavaScript and as TypeScript. */
export function holdsLanguage(path: string, language: Language | undefined): boolean {
  if (language === undefined) return false;
  const { extensions, embeddedIn = [] } = LANGUAGES[language];
  return [...extensions, ...embeddedIn].includes(extname(path).toLowerCase());
}

/** The language that people mean by "Python", "py", "tsx" or "C++". */
export function languageNamed(name: string): Language | undefined {
  const lower = name.trim().toLowerCase();
  if (Object.hasOwn(LANGUAGES, lower)) return lower as Language;
  return BY_NICKNAME.get(lower) ?? BY_EXTENSION.get(`.${lower}`);
}

/** The usual extension of a language's files. */
export function extensionOf(language: Language): string {
  return LANGUAGES[language].extensions[0];
}

export function syntaxOf(language: Language | undefined): Syntax | undefined {
  return language && LANGUAGES[language].syntax;
}

export function checksOf(language: Language | undefined): Checks | undefined {
  return language && LANGUAGES[language].checks;
}

/** The names of the languages' files in `data/checks/`. */
export const CHECK_TABLES = [...new Set(Object.values(LANGUAGES).flatMap(({ checks }) => checks?.table ?? []))];

export { isDevelopmentFile, isScriptFile, isTestData, isTestFile } from './paths.ts';
