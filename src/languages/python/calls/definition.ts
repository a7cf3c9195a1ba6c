/** What other files may need to know of a name. Every reference in it is a qualified name as its own file sees it. */
export interface Definition {
  kind: 'function' | 'class' | 'value' | 'import';
  /** What it stands for: a function's result, a class's bases, a value's or an alias's type, an import's source. */
  types: string[];
  /** What calling a function gives, where that is certain. */
  gives?: 'coroutine' | 'generator' | 'data' | 'callable';
  /** The request parameters that it takes as a dependency, and the dependencies that it has in turn. */
  parameters?: string[];
  dependencies?: string[];
  /** A model's fields that are sent to clients, with their types. A field that is excluded has none. */
  fields?: [name: string, types: string[]][];
  /** A function's parameters, unless a decorator may have changed them. */
  signature?: Signature;
  /** How a function can give `None` although it gives a value on other paths. */
  givesNone?: 'by-falling-off' | 'by-return';
  /** The first call in a plain function that waits for the network, a process or a timer, and its first Django query. */
  blocks?: string;
  queries?: string;
  /** The project's functions that a plain function calls. */
  calls?: string[];
  /** Those of the calls and effects above that happen only on some branch or in a handler. */
  sometimes?: string[];
  sinks?: Sink[];
  /** The parameters, by position and by name, whose text ends up in the result without a test. */
  passes?: (string | number)[];
  members?: [name: string, definition: Definition][];
}

export interface Signature {
  /** Those that can be given by position come first. */
  names: string[];
  required: string[];
  positions: number;
  takesMore: boolean;
}

/** A parameter that becomes a file path, or the host of a request, in the named call. */
export interface Sink {
  kind: 'path' | 'url';
  position: number;
  keyword: string;
  call: string;
}

export interface Found {
  definition: Definition;
  /** Resolves the references in the definition. */
  resolve: Resolve;
}

export type Resolve = (reference: string) => Found | undefined;

export interface Step {
  reference: string;
  /** Undefined for a name from outside the project. */
  found: Found | undefined;
  /** The step that led here. */
  from?: Step;
}

const MOST_STEPS = 100;
const MOST_DEPTH = 6;
let depth = 0;

/** Every name that is reached from the first ones by following `next`, nearest first. */
export function reach(resolve: Resolve, references: string[], next: (definition: Definition) => string[]): Step[] {
  const steps: Step[] = references.map((reference) => ({ reference, found: resolve(reference) }));
  const seen = new Set<Definition>();
  for (const from of steps) {
    const { found } = from;
    if (!found || seen.has(found.definition) || steps.length > MOST_STEPS) continue;
    seen.add(found.definition);
    steps.push(...next(found.definition).map((reference) => ({ reference, found: found.resolve(reference), from })));
  }
  return steps;
}

function memberOf(owner: Found, name: string): Found | undefined {
  const lineage = reach(owner.resolve, owner.definition.types, ({ types }) => types).map(({ found }) => found);
  for (const found of [owner, ...lineage]) {
    const definition = found?.definition.members?.find(([member]) => member === name)?.[1];
    if (found && definition) return { definition, resolve: found.resolve };
  }
  return undefined;
}

/** Goes from a module's definition through re-exports and down a path of members. */
export function descend(top: Found, path: string[]): Found | undefined {
  // Imports and base classes can form cycles.
  if (depth === MOST_DEPTH) return undefined;
  depth++;
  try {
    if (top.definition.kind === 'import') return top.resolve([...top.definition.types, ...path].join('.'));
    return path.reduce<Found | undefined>((owner, name) => owner && memberOf(owner, name), top);
  } finally {
    depth--;
  }
}
