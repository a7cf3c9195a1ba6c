import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import type { Resolution, Resolver, ResolverContext } from '../resolver.ts';
import { workspacePackages } from './packages.ts';
import { tsconfigAliases } from './tsconfig.ts';

const TYPESCRIPT = ['.ts', '.tsx', '.mts', '.cts'];
const JAVASCRIPT = ['.js', '.jsx', '.mjs', '.cjs'];
const OTHERS = ['.d.ts', '.json', '.vue', '.svelte', '.astro'];
/** TypeScript code names a file by what it compiles to. */
const SOURCES_OF: Record<string, string[]> = {
  '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
  '.jsx': ['.tsx', '.jsx'],
  '.mjs': ['.mts', '.mjs', '.d.mts'],
  '.cjs': ['.cts', '.cjs', '.d.cts'],
};

function resolverFor(
  context: ResolverContext,
  prefersTypeScript: boolean,
): (folder: string, specifier: string) => Resolution {
  const { files, folders } = context;
  const packages = workspacePackages(context);
  const aliasesOf = tsconfigAliases(context, (folder, specifier) => {
    const found = packages.find(folder, specifier);
    return found && posix.join(found.home, found.subpath);
  });
  const endings = prefersTypeScript
    ? [...TYPESCRIPT, ...JAVASCRIPT, ...OTHERS]
    : [...JAVASCRIPT, ...TYPESCRIPT, ...OTHERS];

  const asFile = (path: string): string | undefined => {
    const ending = posix.extname(path);
    const sources = SOURCES_OF[ending]?.map((source) => path.slice(0, -ending.length) + source) ?? [];
    const exact = (prefersTypeScript ? [...sources, path] : [path, ...sources]).find((file) => files.has(file));
    const added = exact ? undefined : endings.find((added) => files.has(path + added));
    return added ? path + added : exact;
  };
  const asIndex = (path: string): string | undefined => asFile(posix.join(path, 'index'));
  const asFolder = (path: string): string | undefined => {
    if (path !== '.' && !folders.has(path)) return undefined;
    return (
      packages
        .entries(path, '.')
        .map((entry) => asFile(entry) ?? asIndex(entry))
        .find(Boolean) ?? asIndex(path)
    );
  };
  const probe = memoize((path: string) =>
    path.endsWith('/') ? asFolder(path.slice(0, -1)) : (asFile(path) ?? asFolder(path)),
  );

  /** `sure` paths are in the project even if no file is there; a `possible` one counts only if it exists. */
  const candidates = (folder: string, specifier: string): { sure: string[]; possible: string[] } => {
    if (/^\.\.?(\/|$)/.test(specifier)) {
      return { sure: [posix.join(folder, specifier.replace(/(^|\/)\.\.?$/, '$&/'))], possible: [] };
    }
    const { aliased, based } = aliasesOf(folder, specifier);
    if (specifier.startsWith('#')) {
      return { sure: aliased, possible: packages.entries(packages.ownerOf(folder) ?? '.', specifier) };
    }
    if (/^[@~]\//.test(specifier)) {
      // Only a bundler's config may define this alias, and that is a program. By custom it means "src".
      return { sure: aliased, possible: [posix.join(packages.ownerOf(folder) ?? '.', 'src', specifier.slice(2))] };
    }
    const { home, subpath } = packages.find(folder, specifier) ?? {};
    if (!home || !subpath) return { sure: aliased, possible: isBuiltin(specifier) ? [] : based };
    const inPackage = [posix.join(home, subpath), posix.join(home, 'src', subpath)];
    return { sure: [...aliased, ...packages.entries(home, subpath), ...inPackage], possible: based };
  };

  return (folder, written) => {
    // Bundlers take options after the path, as in "./icon.svg?raw".
    const specifier = written.replace(/\?.*/, '');
    const { sure, possible } = candidates(folder, specifier);
    const target = [...sure, ...possible].map(probe).find(Boolean);
    const modules = specifier.startsWith('.') ? [] : [specifier];
    if (isBuiltin(specifier)) modules.push(specifier.startsWith('node:') ? specifier.slice(5) : `node:${specifier}`);
    if (target) return { targets: [target], modules };
    return { targets: [], modules, ...(sure[0] && { missing: sure[0].replace(/\/$/, '') }) };
  };
}

export function scriptResolver(context: ResolverContext): Resolver {
  const resolverOf = memoize((language) => resolverFor(context, language === 'typescript'));
  return (from, { specifier }) => {
    const language = JAVASCRIPT.includes(posix.extname(from).toLowerCase()) ? 'javascript' : 'typescript';
    return [resolverOf(language)(posix.dirname(from), specifier)];
  };
}
