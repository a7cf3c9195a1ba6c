import { blank, C_COMMENTS, QUOTED, TRIPLE_QUOTED } from '../../core/syntax/blank.ts';

const HASH_COMMENTS = /#.*/;
const TEMPLATES = /`[^`\\]*(?:\\[\s\S][^`\\]*)*`?/;
const STRINGS = new RegExp(`${TRIPLE_QUOTED.source}|${QUOTED.source}`);
const F_STRINGS = new RegExp(`\\b[rR]?[fF][rR]?(?:${STRINGS.source})`);

/** The matches of a global pattern that start in code: not in a comment, nor in a string that interpolates nothing. */
export function matchesInCode(path: string, text: string, patterns: readonly RegExp[]): RegExpExecArray[][] {
  const found = patterns.map((pattern) => [...text.matchAll(pattern)]);
  if (found.every((matches) => matches.length === 0)) return found;
  const code = /\.(py[iw]?|rb|exs?)$/i.test(path)
    ? blank(text, [HASH_COMMENTS, STRINGS], F_STRINGS)
    : blank(text, [C_COMMENTS, QUOTED], TEMPLATES);
  return found.map((matches) => matches.filter(({ index }) => code[index] === text[index]));
}
