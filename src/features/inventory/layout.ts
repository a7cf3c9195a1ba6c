import { posix } from 'node:path';
import type { Scope } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { isTestFile, LANGUAGES, type Language, languageOfFile } from '../../languages/index.ts';
import { loadManifests } from './dependencies.ts';
import type { Dependency, Ecosystem } from './dependency.ts';

const ASIDE =
  /(^|\/)(\.[^/]+|docs?|(example|sample|demo)[\w-]*|cucumber|cypress|fixtures?|vendor|third[-_]party|scripts|bench(marks?)?|templates?|dist|build|migrations|generated|__\w+__)\//;

export function ecosystemOfFile(path: string): Ecosystem | undefined {
  const language = languageOfFile(path);
  return language && LANGUAGES[language].ecosystem;
}

/** Whether a file is part of the product, and not of its tests, samples or tooling. */
export function isProductFile(path: string): boolean {
  return !isTestFile(path) && !ASIDE.test(path);
}

/** The facts of a project that words are checked against before they become a rule. */
export interface ProjectLayout {
  /** The product's source files. */
  sources: string[];
  languages: ReadonlySet<Language>;
  ecosystems: ReadonlySet<Ecosystem>;
  dependencies: Dependency[];
  /** The one folder or module of code that a path, a dotted name or a plain name means. */
  place(name: string): string | undefined;
}

function placeFinder(sources: readonly string[]): ProjectLayout['place'] {
  const folders = new Set<string>();
  for (const path of sources)
    for (let up = posix.dirname(path); up !== '.' && !folders.has(up); up = posix.dirname(up)) folders.add(up);
  const byName = groupBy([...folders, ...sources], (path) => posix.basename(path).toLowerCase());
  return (name) => {
    const path = name
      .trim()
      .replace(/^\.?\/|\/?\*.*$|\/$/g, '')
      .toLowerCase();
    const spellings = [
      path,
      path.replaceAll('.', '/'),
      `${path}s`,
      path.replace(/s$/, ''),
      path.replace(/[ -]/g, '_'),
      path.replaceAll(' ', '-'),
    ];
    for (const spelling of spellings) {
      const found = (byName.get(posix.basename(spelling)) ?? []).filter((each) =>
        `/${each.toLowerCase()}`.endsWith(`/${spelling}`),
      );
      if (found.length > 0)
        return found.length === 1
          ? found[0]
          : found.find((each) => spelling.includes('/') && each.toLowerCase() === spelling);
    }
    return undefined;
  };
}

export async function surveyLayout(scope: Scope): Promise<ProjectLayout> {
  const { dependencies } = await loadManifests(scope, scope.files);
  const sources = scope.files.filter((path) => languageOfFile(path) && isProductFile(path));
  const languages = new Set(sources.flatMap((path) => languageOfFile(path) ?? []));
  const ecosystems = new Set([
    ...dependencies.filter(({ file }) => isProductFile(file)).map(({ ecosystem }) => ecosystem),
    ...[...languages].flatMap((language) => LANGUAGES[language].ecosystem ?? []),
  ]);
  return { sources, languages, ecosystems, dependencies, place: placeFinder(sources) };
}
