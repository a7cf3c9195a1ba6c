import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { lazy } from '../../core/async.ts';
import { entriesAt, stringsAt, valueAt } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { groupBy } from '../../core/strings.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { ResolverContext } from '../resolver.ts';

/** A tsconfig with all that it extends. Its paths are project paths. */
export interface Tsconfig {
  /** The folder of the outermost file, which `${configDir}` means. */
  home: string;
  baseUrl?: string[];
  /** With the folder of the config that declares them, from which they count when there is no `baseUrl`. */
  paths?: { entries: [pattern: string, targets: unknown][]; folder: string };
  rootDirs?: string[];
  rootDir?: string[];
  outDir?: string[];
  files?: string[];
  include?: string[];
  exclude?: string[];
  moduleSuffixes?: string[];
}

const USUAL_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'];
const CONFIG_NAME = /(^|\/)[jt]sconfig[\w.-]*\.json$/;
const PATH_OPTIONS = ['baseUrl', 'rootDirs', 'rootDir', 'outDir'] as const;
const FILE_LISTS = ['files', 'include', 'exclude'] as const;
const NONE: Tsconfig = { home: '.' };

export const jsonOf = perFile(({ text, path }): unknown => (text.trim() === '' ? {} : parseJson(text, path).value));

/** What `pattern`'s one `*` stands for in `specifier`, and how much text comes before it. */
function matchPattern(pattern: string, specifier: string): { star: string; rank: number } | undefined {
  const [prefix = '', suffix] = pattern.split('*');
  if (suffix === undefined) return pattern === specifier ? { star: '', rank: Infinity } : undefined;
  const fits = specifier.length >= pattern.length - 1 && specifier.startsWith(prefix) && specifier.endsWith(suffix);
  return fits
    ? { star: specifier.slice(prefix.length, specifier.length - suffix.length), rank: prefix.length }
    : undefined;
}

/** tsc takes either kind of slash on every system. */
function expand(path: string, folder: string, home: string): string {
  const [before, after] = path.replaceAll('\\', '/').split(/^\$\{configDir\}/);
  return after === undefined ? posix.join(folder, before ?? '') : posix.join(home, after);
}

function ownSettings(json: unknown, folder: string, home: string): Partial<Tsconfig> {
  const settings: Partial<Tsconfig> = {};
  const keys = [
    ...PATH_OPTIONS.map((name) => ['compilerOptions', name] as const),
    ...FILE_LISTS.map((name) => [undefined, name] as const),
  ];
  for (const [section, name] of keys) {
    const key = section ? [section, name] : [name];
    if (valueAt(json, key) !== undefined)
      settings[name] = stringsAt(json, key).map((path) => expand(path, folder, home));
  }
  if (valueAt(json, ['compilerOptions', 'paths']) !== undefined)
    settings.paths = { entries: entriesAt(json, ['compilerOptions', 'paths']), folder };
  const suffixes = stringsAt(json, ['compilerOptions', 'moduleSuffixes']);
  return suffixes.length > 0 ? { ...settings, moduleSuffixes: suffixes } : settings;
}

const matcherOf = memoize(
  ({ home, files, include = files ? [] : [home], exclude = [] }: Tsconfig): ((path: string) => boolean) => {
    const [isIncluded, isExcluded] = [pathMatcher(include), pathMatcher(exclude)];
    return (path) => files?.includes(path) || (isIncluded(path) && !isExcluded(path));
  },
  { cache: new WeakMap() as Map<Tsconfig, (path: string) => boolean> },
);

const steersImports = ({ paths, baseUrl, rootDirs, moduleSuffixes }: Tsconfig): boolean =>
  Boolean(paths?.entries.length || baseUrl?.length || rootDirs?.length || moduleSuffixes);

export interface Tsconfigs {
  /** The config by which a file's imports resolve. */
  governing(path: string): Tsconfig;
  /** The configs of a folder, and those that they refer to. */
  at(folder: string): Tsconfig[];
}

