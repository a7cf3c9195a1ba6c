import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { entriesAt, stringsAt, valueAt } from '../../core/documents/document.ts';
import { parseJson } from '../../core/documents/json.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { ResolverContext } from '../resolver.ts';

interface Aliases {
  baseUrl?: string;
  /** With the folder of the config that declares them, from which they count when there is no `baseUrl`. */
  paths?: { entries: [pattern: string, targets: unknown][]; folder: string };
}

const CONFIG_NAMES = ['tsconfig.json', 'jsconfig.json', 'tsconfig.base.json'];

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

/** Gives the paths that `paths` and `baseUrl` make of a bare specifier in a folder, most specific first. */
export function tsconfigAliases(
  { files, readConfig }: ResolverContext,
  locatePackage: (folder: string, specifier: string) => string | undefined,
): (folder: string, specifier: string) => { aliased: string[]; based: string[] } {
  const locate = (folder: string, name: string): string | undefined => {
    const path = name.startsWith('.') ? posix.join(folder, name) : locatePackage(folder, name);
    // A framework may generate the config that holds the aliases, in a folder that git ignores.
    const generated = path?.endsWith('.json') && !path.startsWith('..') ? path : undefined;
    return (
      [path, `${path}.json`, posix.join(path ?? '/', 'tsconfig.json')].find((file) => file && files.has(file)) ??
      generated
    );
  };

  const loaded = new Map<string, Aliases>();
  const load = (path: string, home: string): Aliases => {
    const known = loaded.get(`${path}\0${home}`);
    if (known) return known;
    // Stored before it is filled, so that configs which extend each other end.
    const aliases: Aliases = {};
    loaded.set(`${path}\0${home}`, aliases);
    const config = readConfig(path, jsonOf);
    const folder = posix.dirname(path);
    const linked = (names: string[]): string[] => names.flatMap((name) => locate(folder, name) ?? []);
    for (const parent of linked(stringsAt(config, ['extends']))) Object.assign(aliases, load(parent, home));

    const [baseUrl] = stringsAt(config, ['compilerOptions', 'baseUrl']);
    if (baseUrl !== undefined) aliases.baseUrl = expand(baseUrl, folder, home);
    const entries = entriesAt(config, ['compilerOptions', 'paths']);
    if (entries.length > 0) aliases.paths = { entries, folder };
    if (aliases.paths || folder !== home) return aliases;

    // Vite's template keeps them in a tsconfig.app.json, which tsconfig.json only refers to.
    const references = [valueAt(config, ['references'])].flat().flatMap((reference) => stringsAt(reference, ['path']));
    const siblings = linked(references.map((name) => `./${name}`)).filter((file) => posix.dirname(file) === folder);
    return Object.assign(
      aliases,
      siblings.map((file) => load(file, home)).find(({ paths }) => paths),
    );
  };

  const nearest = memoize((folder: string): Aliases & { home: string } => {
    for (const home of foldersAbove(`${folder}/_`)) {
      const path = CONFIG_NAMES.map((name) => posix.join(home, name)).find((file) => files.has(file));
      const aliases = path ? load(path, home) : {};
      if (aliases.paths || aliases.baseUrl) return { ...aliases, home };
    }
    return { home: '.' };
  });

  return (folder, specifier) => {
    const { baseUrl, paths, home } = nearest(folder);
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
  };
}

function expand(path: string, folder: string, home: string): string {
  const [before, after] = path.split(/^\$\{configDir\}/);
  return after === undefined ? posix.join(folder, before ?? '') : posix.join(home, after);
}
