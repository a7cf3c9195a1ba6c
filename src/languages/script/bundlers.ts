import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { lazy } from '../../core/async.ts';
import { entriesAt, stringsAt } from '../../core/documents/document.ts';
import { groupBy } from '../../core/strings.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import type { ResolverContext } from '../resolver.ts';
import { BUNDLER_CONFIG, type BundlerConfig, bundlerConfigFact } from './bundler-config.ts';
import { jsonOf } from './tsconfig.ts';

type Alias = BundlerConfig['aliases'][number];

const DENO_CONFIG = /^deno\.jsonc?$/;
/** Where projects keep webpack's configs when they have several. */
const CONFIG_FOLDER = /(^|\/)(config|build|webpack|\.webpack)$/;

/** The aliases that Nuxt and SvelteKit write into a tsconfig only when they are built. */
function frameworkAliases(path: string, { folders: set }: BundlerConfig, { folders, files }: ResolverContext): Alias[] {
  const within = (name: string): string => posix.join(posix.dirname(path), name);
  const named = (table: Record<string, string>): Alias[] =>
    Object.entries(table).map(([name, target]) => ({ name, paths: [target] }));
  if (posix.basename(path).startsWith('svelte')) return named({ $lib: set.lib?.[0] ?? within('src/lib') });
  if (!posix.basename(path).startsWith('nuxt')) return [];
  // Nuxt 4 keeps the sources in app/, where Nuxt 3 has only its router options.
  const hasApp =
    files.has(within('app/app.vue')) ||
    ['pages', 'components', 'composables', 'layouts', 'assets'].some((name) => folders.has(within(`app/${name}`)));
  const source = set.srcDir?.[0] ?? within(hasApp ? 'app' : '.');
  return named({
    '~': source,
    '@': source,
    '~~': within('.'),
    '@@': within('.'),
    '#shared': within('shared'),
    '#server': within('server'),
  });
}

function denoAliases(path: string, { readConfig }: ResolverContext): Alias[] {
  const [separate] = stringsAt(readConfig(path, jsonOf), ['importMap']);
  const map = separate?.includes('://') === false ? posix.join(posix.dirname(path), separate) : path;
  return entriesAt(map.startsWith('..') ? {} : readConfig(map, jsonOf), ['imports']).flatMap(([name, target]) =>
    typeof target === 'string' && target.startsWith('.')
      ? { name: name.replace(/\/$/, ''), paths: [posix.join(posix.dirname(map), target)], exact: !name.endsWith('/') }
      : [],
  );
}

export interface Bundlers {
  /** Reads the configs in and above a folder. The other methods know only what has been read. */
  prepare(folder: string): Promise<void>;
  /** The paths that the aliases of the nearest configs make of a specifier, and the folders that hold bare names. */
  aliases(folder: string, specifier: string): { aliased: string[]; based: string[] };
  /** Where a specifier that starts with "/" may count from. */
  roots(folder: string): string[];
}

/** The settings of bundlers, frameworks and Deno. */
export function bundlers(context: ResolverContext): Bundlers {
  const configsByHome = lazy(() => {
    const isConfig = (name: string): boolean => BUNDLER_CONFIG.test(name) || DENO_CONFIG.test(name);
    const paths = [...context.files].filter((path) => isConfig(path.slice(path.lastIndexOf('/') + 1)));
    return groupBy(paths, (path) => {
      const folder = posix.dirname(path);
      return CONFIG_FOLDER.test(folder) && posix.basename(path).startsWith('webpack') ? posix.dirname(folder) : folder;
    });
  });
  const read = new Map<string, BundlerConfig>();
  const load = memoize(async (path: string): Promise<void> => {
    const config = DENO_CONFIG.test(posix.basename(path))
      ? { aliases: denoAliases(path, context), folders: {} }
      : await context.readFact(path, bundlerConfigFact);
    if (config) read.set(path, { ...config, aliases: [...config.aliases, ...frameworkAliases(path, config, context)] });
  });
  const above = memoize((folder: string) =>
    foldersAbove(`${folder}/_`).flatMap((home) => configsByHome().get(home) ?? []),
  );

  return {
    prepare: memoize(async (folder: string) => void (await Promise.all(above(folder).map((path) => load(path))))),
    aliases(folder, specifier) {
      const configs = above(folder).flatMap((path) => read.get(path) ?? []);
      const fits = ({ name, exact }: Alias): boolean =>
        specifier === name || (!exact && specifier.startsWith(`${name}/`));
      const fitting = configs.flatMap(({ aliases }) =>
        aliases.filter(fits).sort((a, b) => b.name.length - a.name.length),
      );
      return {
        aliased: fitting.flatMap(({ name, paths }) =>
          paths.map((path) => posix.join(path, specifier.slice(name.length))),
        ),
        based: above(folder)
          .flatMap((path) => (/(^|\/)(webpack|rspack)[^/]*$/.test(path) && read.get(path)?.folders.modules) || [])
          .map((base) => posix.join(base, specifier)),
      };
    },
    roots: (folder) => above(folder).flatMap((path) => [...(read.get(path)?.folders.root ?? []), posix.dirname(path)]),
  };
}
