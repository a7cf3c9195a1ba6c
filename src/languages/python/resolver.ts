import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { lazy, perObject } from '../../core/async.ts';
import { readDataWords } from '../../core/package.ts';
import { foldersAbove, type ProjectFiles } from '../../core/workspace/project-files.ts';
import type { Resolution, Resolver } from '../resolver.ts';

const PROJECT_FILE = /(^|\/)(pyproject\.toml|setup\.py|setup\.cfg|manage\.py)$/;
const MODULE_FILES = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];

const standardModules = lazy(() => new Set(readDataWords('python-standard-modules.txt')));

const inFolder = (folder: string, name: string): string => (folder === '.' ? name : `${folder}/${name}`);

const projectsAmong = perObject(
  (files: ProjectFiles['files']) => new Set([...files].filter((path) => PROJECT_FILE.test(path)).map(posix.dirname)),
);

export function pythonResolver({ files, folders }: ProjectFiles): Resolver {
  const projects = projectsAmong(files);
  const fileOf = memoize((path: string): string | undefined =>
    MODULE_FILES.map((ending) => (path + ending).replace(/^\.\//, '')).find((file) => files.has(file)),
  );

  /** A package is never on the module path, though people do leave an `__init__.py` in `src`. */
  const isRoot = (folder: string): boolean =>
    folder === '.' || projects.has(folder) || posix.basename(folder) === 'src' || !files.has(`${folder}/__init__.py`);

  /** The folders that may be on the module path for code in `folder`: its own first, then its neighbours' in a monorepo. */
  const rootsOf = memoize((folder: string) => {
    const homes = [...foldersAbove(inFolder(folder, '_')).filter(isRoot), ...projects];
    const roots = homes.flatMap((home) => [home, inFolder(home, 'src'), inFolder(home, 'lib')]);
    return [...new Set(roots)].filter((root) => root === '.' || (folders.has(root) && isRoot(root)));
  });

  /** A folder without `__init__.py` inside a package tree is rarely run from, so its files hide no installed package. */
  const isInsidePackage = memoize((root: string) => !foldersAbove(root).every(isRoot));

  const absolute = (from: string, module: string): string | undefined => {
    const path = module.replaceAll('.', '/');
    if (standardModules().has(module.replace(/\..*/, '')) && !module.includes('.')) return undefined;
    for (const root of rootsOf(posix.dirname(from))) {
      const file = fileOf(inFolder(root, path));
      if (file && (module.includes('.') || !isInsidePackage(root))) return file;
    }
    return undefined;
  };

  /** The absolute names of a path, one for each root above the package that a relative import starts from. */
  const namesOf = (path: string, anchor: string): string[] =>
    foldersAbove(anchor)
      .filter(isRoot)
      .map((root) => (root === '.' ? path : path.slice(root.length + 1)).replaceAll('/', '.'));

  const relative = (from: string, specifier: string, name: string): Resolution => {
    const module = specifier.replace(/^\.+/, '');
    const anchor = foldersAbove(from)[specifier.length - module.length - 1];
    if (anchor === undefined) return { targets: [], modules: [] };
    const path = posix.join(anchor, module.replaceAll('.', '/'));
    const target = fileOf(posix.join(path, name)) ?? fileOf(path);
    const modules = namesOf(posix.join(path, name), anchor);
    return target ? { targets: [target], modules } : { targets: [], modules, missing: posix.join(path, name) };
  };

  /** Where a module that is not written yet, or is compiled, would be: inside the nearest package that exists. */
  const unresolved = (from: string, module: string): Pick<Resolution, 'missing'> => {
    const [top = '', ...rest] = module.split('.');
    if (standardModules().has(top)) return {};
    const roots = rootsOf(posix.dirname(from)).filter((root) => !isInsidePackage(root));
    const isPackage = (path: string): boolean =>
      files.has(`${path}/__init__.py`) ||
      from.startsWith(`${path}/`) ||
      (folders.has(path) && /(^|\/)src\/[^/]+$/.test(path));
    const home = roots.map((root) => inFolder(root, top)).find(isPackage);
    return home ? { missing: posix.join(home, ...rest) } : {};
  };

  const resolve = (from: string, specifier: string, name: string): Resolution => {
    if (specifier.startsWith('.')) return relative(from, specifier, name === '*' ? '' : name);
    const module = name === '*' ? specifier : `${specifier}.${name}`;
    const target = absolute(from, module) ?? absolute(from, specifier);
    return target
      ? { targets: [target], modules: [module] }
      : { targets: [], modules: [module], ...unresolved(from, module) };
  };

  const packagesAround = memoize((path: string) =>
    foldersAbove(path)
      .filter((folder) => !isRoot(folder))
      .map((folder) => `${folder}/__init__.py`)
      .filter((file) => file !== path),
  );

  return (from, { specifier, names, isFromModule }) =>
    (names?.length ? names : ['*']).map((name) => {
      // One dot more leads from a module to its package.
      const anchor = isFromModule && !from.endsWith('__init__.py') ? from.replace(/\.py$/, '/_') : from;
      const found = resolve(anchor, specifier, name);
      // The importer's own packages have started already.
      const parents = found.targets
        .flatMap(packagesAround)
        .filter((file) => !from.startsWith(file.slice(0, -'__init__.py'.length)));
      return parents.length > 0 ? { ...found, parents } : found;
    });
}
