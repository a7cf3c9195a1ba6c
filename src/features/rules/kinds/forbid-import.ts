import { compareText } from '../../../core/strings.ts';
import type { Edge } from '../../inventory/imports/graph.ts';
import { listFault } from '../faults.ts';
import { globs, splitNegated } from '../globs.ts';
import {
  breachAt,
  checkImports,
  type EdgeTest,
  edgeMatcher,
  hasImports,
  IMPORT_OPTIONS,
  type ImportsOf,
  LONGEST_CHAIN_SHOWN,
  placesOf,
  showChain,
  showImport,
} from '../imports.ts';
import { type Breach, type Kind, type Settings, type Texts, texts } from '../kind.ts';
import { anyOf } from '../wording.ts';

/** How a file reaches what is forbidden: through `next`, in `length` files, ending with the import `last`. */
interface Route {
  next?: string;
  length: number;
  last: Edge;
}

function forbiddenBy(list: Texts, rule: Settings): EdgeTest {
  const [wanted, excepted] = splitNegated(list);
  const [isForbidden, isAllowed] = [edgeMatcher(wanted), edgeMatcher(excepted)];
  // A rule for every file keeps others out of a folder. It does not cut that folder's own files apart.
  const isInternal: EdgeTest = (edge) =>
    !rule.in && wanted.some((entry) => entry !== '**' && globs(entry)(edge.from) && placesOf(edge).some(globs(entry)));
  return (edge) => isForbidden(edge) && !isAllowed(edge) && !isInternal(edge);
}

/** A shortest route for every file that `files` reach, found in one search backwards from the forbidden imports. */
function findRoutes(files: readonly string[], importsOf: ImportsOf, isForbidden: EdgeTest): Map<string, Route> {
  const importers = new Map<string, string[]>(files.map((path) => [path, []]));
  const routes = new Map<string, Route>();
  for (const path of importers.keys()) {
    const edges = importsOf(path);
    const last = edges.find(isForbidden);
    if (last) routes.set(path, { length: 1, last });
    for (const target of edges.flatMap(({ targets }) => targets)) {
      if (!importers.get(target)?.push(path)) importers.set(target, [path]);
    }
  }
  // Each level is sorted, so that a route does not depend on which files are under review.
  for (let level = [...routes]; level.length > 0; ) {
    level = level
      .sort(([a], [b]) => compareText(a, b))
      .flatMap(([next, { length, last }]) =>
        (importers.get(next) ?? []).flatMap((importer): [string, Route][] => {
          if (routes.has(importer)) return [];
          const route = { next, length: length + 1, last };
          routes.set(importer, route);
          return [[importer, route]];
        }),
      );
  }
  return routes;
}

function describeChain(edge: Edge, routes: ReadonlyMap<string, Route>): string | undefined {
  const lengthOf = (path: string): number => routes.get(path)?.length ?? Infinity;
  const [target] = edge.targets.filter((path) => routes.has(path)).sort((a, b) => lengthOf(a) - lengthOf(b));
  const route = routes.get(target ?? '');
  if (!route) return undefined;
  const steps = [edge.from];
  for (let path = target; path && steps.length < LONGEST_CHAIN_SHOWN; path = routes.get(path)?.next) {
    // The route comes back through this file, so another of its imports is the one to blame.
    if (path === edge.from) return undefined;
    steps.push(path);
  }
  const end = placesOf(route.last)[0] ?? route.last.specifier;
  return `Reaches the forbidden ${end}: ${showChain(steps, route.length + 1, end)}.`;
}

export function forbiddenImports(
  list: Texts,
  rule: Settings,
  files: readonly string[],
  importsOf: ImportsOf,
): Breach[] {
  const isForbidden = forbiddenBy(list, rule);
  const routes = rule.transitive ? findRoutes(files, importsOf, isForbidden) : undefined;
  return files.flatMap(importsOf).flatMap((edge) => {
    const issue = isForbidden(edge)
      ? `Imports ${showImport(edge)}, which is forbidden here.`
      : routes && describeChain(edge, routes);
    return issue ? breachAt(edge, issue) : [];
  });
}

export const forbidImport: Kind<Texts> = {
  value: texts.describe('Path globs and package or module names that must not be imported.'),
  options: ['transitive', ...IMPORT_OPTIONS],
  describe: (value, rule, place) =>
    `Files in ${place} must not import ${anyOf(value)}${rule.transitive ? ', even indirectly' : ''}`,
  fault: (value) => listFault('forbid-import', value),
  concerns: (_value, path) => hasImports(path),
  paths: (value) => splitNegated(value)[0],
  check: (value, run) => checkImports(run, (importsOf) => forbiddenImports(value, run.rule, run.files, importsOf)),
};
