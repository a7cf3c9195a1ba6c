import * as z from 'zod';
import { lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { canonicalName, type Dependency, ECOSYSTEMS, type Ecosystem, packageMatcher } from './dependency.ts';

export interface Technology {
  name: string;
  /** Technologies of one category are alternatives to each other. */
  category: string;
  aliases: string[];
  /** Names or globs, as `forbid-dependency` takes them. */
  packages: Record<Ecosystem, string[]>;
  /** The names that code imports, as `forbid-import` takes them. Crates have none. */
  imports: Record<Ecosystem, string[]>;
  /** Globs of files that show it is in use, at any depth. */
  files: string[];
  /** Container images. */
  images: string[];
  /** Its name is also an everyday word. */
  isWord: boolean;
}

const list = z.array(z.string()).default([]);
const entrySchema = z.strictObject({
  ...{ aliases: list, npm: list, pypi: list, go: list, cargo: list, maven: list, java: list },
  ...{ files: list, images: list, word: z.boolean().default(false) },
});

function loadTable<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  return schema.parse(readDataTable(path));
}

const pythonModules = lazy(
  () => new Map(Object.entries(loadTable('python-modules.yaml', z.record(z.string(), z.string())))),
);

/** The module that a Python distribution installs: `yaml` for PyYAML. */
export function pythonModuleOf(distribution: string): string {
  const name = canonicalName(distribution, 'pypi');
  return pythonModules().get(name) ?? name.replaceAll('-', '_');
}

/** The table of `data/technologies.yaml`. */
export const allTechnologies = lazy((): Technology[] => {
  const table = loadTable('technologies.yaml', z.record(z.string(), z.record(z.string(), entrySchema)));
  return Object.entries(table).flatMap(([category, entries]) =>
    Object.entries(entries).map(([name, { aliases, files, images, word, java, ...packages }]) => {
      const pypi = [...new Set(packages.pypi.map(pythonModuleOf))];
      const maven =
        java.length > 0 ? java : packages.maven.filter((group) => !group.includes(':') && group.includes('.'));
      const cargo = packages.cargo.map((name) => name.replaceAll('-', '_'));
      const imports = { npm: packages.npm, go: packages.go, cargo, pypi, maven };
      return { name, category, aliases, packages, imports, files, images, isWord: word };
    }),
  );
});

const simplify = (name: string): string => name.toLowerCase().replace(/[\s._-]+/g, '');

const byName = lazy(() => {
  const named = (names: (technology: Technology) => string[]): [string, Technology][] =>
    allTechnologies().flatMap((technology) =>
      names(technology).map((name): [string, Technology] => [simplify(name), technology]),
    );
  // Later entries win, so a technology's own name beats another's package.
  return new Map([
    ...named(({ packages }) => ECOSYSTEMS.flatMap((ecosystem) => packages[ecosystem])),
    ...named(({ name, aliases }) => [name, ...aliases]),
  ]);
});

/** The technology with this name, alias or package, in any letter case. */
export function technologyNamed(name: string): Technology | undefined {
  return byName().get(simplify(name));
}

const matchers = lazy(() =>
  allTechnologies().map((technology) => ({
    technology,
    matches: new Map(ECOSYSTEMS.map((ecosystem) => [ecosystem, packageMatcher(technology.packages[ecosystem])])),
  })),
);

/** The technologies that a package stands for: `mongoose` is both Mongoose and MongoDB. */
export function technologiesOf(entry: Pick<Dependency, 'name' | 'ecosystem'>): Technology[] {
  return matchers()
    .filter(
      ({ technology, matches }) =>
        technology.packages[entry.ecosystem].length > 0 && matches.get(entry.ecosystem)?.(entry),
    )
    .map(({ technology }) => technology);
}
