import { posix } from 'node:path';
import { memoize, uniqBy } from 'es-toolkit';
import type { Offence } from '../../core/finding.ts';
import { groupBy, plural } from '../../core/strings.ts';
import { importLanguageOf, languageOfFile } from '../../languages/index.ts';
import type { Edge } from '../inventory/imports/graph.ts';
import { pythonModuleOf } from '../inventory/technologies.ts';
import { asList, globs, type Matcher, matchesModule } from './globs.ts';
import type { Breach, Run } from './kind.ts';

/** The imports of a file that count for a rule. */
export type ImportsOf = (path: string) => readonly Edge[];

export const LONGEST_CHAIN_SHOWN = 12;

/** Where in the project an import leads. An import of a file that is not written yet crosses a boundary too. */
export function placesOf({ targets, missing }: Edge): string[] {
  return missing ? [missing] : targets;
}

/** A module's name, which stays the same when its file becomes a folder or changes its language. */
export function moduleOf(path: string): string {
  return path.replace(/(\/(index|__init__|mod))?(\.d)?\.\w+$/, '');
}

export function breachAt(edge: Edge, issue: string): Breach {
  const { from, line, column, endLine, endColumn, targets, specifier } = edge;
  const [place] = placesOf(edge);
  const target = place && (targets.length > 1 ? posix.dirname(place) : moduleOf(place));
  return { file: from, line, column, endLine, endColumn, issue, offence: target ?? specifier };
}

/** The import as written, and where it leads if that is not plain to see. */
export function showImport(edge: Edge, place = placesOf(edge)[0]): string {
  const shown = place && edge.targets.length > 1 ? posix.dirname(place) : place;
  return shown && shown !== edge.specifier ? `${edge.specifier} (${shown})` : edge.specifier;
}

/** A chain that starts with `steps` and has `length` steps before `end`. */
export function showChain(steps: readonly string[], length: number, end: string): string {
  const shown = steps.slice(0, LONGEST_CHAIN_SHOWN);
  const hidden = length > shown.length ? [`(${plural(length - shown.length, 'more file')})`] : [];
  return [...shown, ...hidden, end].join(' -> ');
}

export function hasImports(path: string): boolean {
  return importLanguageOf(path) !== undefined;
}

export type EdgeTest = (edge: Edge) => boolean;

const dotsAsSlashes = (name: string): string => name.replaceAll('.', '/');

/** An entry may be a path or a name, so each is tried as both. Whatever lies below it matches too. */
export function edgeMatcher(entries: readonly string[]): EdgeTest {
  if (entries.length === 0) return () => false;
  const matches = globs(entries);
  const isPlace = memoize((path: string) => matchesModule(matches, path));
  const isName = memoize(matches);
  const dotted = entries.filter((entry) => !entry.includes('/'));
  const isDotted = memoize(
    (name: string) => dotted.length > 0 && globs(dotted.map(dotsAsSlashes))(dotsAsSlashes(name)),
  );
  // People also name a Python package as they install it.
  const distributions = dotted.filter((entry) => !entry.includes('.'));
  const isDistribution = memoize((name: string) =>
    distributions.some((entry) => `${name}.`.startsWith(`${pythonModuleOf(entry)}.`)),
  );

  return (edge) => {
    if (placesOf(edge).some(isPlace)) return true;
    const language = languageOfFile(edge.from);
    if (language !== 'python' && language !== 'java') return edge.modules.some(isName);
    return edge.modules.some((name) => isDotted(name) || (language === 'python' && isDistribution(name)));
  };
}

export const IMPORT_OPTIONS = ['typeImports', 'lazyImports', 'exceptImports', 'parentPackages'] as const;

/** The two ends of an entry of `exceptImports`. The importer may be a path, a glob or a dotted module. */
function exceptionOf(entry: string): { entry: string; isFrom: Matcher; isTo: EdgeTest } {
  const [from = '', to = ''] = entry.split('->').map((end) => end.trim());
  const matches = globs(from.includes('/') ? from : [from, `{,src/}${dotsAsSlashes(from)}`]);
  return { entry, isFrom: memoize((path: string) => matchesModule(matches, path)), isTo: edgeMatcher([to]) };
}

function withParents(edge: Edge): Edge[] {
  return [
    edge,
    ...(edge.parents ?? []).map((parent) => ({ ...edge, targets: [parent], modules: [], missing: undefined })),
  ];
}

/** Runs a rule about imports. Files outside the scope are read only for one that follows chains. */
export async function checkImports(
  { rule, files, ...run }: Run,
  judge: (importsOf: ImportsOf) => Breach[],
  followsChains = rule.transitive,
): Promise<void> {
  const exceptions = asList(rule.exceptImports).map(exceptionOf);
  for (const { entry, isFrom, isTo } of run.coversRule ? exceptions : []) {
    const [graph, importers] = [await run.graph(), [...run.project.files].filter(isFrom)];
    await graph.load(importers);
    if (!importers.some((path) => graph.importsOf(path).some(isTo)))
      run.reportStale(`"${entry}" in exceptImports matches no import`, 'Remove the exception.');
  }
  if (files.length === 0) return;
  const graph = await run.graph();
  await (followsChains ? graph.loadReachable(files, rule.parentPackages) : graph.load(files));
  run.examined(files);
  const counts = (edge: Edge): boolean =>
    !(edge.typeOnly && rule.typeImports === 'ignore') &&
    !(edge.lazy && rule.lazyImports === 'ignore') &&
    !(edge.declares && followsChains) &&
    !exceptions.some(({ isFrom, isTo }) => isFrom(edge.from) && isTo(edge));
  const breaches = judge((path) => {
    const edges = graph.importsOf(path).filter(counts);
    return followsChains && rule.parentPackages ? edges.flatMap(withParents) : edges;
  });
  // One statement can import several things, and is one mistake.
  for (const [first, ...others] of groupBy(
    breaches,
    ({ line, column, file }) => `${line}:${column}:${file}`,
  ).values()) {
    const parts = [first, ...others].flatMap((part): Offence[] =>
      typeof part?.offence === 'string'
        ? [{ key: part.offence, show: () => ({ issue: part.issue }) }]
        : (part?.offence ?? []),
    );
    if (first) run.report({ ...first, offence: uniqBy(parts, ({ key, file }) => `${file} ${key}`) });
  }
}
