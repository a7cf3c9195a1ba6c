import type { Fact } from '../../facts/fact.ts';
import type { Detection } from '../../reviewer.ts';

/** A dotted name such as `Rooms.byNumber`, in this file or in the module that `from` imports. */
export interface Reference {
  from?: string;
  name: string;
}

/** What is known of a function that gives a promise. */
export interface Promised {
  /** It awaits or hands on something, so it has not finished when the call returns. */
  waits: boolean;
  /** It handles its own failures. */
  catches: boolean;
}

/** A name stands for a function that gives a promise, for another name, or for neither. */
export interface Definition {
  promised?: Promised;
  /** An import's source, a class's base, or the type of a value or a field. */
  is?: Reference;
}

export interface ModuleSummary {
  definitions: [name: string, definition: Definition][];
  /** The modules of `export * from`. */
  passesOn: string[];
}

/** A detection that holds only if the callee gives a promise. */
export interface OpenDetection {
  detection: Detection;
  callee: Reference;
  /** The promise is dropped, which matters only as much as the callee waits and can fail. */
  isDropped?: boolean;
  isMinor?: boolean;
}

export interface ScriptFacts {
  open: OpenDetection[];
}

export const MOST_LINKS = 12;

/** Follows a name inside one module, to a function or to where it leaves the module. */
export function follow(
  definitionOf: (name: string) => Definition | undefined,
  start: string,
): Promised | Reference | undefined {
  let name = start;
  for (let step = 0; step < MOST_LINKS; step++) {
    const parts = name.split('.');
    const count = parts.findLastIndex((_, index) => definitionOf(parts.slice(0, index + 1).join('.'))) + 1;
    if (count === 0) return { name };
    const { promised, is } = definitionOf(parts.slice(0, count).join('.')) ?? {};
    if (!is) return count === parts.length ? promised : undefined;
    name = [is.name, ...parts.slice(count)].filter(Boolean).join('.');
    if (is.from) return { from: is.from, name };
  }
  return undefined;
}

export function settled(
  { detection, isDropped, isMinor }: Omit<OpenDetection, 'callee'>,
  { waits, catches }: Promised,
): Detection[] {
  if (!isDropped) return [detection];
  if (!waits) return [];
  if (!catches) return [isMinor ? { ...detection, severity: 'nice-to-have' } : detection];
  // Such a function is often meant to be started and left.
  if (detection.severity) return [];
  return [{ ...detection, issue: detection.issue.replace(/, and its failure.*/, '.'), severity: 'nice-to-have' }];
}

/** What a module defines, for the questions of other files. */
export const moduleFact: Fact<null, ModuleSummary> = {
  name: 'script-definitions',
  extract: async (file) => (await import('./describe.ts')).describeModule(file),
};
