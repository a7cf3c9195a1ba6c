import { batched } from '../core/jobs/batch.ts';
import type { JobOptions } from '../core/jobs/pool.ts';
import { toLf } from '../core/syntax/lines.ts';
import { type FileImports, type Import, isComponentFile, scriptImportsJob } from './import.ts';
import { type Language, languageOfFile } from './index.ts';
import { pythonImports } from './python/imports.ts';
import { cIncludes, goImports, javaImports } from './scanners.ts';

const SCANNERS: Partial<Record<Language, (text: string) => Import[]>> = {
  python: pythonImports,
  c: cIncludes,
  cpp: cIncludes,
  go: goImports,
  java: javaImports,
};

/** The language in which a file's imports are written, if Bylaw reads them. */
export function importLanguageOf(path: string): Language | undefined {
  return languageOfFile(path) ?? (isComponentFile(path) ? 'typescript' : undefined);
}

/** Reads the imports of source files. JavaScript and TypeScript are parsed in an analyser; the rest need only a scan. */
export function importReader(options: JobOptions): (path: string, text: string) => Promise<FileImports> {
  const parseScript = batched(scriptImportsJob, options);
  return async (path, text) => {
    const language = importLanguageOf(path);
    const scan = language && SCANNERS[language];
    if (scan) return { imports: scan(toLf(text)) };
    return language ? parseScript({ path, text }) : { imports: [] };
  };
}
