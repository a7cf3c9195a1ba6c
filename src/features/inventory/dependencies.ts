import { yieldIfBusy } from '../../core/async.ts';
import { readInScope, type Scope, type Skipped, skip } from '../../core/scope.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import { withCatalogVersion } from '../../languages/script/pnpm-catalog.ts';
import type { Dependency } from './dependency.ts';

export type ManifestReader = (file: TextFile) => Dependency[];

const READERS: [name: RegExp, load: () => Promise<ManifestReader>][] = [
  [/(^|\/)package\.json$/, async () => (await import('./manifests/npm.ts')).readPackageJson],
  [/(^|\/)pyproject\.toml$/, async () => (await import('./manifests/python.ts')).readPyproject],
  [/(^|\/)Pipfile$/, async () => (await import('./manifests/python.ts')).readPipfile],
  [
    /(^|\/)(([\w.]+[-_])?requirements[^/]*|requirements\/[^/]+)\.(txt|in)$/i,
    async () => (await import('./manifests/requirements.ts')).readRequirements,
  ],
  [/(^|\/)go\.mod$/, async () => (await import('./manifests/go.ts')).readGoMod],
  [/(^|\/)Cargo\.toml$/, async () => (await import('./manifests/cargo.ts')).readCargo],
  [/(^|\/)pom\.xml$/, async () => (await import('./manifests/maven.ts')).readPom],
  [/(^|\/)build\.gradle(\.kts)?$/, async () => (await import('./manifests/gradle.ts')).readGradle],
  [/(^|\/)libs\.versions\.toml$/, async () => (await import('./manifests/gradle.ts')).readVersionCatalog],
  [
    /(^|\/)\.(nvmrc|(node|python|java|go)-version|tool-versions)$/,
    async () => (await import('./manifests/version-files.ts')).readVersionFile,
  ],
];

const parsed = new WeakMap<TextFile, Dependency[]>();

export function isManifest(path: string): boolean {
  return READERS.some(([name]) => name.test(path));
}

/** A private package is often fetched from a URL that holds a token, and versions are shown in many answers. */
function withoutCredentials(entry: Dependency): Dependency {
  if (!entry.version.includes('://')) return entry;
  return { ...entry, version: entry.version.replace(/(?<=:\/\/)(?!git@)[^\s/]*@|\?[^\s#]*/g, '') };
}

/** The entries of one manifest, in the order of its lines. Throws if it cannot be parsed. */
export async function readManifest(file: TextFile): Promise<Dependency[]> {
  const read = await READERS.find(([name]) => name.test(file.path))?.[1]();
  const entries =
    parsed.get(file) ??
    read?.(file)
      .map(withoutCredentials)
      .sort((a, b) => a.line - b.line) ??
    [];
  parsed.set(file, entries);
  return entries;
}

export interface Manifests {
  /** The paths of the manifests that were read. */
  manifests: string[];
  dependencies: Dependency[];
  /** Entries named `node`, `python`, `go`, `rust` or `java`. */
  runtimes: Dependency[];
  skipped: Skipped[];
}

/** What the manifests among `paths` declare; by default, every manifest of the project. */
export async function loadManifests(scope: Omit<Scope, 'files'>, paths?: Iterable<string>): Promise<Manifests> {
  const manifests: string[] = [];
  const lists: Dependency[][] = [];
  const skipped: Skipped[] = [];
  for (const path of [...(paths ?? (await projectFiles(scope)).files)].filter(isManifest)) {
    await yieldIfBusy(scope.signal);
    try {
      const entries = await readManifest(readInScope({ ...scope, files: [] }, path));
      lists.push(entries.map((entry) => withCatalogVersion(entry, scope.workspace)));
      manifests.push(path);
    } catch (error) {
      skipped.push(skip(path, error));
    }
  }
  const entries = lists.flat();
  const runtimes = entries.filter(({ group }) => group === 'runtime');
  return { manifests, dependencies: entries.filter(({ group }) => group !== 'runtime'), runtimes, skipped };
}
