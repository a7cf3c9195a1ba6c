import { lazy } from '../../core/async.ts';
import { groupBy } from '../../core/strings.ts';
import { ECOSYSTEMS, type Ecosystem } from './dependency.ts';
import type { Edge } from './imports/graph.ts';
import { ecosystemOfFile } from './layout.ts';
import { allTechnologies, type Technology, technologiesOf } from './technologies.ts';

const byImport = lazy(() =>
  groupBy(
    allTechnologies().flatMap((technology) =>
      ECOSYSTEMS.flatMap((ecosystem) =>
        technology.imports[ecosystem].map((name) => ({ technology, key: `${ecosystem} ${name.replace(/\/\*$/, '')}` })),
      ),
    ),
    ({ key }) => key,
  ),
);

/** The technologies of a module, or of any package above it. */
function technologiesOfModule(module: string, ecosystem: Ecosystem): Technology[] {
  const ends = [...module.matchAll(ecosystem === 'npm' || ecosystem === 'go' ? /\/|$/g : /\.|::|$/g)];
  return ends
    .flatMap(({ index }) => byImport().get(`${ecosystem} ${module.slice(0, index)}`) ?? [])
    .map(({ technology }) => technology);
}

export function technologiesImported(edges: readonly Edge[]): Technology[] {
  const found = edges.flatMap(({ from, targets, specifier }) => {
    const ecosystem = ecosystemOfFile(from);
    return ecosystem && targets.length === 0 ? technologiesOfModule(specifier, ecosystem) : [];
  });
  return [...new Set(found)];
}

/** A piece of code comes without a file name, and may be a manifest, so its lines are read by their shape. */
const SHAPES: [RegExp, (name: string) => Technology[]][] = [
  [
    /(?:\bfrom|\bimport|\brequire)[ (]*['"]([^'"\s]+)['"]/,
    (name) => [...technologiesOfModule(name, 'npm'), ...technologiesOfModule(name, 'go')],
  ],
  [
    /^\s*(?:from|import)(?: static)? +([\w.]+)/,
    (name) => [...technologiesOfModule(name, 'pypi'), ...technologiesOfModule(name, 'maven')],
  ],
  [/^\s*(?:\w+ +|require +)?"?(\w+\.\w+\/[\w./-]+)/, (name) => technologiesOfModule(name, 'go')],
  [/"([@\w/.-]+)" *: *"[\^~<>=]*\d/, (name) => technologiesOf({ name, ecosystem: 'npm' })],
  [/^\s*"?([\w.-]+)(?:\[[\w,]+\])?[<>=~]=\d/, (name) => technologiesOf({ name, ecosystem: 'pypi' })],
];

/** The technologies that a piece of code imports or declares, each with the first line that shows it. */
export function technologiesInSnippet(code: string): Map<Technology, string> {
  const found = new Map<Technology, string>();
  for (const line of code
    .split(/\r?\n/)
    .map((each) => each.slice(0, 300))
    .filter((each) => !/^\s*(#|\/\/)/.test(each))) {
    const [shape, lookUp] = SHAPES.find(([pattern]) => pattern.test(line)) ?? [];
    for (const technology of lookUp?.(shape?.exec(line)?.[1] ?? '') ?? [])
      if (!found.has(technology)) found.set(technology, line.trim());
  }
  return found;
}
