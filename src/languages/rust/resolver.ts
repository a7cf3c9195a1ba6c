import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { groupBy } from '../../core/strings.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import type { Resolution, Resolver, ResolverContext } from '../resolver.ts';
import { packageFinder } from './cargo.ts';

/** A rule that names a module means all that is in it, so every start of a path is a name. */
function namesOf(path: readonly string[]): string[] {
  return path.map((_segment, index) => path.slice(0, path.length - index).join('::'));
}

/** A module is known by the folder of its children: `src/web` for `src/web.rs` and `src/web/mod.rs`. */
export function rustResolver(context: ResolverContext): Resolver {
  const { files, folders } = context;
  const packageOf = packageFinder(context);
  const sources = groupBy(
    [...files].filter((path) => path.endsWith('.rs')),
    (path) => posix.dirname(path),
  );
  const fileOf = (module: string): string | undefined =>
    [`${module}.rs`, `${module}/mod.rs`].find((path) => files.has(path));

  const placeOf = memoize((path: string): { root: string; module: string } => {
    const { isRoot } = packageOf(path);
    const roots = isRoot(path)
      ? [path]
      : foldersAbove(path).flatMap((folder) => sources.get(folder)?.filter(isRoot).sort() ?? []);
    const root = roots[0] ?? path;
    return { root, module: root === path ? posix.dirname(path) : path.replace(/(\/mod)?\.rs$/, '') };
  });

  /** The file of the innermost module on a path from a crate's root. An item or an inline module ends the way. */
  function follow(root: string, path: readonly string[]): string {
    let [file, module] = [root, posix.dirname(root)];
    for (const segment of path) {
      module = posix.join(module, segment);
      file = fileOf(module) ?? file;
      if (!folders.has(module)) break;
    }
    return file;
  }

  function inCrate(from: string, [first, ...rest]: string[], isDeclaration: boolean): Resolution {
    const { root, module } = placeOf(from);
    const own = posix.relative(posix.dirname(root), module).split('/').filter(Boolean);
    const ups = [first, ...rest].filter((segment) => segment === 'super').length;
    const start = first === 'crate' ? [] : own.slice(0, Math.max(own.length - ups, 0));
    const path = [...start, ...rest.filter((segment) => segment !== 'super')];
    const modules = ['crate', packageOf(from).name].flatMap((name) => (name ? namesOf([name, ...path]) : []));
    const place = posix.join(posix.dirname(root), ...path);
    if (isDeclaration && !fileOf(place)) return { targets: [], modules, missing: `${place}.rs` };
    return { targets: [follow(root, path)], modules };
  }

  function resolve(from: string, specifier: string, isDeclaration: boolean): Resolution {
    if (specifier.startsWith('./')) {
      const path = posix.join(posix.dirname(from), specifier);
      return files.has(path) ? { targets: [path], modules: [] } : { targets: [], modules: [], missing: path };
    }
    const path = specifier.split('::');
    const [first = '', ...rest] = path;
    if (['crate', 'self', 'super'].includes(first)) return inCrate(from, path, isDeclaration);
    const crate = packageOf(from).crates.get(first);
    const targets = crate?.library && files.has(crate.library) ? [follow(crate.library, rest)] : [];
    return { targets, modules: [...namesOf(path), ...(crate && crate.package !== first ? [crate.package] : [])] };
  }

  return (from, { specifier, declares = false }) => {
    const found = resolve(from, specifier, declares);
    return found.targets[0] === from ? [] : [found];
  };
}
