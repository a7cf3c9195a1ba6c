import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import { entriesAt, stringsAt, valueAt } from '../../core/documents/document.ts';
import { parseToml } from '../../core/documents/toml.ts';
import { foldersAbove } from '../../core/workspace/project-files.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { ResolverContext } from '../resolver.ts';

/** A crate that a package's code can name. */
export interface Crate {
  /** As Cargo.toml spells it, perhaps with hyphens. */
  package: string;
  /** The root file of its library, if that is in the project. */
  library?: string;
}

export interface Package {
  /** The name of its own library in code. */
  name?: string;
  /** Whether Cargo compiles the file as the root of a crate. */
  isRoot(path: string): boolean;
  crates: Map<string, Crate>;
}

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies'];
const TARGETS = ['bin', 'test', 'example', 'bench'];
const USUAL_ROOT = /^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/;

const parseManifest = perFile(({ text, path }) => parseToml(text, path).value);
const inCode = (name: string): string => name.replaceAll('-', '_');

/** Finds the package of a folder by the nearest Cargo.toml. */
export function packageFinder({ files, readConfig }: ResolverContext): (path: string) => Package {
  const manifestIn = memoize((folder: string): unknown => {
    const path = posix.join(folder, 'Cargo.toml');
    return files.has(path) ? readConfig(path, parseManifest) : undefined;
  });
  const libraryIn = (folder: string): string =>
    posix.join(folder, stringsAt(manifestIn(folder), ['lib', 'path'])[0] ?? 'src/lib.rs');
  const libraryName = (folder: string): string | undefined => stringsAt(manifestIn(folder), ['lib', 'name'])[0];

  function dependency(folder: string, key: string, written: unknown): [string, Crate] {
    const workspace = foldersAbove(`${folder}/`).find((above) => valueAt(manifestIn(above), ['workspace']));
    const base = valueAt(written, ['workspace']) ? (workspace ?? folder) : undefined;
    const spec = base ? valueAt(manifestIn(base), ['workspace', 'dependencies', key]) : written;
    const [[path], [renamed]] = [stringsAt(spec, ['path']), stringsAt(spec, ['package'])];
    const home = path === undefined ? undefined : posix.join(base ?? folder, path, '.');
    const name = (home && !renamed && libraryName(home)) || inCode(key);
    return [name, { package: renamed ?? key, library: home && libraryIn(home) }];
  }

  const packageIn = memoize((folder: string): Package => {
    const manifest = manifestIn(folder);
    const tables = [[], ...entriesAt(manifest, ['target']).map(([target]) => ['target', target])];
    const entries = tables.flatMap((table) => SECTIONS.flatMap((section) => entriesAt(manifest, [...table, section])));
    const crates = new Map(entries.map(([key, spec]) => dependency(folder, key, spec)));
    const [own] = stringsAt(manifest, ['package', 'name']);
    const name = own && (libraryName(folder) ?? inCode(own));
    if (own && name && !crates.has(name)) crates.set(name, { package: own, library: libraryIn(folder) });

    const listed = TARGETS.flatMap((kind) => valueAt(manifest, [kind])).flatMap((target) =>
      stringsAt(target, ['path']),
    );
    const roots = new Set([libraryIn(folder), ...listed.map((path) => posix.join(folder, path))]);
    const isRoot = (path: string): boolean =>
      roots.has(path) ||
      (manifest ? USUAL_ROOT.test(posix.relative(folder, path)) : /(^|\/)(lib|main)\.rs$/.test(path));
    return { name, isRoot, crates };
  });

  return (path) => packageIn(foldersAbove(path).find((folder) => valueAt(manifestIn(folder), ['package'])) ?? '.');
}
