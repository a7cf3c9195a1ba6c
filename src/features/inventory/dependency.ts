import { memoize } from 'es-toolkit';
import { pathMatcher } from '../../core/workspace/globs.ts';

export const ECOSYSTEMS = ['npm', 'pypi', 'go', 'cargo', 'maven'] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

export const RUNTIMES: Readonly<Record<string, Ecosystem>> = {
  node: 'npm',
  python: 'pypi',
  go: 'go',
  rust: 'cargo',
  java: 'maven',
};

/** An entry of a manifest: a package, or the runtime that the project declares. */
export interface Dependency {
  /** As written. For Maven and Gradle it is `group:artifact`. */
  name: string;
  /** The version or range as written, which may be empty. A URL is without its credentials and its query. */
  version: string;
  ecosystem: Ecosystem;
  /** `main`, `dev`, `indirect`, `runtime`, or the name that the manifest gives the group. */
  group: string;
  file: string;
  line: number;
}

/** The spelling by which a registry compares names: PEP 503 for Python, and the like for crates. */
export function canonicalName(name: string, ecosystem: Ecosystem): string {
  const lower = name.trim().toLowerCase();
  return ecosystem === 'pypi' || ecosystem === 'cargo' ? lower.replace(/[-_.]+/g, '-') : lower;
}

function spellings({ name, ecosystem }: Pick<Dependency, 'name' | 'ecosystem'>): string[] {
  const canonical = canonicalName(name, ecosystem);
  return ecosystem === 'maven' ? [canonical, ...canonical.split(':')] : [canonical];
}

/** Matches packages by name or glob. A scope, a Go module without its `/v2`, or a Maven group or artifact will do. */
export function packageMatcher(names: readonly string[]): (entry: Pick<Dependency, 'name' | 'ecosystem'>) => boolean {
  const matcherFor = memoize((ecosystem: Ecosystem) =>
    pathMatcher(names.map((name) => canonicalName(name, ecosystem))),
  );
  return (entry) => spellings(entry).some(matcherFor(entry.ecosystem));
}

/** Whether an entry is for tests and tools, by the name of its group. An extra such as `postgres` is for the product. */
export function isForDevelopment({ group }: Pick<Dependency, 'group'>): boolean {
  return /dev|test|lint|^docs?$|^typ|^(build|bench\w*|qa|ci|format|style|mypy|release|coverage)$/i.test(group);
}

/** Makes the entries of one manifest. `lineOf` turns a place in it, such as keys or an offset, into a line. */
export function entryMaker<Place>(
  ecosystem: Ecosystem,
  file: string,
  lineOf: (place: Place) => number,
): (name: string, version: string, group: string, place: Place) => Dependency {
  return (name, version, group, place) => ({ name, version, ecosystem, group, file, line: lineOf(place) });
}
