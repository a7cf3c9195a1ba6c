import { posix } from 'node:path';
import { perObject } from '../../core/async.ts';
import { groupBy } from '../../core/strings.ts';
import { foldersAbove, type ProjectFiles } from '../../core/workspace/project-files.ts';
import { isTestData, isTestFile } from '../../languages/index.ts';
import type { Ecosystem } from './dependency.ts';

export type Toolchain = Ecosystem | 'c';

/** A folder that is built and tested as one. A folder with code for two toolchains is two packages. */
export interface Package {
  folder: string;
  toolchain: Toolchain;
  /** Its own files that a runner would take for tests. */
  tests: string[];
  /** It is a sample, a fixture or someone else's code. */
  isAside: boolean;
}

const TOOLCHAINS: Record<Toolchain, { manifest: RegExp; code: RegExp; test: RegExp }> = {
  npm: {
    manifest: /^(package|project)\.json$/,
    code: /\.([cm]?[jt]sx?|vue|svelte)$/,
    test: /[._-](test|spec)\.[cm]?[jt]sx?$/,
  },
  pypi: {
    manifest: /^(pyproject\.toml|setup\.(py|cfg)|tox\.ini|pytest\.ini|manage\.py|Pipfile|requirements\.txt)$/,
    code: /\.py$/,
    test: /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/,
  },
  go: { manifest: /^go\.mod$/, code: /\.go$/, test: /_test\.go$/ },
  cargo: { manifest: /^Cargo\.toml$/, code: /\.rs$/, test: /(^|\/)tests(\/.*)?\.rs$/ },
  maven: { manifest: /^(pom\.xml|build\.gradle(\.kts)?)$/, code: /\.(java|kt)$/, test: /Tests?\.(java|kt)$/ },
  c: {
    manifest: /^(CMakeLists\.txt|meson\.build|(GNUm|[Mm])akefile)$/,
    code: /\.(c|cc|cpp|h|hpp)$/,
    test: /(^|\/)(tests?\/.*|test[^/]*|[^/]*_tests?)\.(c|cc|cpp)$/,
  },
};
const NAMES = Object.keys(TOOLCHAINS) as Toolchain[];

const ASIDE =
  /(^|\/)(\.[^/]+|_*(examples?|samples?|demos?|fixtures?|templates?)_*|[\w-]+[-_](examples?|fixtures|templates)|vendor|third[-_]?party|\{\{.*)\//;

export const toolchainOf = (path: string): Toolchain | undefined =>
  NAMES.find((name) => TOOLCHAINS[name].code.test(path));

/** Whether a file that is named like a test has one. Only in Python and Go do helpers often have such a name. */
export function holdsTests(path: string, text: string): boolean {
  return (
    !/\.(py|go)$/.test(path) ||
    /^\s*(?:(?:async )?def test|class \w*Test|func (?:Test(?!Main\b)|Example|Fuzz))/m.test(text)
  );
}

/** Whether a project path is a folder, or lies in it. */
export const liesIn = (folder: string, path: string): boolean => folder === '.' || `${path}/`.startsWith(`${folder}/`);

/** The packages that hold a file or a folder, nearest first. */
export function packagesAbove(packages: readonly Package[], path: string, toolchain?: Toolchain): Package[] {
  const fitting = packages.filter((each) => (!toolchain || each.toolchain === toolchain) && liesIn(each.folder, path));
  const depth = ({ folder }: Package): number => (folder === '.' ? 0 : folder.length);
  return fitting.sort((a, b) => depth(b) - depth(a) || b.tests.length - a.tests.length);
}

export const testedPackages = (packages: readonly Package[]): Package[] =>
  packages.filter(({ isAside, tests }) => !isAside && tests.length > 0);

function foldersOf(toolchain: Toolchain, paths: readonly string[], code: readonly string[]): Set<string> {
  const modules = new Set(code.filter((path) => path.endsWith('/__init__.py')).map(posix.dirname));
  const isModule = (path: string): boolean => path.endsWith('/setup.py') && modules.has(posix.dirname(path));
  const manifests = paths.filter(
    (path) => TOOLCHAINS[toolchain].manifest.test(posix.basename(path)) && !isModule(path),
  );
  const folders = new Set(manifests.map(posix.dirname));
  const isNested = (path: string): boolean =>
    posix.dirname(path) !== '.' && foldersAbove(posix.dirname(path)).some((up) => folders.has(up));
  const withCode = new Set(code.flatMap(foldersAbove));
  // These files also stand in the subfolders of a package, and a Makefile serves any language.
  const isWeak = (path: string): boolean =>
    toolchain === 'c' || /(requirements\.txt|manage\.py|pytest\.ini)$/.test(path);
  const byFolder = groupBy(manifests, posix.dirname);
  const isAlone = (path: string): boolean => byFolder.get(posix.dirname(path))?.length === 1 && !path.endsWith('.ini');
  const isPart = (path: string): boolean =>
    !withCode.has(posix.dirname(path)) ||
    (isNested(path) && (isTestFile(path) || (toolchain === 'c' ? !/akefile$/.test(path) : isAlone(path))));
  return new Set(manifests.filter((path) => !isWeak(path) || !isPart(path)).map(posix.dirname));
}

function packagesFor(toolchain: Toolchain, paths: readonly string[], code: readonly string[]): Package[] {
  const folders = foldersOf(toolchain, paths, code);
  const tests = code.filter((path) => TOOLCHAINS[toolchain].test.test(path));
  const isAside = (path: string): boolean => ASIDE.test(path) || isTestData(path);
  const homeOf = (path: string): string | undefined => foldersAbove(path).find((folder) => folders.has(folder));
  // Python needs no manifest.
  if (toolchain === 'pypi' && tests.some((path) => !isAside(path) && !homeOf(path))) folders.add('.');
  const owned = groupBy(tests, (path) => homeOf(path) ?? '');
  return [...folders].map((folder) => ({
    folder,
    toolchain,
    tests: (owned.get(folder) ?? []).filter((path) => !isAside(posix.relative(folder, path))),
    isAside: folder !== '.' && (isAside(`${folder}/`) || (toolchain !== 'npm' && /(^|\/)tests?\/.*\//.test(folder))),
  }));
}

export const packagesOf = perObject(({ files }: ProjectFiles): Package[] => {
  const paths = [...files];
  const code = groupBy(paths, (path) => toolchainOf(path) ?? '');
  return NAMES.flatMap((toolchain) => packagesFor(toolchain, paths, code.get(toolchain) ?? []));
});
