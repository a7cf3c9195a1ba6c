import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { resolve as resolveEntry } from 'resolve.exports';
import { lazy } from '../../core/async.ts';
import { isRecord, stringsAt } from '../../core/documents/document.ts';
import { groupBy } from '../../core/strings.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import type { ResolverContext } from '../resolver.ts';
import { yamlOf } from './pnpm-catalog.ts';
import { jsonOf } from './tsconfig.ts';

const CONDITIONS = [{ conditions: ['source', 'development'] }, { require: true }, { conditions: ['types'] }];
const BUILD_FOLDER = /^(?:\.\/)?(?:dist|lib|build|out)\/(?:(?:esm?|cjs|types|src)\/)?/;

export interface Packages {
  /** The project's own package that a bare specifier names, and the path inside it, such as `./money`. */
  find(folder: string, specifier: string): { home: string; subpath: string } | undefined;
  /** The folder of the nearest package.json. */
  ownerOf(folder: string): string | undefined;
  /** Whether the nearest package.json lists one of these. */
  dependsOn(folder: string, names: readonly string[]): boolean;
  /** The paths that a package's `exports`, `imports` or `main` give an entry. Sources come before what is built from them. */
  entries(home: string, entry: string): string[];
}

function declaredEntries(manifest: unknown, entry: string): string[] {
  const mapped = CONDITIONS.flatMap((options) => {
    try {
      return [...((isRecord(manifest) && resolveEntry(manifest, entry, options)) || [])];
    } catch {
      // The package does not export this entry under these conditions.
      return [];
    }
  });
  if (entry !== '.') return mapped;
  return [...mapped, ...['source', 'module', 'main', 'types'].flatMap((field) => stringsAt(manifest, [field]))];
}

/** The packages of a monorepo, as npm, Yarn, pnpm and Lerna declare them. */
export function workspacePackages({ files, readConfig }: ResolverContext): Packages {
  const config = (folder: string, name: string, parse = jsonOf): unknown =>
    files.has(posix.join(folder, name)) ? readConfig(posix.join(folder, name), parse) : undefined;
  const manifestOf = memoize((folder: string) => config(folder, 'package.json'));
  const ownerOf = memoize((folder: string) =>
    foldersAbove(`${folder}/_`).find((home) => files.has(posix.join(home, 'package.json'))),
  );

  const membersOf = memoize((root: string): Map<string, string[]> => {
    const globs = [
      ...stringsAt(manifestOf(root), ['workspaces']),
      ...stringsAt(manifestOf(root), ['workspaces', 'packages']),
      ...stringsAt(config(root, 'pnpm-workspace.yaml', yamlOf), ['packages']),
      ...stringsAt(config(root, 'lerna.json'), ['packages']),
    ].filter((glob) => !glob.startsWith('!'));
    if (globs.length === 0) return new Map();
    const isMember = pathMatcher(globs.map((glob) => posix.join(root, glob, 'package.json')));
    const homes = manifests().filter(isMember).map(posix.dirname);
    return groupBy(homes, (home) => stringsAt(manifestOf(home), ['name'])[0] ?? '');
  });
  const manifests = lazy(() => [...files].filter((path) => path.endsWith('/package.json')));

  const homeOf = (folder: string, name: string): string | undefined => {
    const owner = ownerOf(folder) ?? '.';
    const manifest = manifestOf(owner);
    const [version = ''] = ['dependencies', 'devDependencies'].flatMap((group) => stringsAt(manifest, [group, name]));
    const linked = /^(?:file|link|portal):(.+)/.exec(version)?.[1];
    if (linked) return posix.join(owner, linked, '.');
    const member = foldersAbove(`${folder}/_`).flatMap((root) => membersOf(root).get(name) ?? [])[0];
    const isSelf = isRecord(manifest) && manifest.name === name && manifest.exports !== undefined;
    return member ?? (isSelf ? owner : undefined);
  };

  return {
    ownerOf,
    dependsOn: (folder, names) =>
      names.some((name) =>
        ['dependencies', 'devDependencies', 'peerDependencies'].some(
          (group) => stringsAt(manifestOf(ownerOf(folder) ?? '.'), [group, name]).length > 0,
        ),
      ),
    find(folder, specifier) {
      const name = /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;
      const home = homeOf(folder, name);
      return home ? { home, subpath: `.${specifier.slice(name.length)}` } : undefined;
    },
    entries(home, entry) {
      const paths = declaredEntries(manifestOf(home), entry);
      const sources = paths.map((path) => path.replace(BUILD_FOLDER, 'src/').replace(/(\.d)?\.[cm]?[jt]s$/, ''));
      return paths
        .flatMap((path, index) => (BUILD_FOLDER.test(path) ? [sources[index] ?? path, path] : path))
        .map((path) => posix.join(home, path));
    },
  };
}
