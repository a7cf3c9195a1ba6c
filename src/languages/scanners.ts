import { blank, C_COMMENTS, QUOTED, TRIPLE_QUOTED } from '../core/syntax/blank.ts';
import { Lines } from '../core/syntax/lines.ts';
import type { Import } from './import.ts';

const RAW_STRING = /\bR"\w{0,16}\([\s\S]*?(?:\)\w{0,16}"|$)/;

/** The matches of `statement`, whose first group is the specifier. */
function scan(code: string, statement: RegExp, lines: Lines): Import[] {
  return [...code.matchAll(statement)].map(({ 0: text, 1: specifier = '', index }) => {
    const end = index + text.length;
    return { specifier: specifier.replace(/["`]/g, ''), ...lines.range(end - text.trimStart().length, end) };
  });
}

export function cIncludes(text: string): Import[] {
  const code = blank(text, [C_COMMENTS, RAW_STRING], QUOTED);
  return scan(code, /^[ \t]*#[ \t]*include(?:_next)?[ \t]*("[^"\n]+"|<[^>\n]+>)/gm, new Lines(text));
}

export function javaImports(text: string): Import[] {
  const code = blank(text, [C_COMMENTS, TRIPLE_QUOTED, QUOTED]);
  return scan(code, /\bimport\s+(?:static\s+)?([\p{ID_Continue}$.*]+)\s*;/gu, new Lines(text));
}

export function goImports(text: string): Import[] {
  const code = blank(text, [C_COMMENTS], new RegExp(`${QUOTED.source}|\`[^\`]*\`?`));
  // Go allows imports only before the first declaration, so every string up to there is one.
  const end = code.search(/^[ \t]*(func|type|var|const)[ \t(](?![ \t]*["`])/m);
  return scan(end < 0 ? code : code.slice(0, end), /("[^"\\\n]+"|`[^`\n]+`)/g, new Lines(text));
}
