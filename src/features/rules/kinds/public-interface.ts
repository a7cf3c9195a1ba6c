import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import picomatch from 'picomatch';
import * as z from 'zod';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import { asList, globs, matchesModule } from '../globs.ts';
import { breachAt, checkImports, hasImports, IMPORT_OPTIONS, placesOf, showImport } from '../imports.ts';
import { type Kind, type Texts, texts } from '../kind.ts';
import { joined, onlyIn } from '../wording.ts';

type Interfaces = Record<string, Texts>;

/** The folders around a path that it is private to, each with its entry files. */
function hiderOf(interfaces: Interfaces): (path: string) => { folder: string; entries: Texts }[] {
  const all = Object.entries(interfaces).map(([glob, entries]) => ({
    entries,
    isFolder: picomatch(glob.replace(/^\.\/|\/(\*\*)?$/g, ''), { dot: true }),
  }));
  return memoize((path: string) =>
    all.flatMap(({ isFolder, entries }) =>
      foldersAbove(path)
        .filter((folder) => isFolder(folder))
        // An entry is named from its folder, or from the project's root.
        .filter((folder) => ![posix.relative(folder, path), path].some((name) => matchesModule(globs(entries), name)))
        .map((folder) => ({ folder, entries })),
    ),
  );
}

export const publicInterface: Kind<Interfaces> = {
  value: z.record(z.string(), texts).describe('For each folder or glob of folders, the files that others may import.'),
  options: IMPORT_OPTIONS,
  describe: (value, rule, place) =>
    `From outside, ${joined(
      Object.entries(value).map(([folder, entries]) => `${folder} is imported only through ${joined(entries, 'or')}`),
      'and',
    )}${onlyIn(rule, place)}`,
  fault: (value) =>
    Object.keys(value).length > 0
      ? undefined
      : { problem: 'public-interface names no folder.', suggestion: 'Write, say, src/features/*: index.ts.' },
  concerns: (_value, path) => hasImports(path),
  folders: (value) => Object.keys(value),
  check(value, run) {
    const hiders = hiderOf(value);
    return checkImports(run, (importsOf) =>
      run.files.flatMap(importsOf).flatMap((edge) => {
        const passed = placesOf(edge).map((path) =>
          hiders(path).find(({ folder }) => !edge.from.startsWith(`${folder}/`)),
        );
        const [first] = passed;
        if (!first || passed.includes(undefined)) return [];
        return breachAt(
          edge,
          `Imports ${showImport(edge)}, past ${joined(asList(first.entries), 'or')} of ${first.folder}.`,
        );
      }),
    );
  },
};
