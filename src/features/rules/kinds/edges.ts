import { posix } from 'node:path';
import { plural } from '../../../core/strings.ts';
import type { Edge } from '../../inventory/imports/graph.ts';
import type { Breach } from '../rule.ts';
import type { Rule } from '../schema.ts';

/** The imports of a file that count for a rule. */
export type ImportsOf = (path: string) => readonly Edge[];
export type ImportCheck = (rule: Rule, files: readonly string[], importsOf: ImportsOf) => Breach[];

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
