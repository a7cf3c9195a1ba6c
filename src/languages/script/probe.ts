import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import type { ProjectFiles } from '../../core/workspace/project-files.ts';

const TYPESCRIPT = ['.ts', '.tsx', '.mts', '.cts'];
export const JAVASCRIPT = ['.js', '.jsx', '.mjs', '.cjs'];
const OTHERS = ['.d.ts', '.d.mts', '.d.cts', '.json', '.vue', '.svelte', '.astro'];
/** TypeScript code names a file by what it compiles to. */
const SOURCES_OF: Record<string, string[]> = {
  '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts', '.d.mts', '.d.cts'],
  '.jsx': ['.tsx', '.jsx'],
  '.mjs': ['.mts', '.mjs', '.d.mts'],
  '.cjs': ['.cts', '.cjs', '.d.cts'],
};

/** Finds the file that a path means: with an extension added or exchanged, or as a folder's entry. */
export function prober(
  { files, folders }: ProjectFiles,
  entriesOf: (folder: string) => string[],
  prefersTypeScript: boolean,
): (path: string) => string | undefined {
  const endings = prefersTypeScript
    ? [...TYPESCRIPT, ...JAVASCRIPT, ...OTHERS]
    : [...JAVASCRIPT, ...TYPESCRIPT, ...OTHERS];

  const asFile = (path: string): string | undefined => {
    const ending = posix.extname(path);
    const sources = SOURCES_OF[ending]?.map((source) => path.slice(0, -ending.length) + source) ?? [];
    const exact = (prefersTypeScript ? [...sources, path] : [path, ...sources]).find((file) => files.has(file));
    const added = exact ? undefined : endings.find((added) => files.has(path + added));
    return added ? path + added : exact;
  };
  const asIndex = (path: string): string | undefined => asFile(posix.join(path, 'index'));
  const asFolder = (path: string): string | undefined => {
    if (path !== '.' && !folders.has(path)) return undefined;
    return (
      entriesOf(path)
        .map((entry) => asFile(entry) ?? asIndex(entry))
        .find(Boolean) ?? asIndex(path)
    );
  };
  return memoize((path: string) =>
    path.endsWith('/') ? asFolder(path.slice(0, -1)) : (asFile(path) ?? asFolder(path)),
  );
}
