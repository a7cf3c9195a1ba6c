import { posix } from 'node:path';
import { plural } from '../../core/strings.ts';
import { importLanguageOf } from '../../languages/index.ts';
import type { Edge } from '../inventory/imports/graph.ts';
import type { Breach, Run } from './kind.ts';

/** The imports of a file that count for a rule. */
export type ImportsOf = (path: string) => readonly Edge[];

export const LONGEST_CHAIN_SHOWN = 12;

/** Where in the project an import leads. An import of a file that is not written yet crosses a boundary too. */
export function placesOf({ targets, missing }: Edge): string[] {
  return missing ? [missing] : targets;
}

export function breachAt({ from, line, column, endLine, endColumn }: Edge, issue: string): Breach {
  return { file: from, line, column, endLine, endColumn, issue };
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

/** Runs a rule about imports. Files outside the scope are read only for one that follows chains. */
export async function checkImports(
  { rule, files, ...run }: Run,
  judge: (importsOf: ImportsOf) => Breach[],
  followsChains = rule.transitive,
): Promise<void> {
  if (files.length === 0) return;
  const graph = await run.graph();
  await (followsChains ? graph.loadReachable(files) : graph.load(files));
  run.examined(files);
  const counts = ({ typeOnly, declares }: Edge): boolean =>
    !(typeOnly && rule.typeImports === 'ignore') && !(declares && followsChains);
  const breaches = judge((path) => graph.importsOf(path).filter(counts));
  // One statement can import several things, and is one mistake.
  const byStatement = new Map(breaches.toReversed().map((each) => [`${each.line}:${each.column}:${each.file}`, each]));
  for (const breach of byStatement.values()) run.report(breach);
}
