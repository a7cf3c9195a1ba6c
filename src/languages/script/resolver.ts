import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import picomatch from 'picomatch';
import type { Resolution, Resolver, ResolverContext } from '../resolver.ts';
import { type Bundlers, bundlers } from './bundlers.ts';
import { type Packages, workspacePackages } from './packages.ts';
import { JAVASCRIPT, prober } from './probe.ts';
import { aliasesIn, inOtherRoots, sourcesOfBuilt, type Tsconfig, type Tsconfigs, tsconfigs } from './tsconfig.ts';

/** `sure` paths are in the project even if no file is there; a `possible` one counts only if it exists. */
interface Candidates {
  sure: string[];
  possible: string[];
}

const PLATFORMS = ['.ios', '.android', '.native', '.web'];
/** The bundler gives the file's text or address, and runs none of it. */
const AS_DATA = /[?&](raw|url)(&|$)|(^|!)raw-loader!/;
/** Types that SvelteKit and React Router write for each route when they build. */
const GENERATED = /^\.\.?\/(.*\/)?(\$types(\.js)?$|\+types\/)/;

interface Project {
  packages: Packages;
  bundler: Bundlers;
  configs: Tsconfigs;
  entriesOf(home: string, entry: string): string[];
  find(folder: string, specifier: string, config: Tsconfig): Candidates;
}

function candidateFinder(context: ResolverContext): Project {
  const packages = workspacePackages(context);
  const bundler = bundlers(context);
  const configs = tsconfigs(context, (folder, specifier) => {
    const { home, subpath = '.' } = packages.find(folder, specifier) ?? {};
    return home ? [posix.join(home, subpath), ...packages.entries(home, subpath)] : [];
  });
  /** A built entry leads to its source, by the package's tsconfig or else by custom. */
  const entriesOf = (home: string, entry: string): string[] =>
    packages
      .entries(home, entry)
      .flatMap((path) => (context.files.has(path) ? path : [path, ...sourcesOfBuilt(configs.at(home), path)]));

  const bare = (folder: string, specifier: string, config: Tsconfig): Candidates => {
    const [typed, bundled] = [aliasesIn(config, specifier), bundler.aliases(folder, specifier)];
    const aliased = [...typed.aliased, ...bundled.aliased];
    const based = [...typed.based, ...bundled.based];
    const owner = packages.ownerOf(folder) ?? '.';
    if (specifier.startsWith('#')) return { sure: aliased, possible: entriesOf(owner, specifier) };
    // A config that Bylaw cannot read may define these aliases. By custom they mean this.
    if (/^[@~]\//.test(specifier)) return { sure: aliased, possible: [posix.join(owner, 'src', specifier.slice(2))] };
    if (/^\$lib(\/|$)/.test(specifier))
      return { sure: aliased, possible: [posix.join(owner, 'src', specifier.slice(1))] };
    const { home, subpath } = packages.find(folder, specifier) ?? {};
    if (!home || !subpath) return { sure: aliased, possible: isBuiltin(specifier) ? [] : based };
    const inPackage = [posix.join(home, subpath), posix.join(home, 'src', subpath)];
    return { sure: [...aliased, ...entriesOf(home, subpath), ...inPackage], possible: based };
  };

  const find = (folder: string, specifier: string, config: Tsconfig): Candidates => {
    if (/^\.\.?(\/|$)/.test(specifier)) {
      const path = posix.join(folder, specifier.replace(/(^|\/)\.\.?$/, '$&/'));
      return { sure: GENERATED.test(specifier) ? [] : [path], possible: inOtherRoots(config, path) };
    }
    const found = bare(folder, specifier, config);
    const roots = specifier.startsWith('/') ? [...bundler.roots(folder), packages.ownerOf(folder) ?? '.'] : [];
    return { ...found, possible: [...found.possible, ...roots.map((root) => posix.join(root, specifier))] };
  };
  return { packages, bundler, configs, entriesOf, find };
}

/** The files that a glob matches. Only its fixed start can be an alias. */
function globbed(glob: string, locate: (start: string) => string[], { files, folders }: ResolverContext): string[] {
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  const start = glob.startsWith('./') ? `./${base}` : base || '/';
  const path = locate(start)
    .map((each) => each.replace(/\/$/, ''))
    .find((each) => each === '.' || folders.has(each) || files.has(each));
  if (path === undefined || !rest) return path ? [path] : [];
  const [prefix, matches] = [path === '.' ? '' : `${path}/`, picomatch(rest)];
  return [...files].filter((file) => file.startsWith(prefix) && matches(file.slice(prefix.length)));
}

export function scriptResolver(context: ResolverContext): Resolver {
  const { packages, bundler, configs, entriesOf, find } = candidateFinder(context);
  const proberFor = memoize((prefersTypeScript: boolean) =>
    prober(context, (folder) => entriesOf(folder, '.'), prefersTypeScript),
  );
  const configOf = memoize(configs.governing);
  const isNative = memoize((folder: string) => packages.dependsOn(folder, ['react-native', 'expo']));

  /** Each platform's build takes its own file, so all of them are imported. */
  const targetsOf = (from: string, paths: readonly string[]): string[] => {
    const probe = proberFor(!JAVASCRIPT.includes(posix.extname(from).toLowerCase()));
    const suffixes = configOf(from).moduleSuffixes ?? (isNative(posix.dirname(from)) ? PLATFORMS : []);
    for (const path of paths) {
      const variants = suffixes.map((suffix) => probe(path + suffix) ?? probe(posix.join(path, `index${suffix}`)));
      const found = [probe(path), ...variants].filter((file) => file !== undefined);
      // A platform's file may build on the common one, under the same name.
      if (found.length > 0) return found.length > 1 ? [...new Set(found)].filter((file) => file !== from) : found;
    }
    return [];
  };

  const resolve: Resolver = (from, { specifier: written, globExcept }): Resolution[] => {
    if (!globExcept && AS_DATA.test(written)) return [];
    const candidates = (specifier: string): Candidates => find(posix.dirname(from), specifier, configOf(from));
    if (globExcept) {
      const matched = (glob: string): string[] =>
        globbed(glob, (start) => Object.values(candidates(start)).flat(), context);
      const left = new Set([from, ...globExcept.flatMap(matched)]);
      return matched(written).flatMap((file) => (left.has(file) ? [] : { targets: [file], modules: [] }));
    }
    // Bundlers take loaders before the path and options after it, as in "./sync.ts?worker".
    const specifier = written.replace(/^.*!|\?.*/g, '');
    const { sure, possible } = candidates(specifier);
    const modules = specifier.startsWith('.') ? [] : [specifier];
    if (isBuiltin(specifier)) modules.push(specifier.startsWith('node:') ? specifier.slice(5) : `node:${specifier}`);
    const targets = targetsOf(from, [...sure, ...possible]);
    if (targets.length > 0) return targets.map((target) => ({ targets: [target], modules }));
    return [{ targets: [], modules, ...(sure[0] && { missing: sure[0].replace(/\/$/, '') }) }];
  };
  resolve.prepare = (from) => bundler.prepare(posix.dirname(from));
  return resolve;
}
