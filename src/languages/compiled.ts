import { posix } from 'node:path';
import { groupBy } from '../core/strings.ts';
import { closest, type Resolver, type ResolverContext } from './resolver.ts';

const endsIn = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);

/** The include path is the build's secret, so an include means the closest file whose path ends that way. */
export function cResolver({ files }: ResolverContext): Resolver {
  const byName = groupBy(files, (path) => posix.basename(path));
  return (from, { specifier }) => {
    const isSystem = specifier.startsWith('<');
    const header = isSystem ? specifier.slice(1, -1) : specifier;
    const beside = posix.join(from, '..', header);
    if (!isSystem && files.has(beside)) return [{ targets: [beside], modules: [header] }];
    // <time.h> is not the project's util/time.h, though it may be its include/time.h.
    const tails = isSystem && !header.includes('/') ? [`include/${header}`, `inc/${header}`] : [header];
    const found = byName.get(posix.basename(header))?.filter((path) => tails.some((tail) => endsIn(path, tail)));
    const targets = closest(from, found ?? []);
    return [{ targets, modules: [header], ...(targets.length === 0 && header.startsWith('.') && { missing: beside }) }];
  };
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
