import { posix } from 'node:path';
import type { Range } from '../core/syntax/lines.ts';
import type { ProjectFiles } from '../core/workspace/project-files.ts';
import type { TextFile } from '../core/workspace/text-file.ts';
import type { Fact } from './facts/fact.ts';
import type { Import } from './import.ts';

/** Where an import leads. */
export interface Resolution {
  /** The project's files. A Go package or a Java wildcard has several, and other people's code has none. */
  targets: string[];
  /** The names by which a rule can mean it, as in `node:fs/promises`, `shop.web.views` or `net/http`. */
  modules: string[];
  /** The path that it points at, when no file of the project is there. */
  missing?: string;
  /** The files that run first because they are the packages around the target, as Python's `__init__.py` does. */
  parents?: string[];
}

export interface Resolver {
  (from: string, written: Omit<Import, keyof Range>): Resolution[];
  /** Reads whatever config needs a parser, before the imports of a file are resolved. */
  prepare?(from: string): Promise<void>;
}

/**
 * Imports resolve against the list of files, not the disk. So a file that is not saved yet counts, nothing outside
 * the project is read, and the result is the same whether or not dependencies are installed and built.
 */
export interface ResolverContext extends ProjectFiles {
  /** What `parse` makes of a config file. One that is broken is reported, and reads as absent. */
  readConfig<Value>(path: string, parse: (file: TextFile) => Value): Value | undefined;
  /** The same for a config that is code. It is parsed in an analyser, and never run. */
  readFact<Value>(path: string, fact: Fact<null, Value>): Promise<Value | undefined>;
}

/** The candidate whose path starts most like that of `from`. */
export function closest(from: string, candidates: readonly string[]): string[] {
  const distance = (path: string): number => posix.relative(from, path).split('../').length;
  return candidates.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length).slice(0, 1);
}

export const endsIn = (path: string, tail: string): boolean => path === tail || path.endsWith(`/${tail}`);
