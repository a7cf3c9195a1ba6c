import type { FileImports } from '../import.ts';
import { checksOf, importLanguageOf, LANGUAGES } from '../index.ts';
import type { LanguageDefinition } from '../language.ts';
import type { FunctionSize } from '../measure/measures.ts';
import type { FileReport } from '../reviewer.ts';
import type { Fact } from './fact.ts';

function importsOf(path: string): LanguageDefinition['imports'] | undefined {
  const language = importLanguageOf(path);
  return language && LANGUAGES[language].imports;
}

export function scannerOf(path: string): LanguageDefinition['imports']['scan'] {
  return importsOf(path)?.scan;
}

/** Ask for it with `FactReader.imports`, which also serves the languages that need only a scan. */
export const importsFact: Fact<null, FileImports> = {
  name: 'imports',
  extract: async (file) => (await importsOf(file.path)?.parse?.())?.(file) ?? { imports: [] },
};

/** What the built-in checks find. Its options are the project's own linter settings for the file. */
export const checksFact: Fact<unknown, FileReport> = {
  name: 'checks',
  async extract(file, settings) {
    const analyse = await checksOf(file.language)?.analyser();
    return analyse?.(file, settings) ?? { detections: [] };
  },
};

export const functionsFact: Fact<null, FunctionSize[]> = {
  name: 'functions',
  extract: async (file) => (await import('../measure/metrics.ts')).functionSizes(file),
};

/** The names of a file's functions and classes, and of what it declares at its top level. */
export const namesFact: Fact<null, string[]> = {
  name: 'names',
  extract: async (file) => (await import('../measure/names.ts')).definedNames(file),
};
