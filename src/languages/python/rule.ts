import type { Severity } from '../../core/finding.ts';
import type { Span } from '../../core/syntax/tree.ts';
import type * as Tree from '../tree-rule.ts';
import type { Question } from './calls/questions.ts';
import type { PythonFile } from './semantic/file.ts';

export interface Rewrite extends Tree.Rewrite {
  /** Statements such as `import asyncio`. Each is added unless the module already binds its name. */
  imports?: string[];
}

export interface Hit extends Tree.Hit {
  rewrite?: Rewrite;
  /** The hit counts only if the answer is yes, here or once the rest of the project is known. */
  when?: Question;
}

/** One of Bylaw's own checks. Its severity and advice stand under its name in `data/checks/python.yaml`. */
export interface Rule {
  name: string;
  check(file: PythonFile): Iterable<Hit>;
}

/** A second look at what Ruff found, where the code around it decides how much it matters. */
export interface Refinement {
  codes: string[];
  judge(file: PythonFile, at: Span): Severity | 'drop' | 'keep';
}
