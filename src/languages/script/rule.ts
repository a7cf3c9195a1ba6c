import type { Node } from '../../core/syntax/tree.ts';
import type { ParsedFile } from '../language.ts';
import type * as Tree from '../tree-rule.ts';

export interface Hit extends Tree.Hit {
  /** The hit counts only if this call gives a promise, which another file may have to say. */
  ifPromise?: Node;
  isDropped?: boolean;
  /** It is minor wherever the function is defined. */
  isMinor?: boolean;
  /** Another module's function that is started and left is often meant to be. */
  isMinorIfImported?: boolean;
}

export interface ScriptRule {
  name: string;
  check(file: ParsedFile): Iterable<Hit>;
}
