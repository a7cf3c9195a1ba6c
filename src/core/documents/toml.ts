import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { invalidFile } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { Lines, toLf } from '../syntax/lines.ts';
import { type Document, pastingFault } from './document.ts';

type Keys = readonly PropertyKey[];

function parse(text: string, file: string): AST.TOMLProgram {
  try {
    return parseTOML(text);
  } catch (error) {
    if (error instanceof RangeError) throw overLimit('nesting', `The nesting of ${file}`);
    if (!(error instanceof ParseError)) throw error;
    // The parser counts a line break as the start of the next line.
    const { line } = new Lines(text).position(Math.min(error.index, text.length - 1));
    throw (
      pastingFault(text, file) ??
      invalidFile(file, line, `invalid TOML: ${error.message}.`, [
        'Look for a missing quote or bracket on that line or the one before.',
      ])
    );
  }
}

/** Parses TOML, and remembers the line of each key and list entry. */
export function parseToml(text: string, file: string): Document {
  const program = parse(toLf(text), file);
  const deepest = limit('nesting');
  const lines = new Map<string, number>();

  const note = (keys: Keys, node: AST.TOMLNode): void => {
    if (keys.length > deepest) throw overLimit('nesting', `The nesting of ${file}`);
    if (keys.length === 0 || lines.has(keys.join('\0'))) return;
    lines.set(keys.join('\0'), node.loc.start.line);
    note(keys.slice(0, -1), node);
  };
  const visit = (node: AST.TOMLNode, keys: Keys): void => {
    if (node.type === 'TOMLKeyValue') {
      visit(node.value, [...keys, ...node.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))]);
      return;
    }
    const own = node.type === 'TOMLTable' ? node.resolvedKey : keys;
    note(own, node);
    if (node.type === 'TOMLArray') for (const [index, item] of node.elements.entries()) visit(item, [...own, index]);
    else if ('body' in node) for (const child of node.body) visit(child, own);
  };
  visit(program, []);

  const lineOf = (keys: Keys): number =>
    lines.get(keys.join('\0')) ?? (keys.length > 0 ? lineOf(keys.slice(0, -1)) : 1);
  return { file, value: getStaticTOMLValue(program), lineOf };
}
