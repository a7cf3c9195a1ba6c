import { posix } from 'node:path';
import { groupBy } from '../../core/strings.ts';
import { blank, C_COMMENTS, QUOTED } from '../../core/syntax/blank.ts';
import { type Import, scanImports } from '../import.ts';
import { closest, endsIn, type Resolver, type ResolverContext } from '../resolver.ts';

export function goImports(text: string): Import[] {
  const code = blank(text, [C_COMMENTS], new RegExp(`${QUOTED.source}|\`[^\`]*\`?`));
  // Go allows imports only before the first declaration, so every string up to there is one.
  const end = code.search(/^[ \t]*(func|type|var|const)[ \t(](?![ \t]*["`])/m);
  return scanImports(end < 0 ? code : code.slice(0, end), /("[^"\\\n]+"|`[^`\n]+`)/g, text);
}

/** An import names a folder of one of the project's modules, and reaches every file in it but the tests. */
export function goResolver({ files, readConfig }: ResolverContext): Resolver {
  const packages = groupBy(
    [...files].filter((path) => /(?<!_test)\.go$/.test(path)),
    posix.dirname,
  );
  const modules = [...files]
    .filter((path) => endsIn(path, 'go.mod'))
    .flatMap((path) => {
      const name = readConfig(path, ({ text }) => /^module\s+"?([^\s"]+)/m.exec(text)?.[1]);
      return name ? { name, folder: posix.dirname(path) } : [];
    });
  return (from, { specifier }) => {
    const folders = modules
      .filter(({ name }) => `${specifier}/`.startsWith(`${name}/`))
      .map(({ name, folder }) => posix.join(folder, `.${specifier.slice(name.length)}`));
    const [folder] = closest(
      from,
      folders.filter((folder) => packages.has(folder)),
    );
    const targets = packages.get(folder ?? '') ?? [];
    return [{ targets, modules: [specifier], ...(!folder && folders[0] && { missing: folders[0] }) }];
  };
}
