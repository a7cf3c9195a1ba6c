import { Lines, type Range } from '../core/syntax/lines.ts';

/** An import as it is written. Its range is the whole statement or call. */
export interface Import extends Range {
  /** `./order.js`, `..models`, `com.shop.Order`, or `<stdio.h>` with its brackets. */
  specifier: string;
  /** What Python's `from X import ...` takes, each of which may be a submodule. */
  names?: string[];
  typeOnly?: true;
  /** It runs when a function is called, and not when the file is loaded. */
  lazy?: true;
  /** It makes a file part of the program and uses nothing of it, as Rust's `mod` does. */
  declares?: true;
  /** Set when the specifier is a glob, as in `import.meta.glob`: the globs that it leaves out. */
  globExcept?: string[];
  /** A relative name counts from the module itself, not from its package, as with `import_module(name, __name__)`. */
  isFromModule?: true;
}

export interface FileImports {
  imports: Import[];
  /** The parser gave up here, so imports further down are missing. */
  syntaxError?: { line: number; message: string };
}

/** The matches of `statement` in blanked code. Its first group is the specifier. */
export function scanImports(code: string, statement: RegExp, original: string): Import[] {
  const lines = new Lines(original);
  return [...code.matchAll(statement)].map(({ 0: text, 1: specifier = '', index }) => {
    const end = index + text.length;
    return { specifier: specifier.replace(/["`]/g, ''), ...lines.range(end - text.trimStart().length, end) };
  });
}
