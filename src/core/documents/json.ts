import { findNodeAtLocation, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import { lazy } from '../async.ts';
import { invalidFile } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { Lines } from '../syntax/lines.ts';
import { type Document, pastingFault } from './document.ts';

/** Counts brackets outside strings, before any parser that recurses can overflow the stack. */
export function refuseDeepJson(text: string, subject: string): void {
  const deepest = limit('nesting');
  let depth = 0;
  let inString = false;
  for (const [token] of text.matchAll(/\\.|["[\]{}]/g)) {
    if (token === '"') inString = !inString;
    else if (!inString && token.length === 1) depth += token === '[' || token === '{' ? 1 : -1;
    if (depth > deepest) throw overLimit('nesting', `The nesting of ${subject}`);
  }
}

/** Parses JSON as people write it by hand: comments and trailing commas are accepted. */
export function parseJson(text: string, file: string): Document {
  refuseDeepJson(text, file);
  const options = { allowTrailingComma: true };
  const lines = lazy(() => new Lines(text));
  const tree = lazy(() => parseTree(text, [], options));

  const lineOf = (keys: readonly PropertyKey[]): number => {
    const root = tree();
    const node =
      root &&
      findNodeAtLocation(
        root,
        keys.map((key) => (typeof key === 'number' ? key : String(key))),
      );
    if (!node) return keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1;
    return lines().position(node.parent?.type === 'property' ? node.parent.offset : node.offset).line;
  };

  try {
    return { file, value: JSON.parse(text), lineOf };
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, options);
    const [error] = errors;
    if (!error) return { file, value, lineOf };
    const { line, column } = lines().position(error.offset);
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    throw (
      pastingFault(text, file) ??
      invalidFile(file, line, `invalid JSON at line ${line}, column ${column}: ${problem}.`, [
        'Look for a missing comma, quote or bracket on that line or the one before.',
      ])
    );
  }
}