export function tsconfigs(
  { files, readConfig }: ResolverContext,
  locatePackage: (folder: string, specifier: string) => string[],
): Tsconfigs {
  const locate = (folder: string, written: string): string[] => {
    const name = written.replaceAll('\\', '/');
    const paths = name.startsWith('.') ? [posix.join(folder, name)] : locatePackage(folder, name);
    // A framework may generate the config that holds the aliases, in a folder that git ignores.
    const generated = paths.filter((path) => path.endsWith('.json') && !path.startsWith('..'));
    const listed = paths
      .flatMap((path) => [path, `${path}.json`, posix.join(path, 'tsconfig.json')])
      .filter((file) => files.has(file));
    return [...listed, ...generated].slice(0, 1);
  };

  const loaded = new Map<string, Tsconfig>();
  const load = (path: string, home = posix.dirname(path)): Tsconfig => {
    const known = loaded.get(`${path}\0${home}`);
    if (known) return known;
    // Stored before it is filled, so that configs which extend each other end.
    const config: Tsconfig = { home };
    loaded.set(`${path}\0${home}`, config);
    const json = readConfig(path, jsonOf);
    const folder = posix.dirname(path);
    for (const parent of stringsAt(json, ['extends']).flatMap((name) => locate(folder, name)))
      Object.assign(config, load(parent, home));
    return Object.assign(config, ownSettings(json, folder, home));
  };

  const byFolder = lazy(() =>
    groupBy(
      [...files].filter((path) => CONFIG_NAME.test(path)),
      posix.dirname,
    ),
  );
  const usualIn = (folder: string): string[] =>
    USUAL_NAMES.map((name) => posix.join(folder, name))
      .filter((path) => files.has(path))
      .slice(0, 1);
  /** In the order in which an editor tries them, and then those that only a command line names. */
  const at = memoize((folder: string): Tsconfig[] => {
    const paths = new Set(usualIn(folder));
    for (const path of paths) {
      const references = [valueAt(readConfig(path, jsonOf), ['references'])]
        .flat()
        .flatMap((entry) => stringsAt(entry, ['path']));
      for (const referred of references.flatMap((name) => locate(posix.dirname(path), `./${name}`)))
        paths.add(referred);
    }
    return [...new Set([...paths, ...(byFolder().get(folder) ?? [])])].map((path) => load(path));
  });

  const steering = memoize((folder: string) =>
    foldersAbove(`${folder}/_`)
      .map((home) => at(home).filter(steersImports))
      .filter((configs) => configs.length > 0),
  );
  /** A bundler also applies the aliases to a file that no config includes, such as a component or a test. */
  const nearest = memoize((folder: string) =>
    foldersAbove(`${folder}/_`)
      .flatMap((home) => (usualIn(home).length > 0 ? at(home).filter((config) => config.home === home) : []))
      .find(steersImports),
  );

  return {
    at,
    governing(path) {
      const folder = posix.dirname(path);
      const fallback = nearest(folder);
      for (const configs of steering(folder)) {
        const including = configs.find((config) => matcherOf(config)(path));
        if (including || (fallback && configs.includes(fallback))) return including ?? fallback ?? NONE;
      }
      return NONE;
    },
  };
}

/** The paths that `paths` and `baseUrl` make of a bare specifier, most specific first. */
export function aliasesIn(
  { baseUrl: [baseUrl] = [], paths, home }: Tsconfig,
  specifier: string,
): { aliased: string[]; based: string[] } {
  const [best] = (paths?.entries ?? [])
    .flatMap(([pattern, targets]) => {
      const match = matchPattern(pattern, specifier);
      return match ? { ...match, targets: stringsAt(targets, []) } : [];
    })
    .sort((a, b) => b.rank - a.rank);
  const base = baseUrl ?? paths?.folder ?? '.';
  const filled = best?.targets.map((target) => expand(target.split('*').join(best.star), base, home)) ?? [];
  const based = baseUrl === undefined ? [] : [posix.join(baseUrl, specifier)];
  // The pattern "*" catches installed packages too, so it proves as little as `baseUrl` does.
  return best?.rank === 0 ? { aliased: [], based: [...filled, ...based] } : { aliased: filled, based };
}

/** The same path under each of `rootDirs`, which tsc takes for one folder. */
export function inOtherRoots({ rootDirs = [] }: Tsconfig, path: string): string[] {
  const [own] = rootDirs
    .filter((root) => !posix.relative(root, path).startsWith('..'))
    .sort((a, b) => b.length - a.length);
  return own === undefined ? [] : rootDirs.map((root) => posix.join(root, posix.relative(own, path)));
}

/** The source from which one of these configs builds a file, without its extension. */
export function sourcesOfBuilt(configs: readonly Tsconfig[], built: string): string[] {
  return configs.flatMap(({ home, outDir: [outDir] = [], rootDir = [posix.join(home, 'src'), home] }) => {
    const inside = outDir && posix.relative(outDir, built);
    return inside && !inside.startsWith('..')
      ? rootDir.map((root) => posix.join(root, inside).replace(/(\.d)?\.[cm]?[jt]s$/, ''))
      : [];
  });
}
