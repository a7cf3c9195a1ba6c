import { posix } from 'node:path';
import { groupBy } from '../../core/strings.ts';
import { blank, C_COMMENTS, QUOTED, TRIPLE_QUOTED } from '../../core/syntax/blank.ts';
import { type Import, scanImports } from '../import.ts';
import { closest, endsIn, type Resolver, type ResolverContext } from '../resolver.ts';

export function javaImports(text: string): Import[] {
  const code = blank(text, [C_COMMENTS, TRIPLE_QUOTED, QUOTED]);
  return scanImports(code, /\bimport\s+(?:static\s+)?([\p{ID_Continue}$.*]+)\s*;/gu, text);
}

/** Folders follow packages, so a class is the closest file whose path ends in its name. */
export function javaResolver({ files }: ResolverContext): Resolver {
  const sources = [...files].filter((path) => path.endsWith('.java'));
  const byClass = groupBy(sources, (path) => posix.basename(path, '.java'));
  const byPackage = groupBy(sources, (path) => posix.basename(posix.dirname(path)));

  const targetsOf = (from: string, parts: string[]): string[] => {
    // The last parts may be a nested class or a static member.
    for (let count = parts.length; count > 1; count--) {
      const tail = `${parts.slice(0, count).join('/')}.java`;
      const found = byClass.get(parts[count - 1] ?? '')?.filter((path) => endsIn(path, tail));
      if (found?.length) return closest(from, found);
    }
    if (parts.at(-1) !== '*') return [];
    const folder = parts.slice(0, -1).join('/');
    const members = byPackage.get(parts.at(-2) ?? '')?.filter((path) => endsIn(posix.dirname(path), folder)) ?? [];
    return members.filter((path) => from.includes('src/test/') || !path.includes('src/test/'));
  };
  return (from, { specifier }) => [
    { targets: specifier.startsWith('java.') ? [] : targetsOf(from, specifier.split('.')), modules: [specifier] },
  ];
}
