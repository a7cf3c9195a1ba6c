import { isBuiltin } from 'node:module';
import { lazy } from '../../../core/async.ts';
import { readDataWords } from '../../../core/package.ts';
import { importLanguageOf, LANGUAGES } from '../../../languages/index.ts';
import { canonicalName, type Dependency, type Ecosystem } from '../dependency.ts';
import { pythonModuleOf } from '../technologies.ts';
import type { Edge } from './graph.ts';

type Imported = Pick<Edge, 'from' | 'specifier' | 'modules' | 'typeOnly'>;

interface Registry {
  isStandard(specifier: string): boolean;
  /** Whether an entry of a manifest gives what is imported. Maven's names do not tell. */
  provides?(name: string, imported: Imported): boolean;
}

const pythonStandard = lazy(() => new Set(readDataWords('python-standard-modules.txt')));
const isBelow = (name: string, specifier: string, separator: string): boolean =>
  (specifier + separator).startsWith(name + separator);

/** `google-cloud-storage` gives `google.cloud.storage`, and `python-dateutil` gives `dateutil`. */
function providesModule(distribution: string, { specifier, modules }: Imported): boolean {
  const plain = canonicalName(distribution, 'pypi');
  const bare = plain.replace(/^(python-|py(?!test))|-(python|py|binary|sdk|client|api)$/g, '').replace(/^django-/, '');
  const names = [
    pythonModuleOf(distribution),
    ...[plain, bare].flatMap((name) => [name.replaceAll('-', '_'), name.replaceAll('-', '.')]),
  ];
  return [specifier, ...modules].some((module) =>
    names.some((name) => isBelow(name.toLowerCase(), module.toLowerCase(), '.')),
  );
}

const REGISTRIES: Record<Ecosystem, Registry> = {
  npm: {
    // `bun:test`, `virtual:pwa` and `$app/stores` come from a runtime or a bundler.
    isStandard: (specifier) => isBuiltin(specifier) || /^([\w-]+:|\$|bun$)/.test(specifier),
    provides: (name, { specifier, typeOnly }) =>
      isBelow(name, specifier, '/') ||
      (typeOnly === true && isBelow(name, `@types/${specifier.replace(/^@([^/]+)\//, '$1__')}`, '/')),
  },
  pypi: { isStandard: (specifier) => pythonStandard().has(specifier.replace(/\..*/, '')), provides: providesModule },
  go: {
    isStandard: (specifier) => /^[^./]+(\/|$)/.test(specifier),
    provides: (name, { specifier }) => isBelow(name, specifier, '/'),
  },
  cargo: {
    isStandard: (specifier) => /^(std|core|alloc|proc_macro|test|crate|self|super|[A-Z]\w*)(::|$)/.test(specifier),
    provides: (name, { specifier }) => isBelow(name.replaceAll('-', '_'), specifier, '::'),
  },
  maven: { isStandard: (specifier) => /^(javax?|jdk)\./.test(specifier) },
};

export function isStandardModule(ecosystem: Ecosystem, specifier: string): boolean {
  return REGISTRIES[ecosystem].isStandard(specifier);
}

function ecosystemOf({ from }: Imported): Ecosystem | undefined {
  const language = importLanguageOf(from);
  return language && LANGUAGES[language].ecosystem;
}

/** Whether an import is of the language's own library. */
export function isStandardImport(imported: Imported): boolean {
  const ecosystem = ecosystemOf(imported);
  return ecosystem ? isStandardModule(ecosystem, imported.specifier) : imported.specifier.startsWith('<');
}

/** Tells the entries of manifests that give an imported package, in the languages where that can be told. */
export function providerTest(imported: Imported): ((entry: Dependency) => boolean) | undefined {
  const ecosystem = ecosystemOf(imported);
  const provides = ecosystem && REGISTRIES[ecosystem].provides;
  return provides && ((entry) => entry.ecosystem === ecosystem && provides(entry.name, imported));
}
