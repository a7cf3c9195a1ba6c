import { posix } from 'node:path';
import { blank, C_COMMENTS } from '../../core/syntax/blank.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { FunctionSize } from '../../languages/measure/measures.ts';

interface Grammar {
  /** What holds no code that counts, beside comments and plain literals. */
  hidden: RegExp;
  /** Matches in the text before the brace of a function, with its name as the group. */
  head: RegExp;
  branch: RegExp;
}

/** A single quote that no short literal follows is one of Rust's lifetimes. */
const LITERALS = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,2})'/;
const LONGEST_HEAD = 1000;

const GRAMMARS: Record<string, Grammar> = {
  '.rs': {
    hidden: /\br"[^"]*"?|\br#+"[\s\S]*?(?:"#+|$)|#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*?(?:\n\}|$)/,
    head: /\bfn (\w+)/dg,
    // Without an operand before them, these are a closure and a reference.
    branch: /\b(?:if|for|while)\b|=>|(?<=[\w)\]?]\s{1,40})(?<!move )(?:&&|\|\|)/g,
  },
};

const grammarOf = (path: string): Grammar | undefined => GRAMMARS[posix.extname(path).toLowerCase()];

export const canScan = (path: string): boolean => grammarOf(path) !== undefined;

/** The offset of the brace that closes the one at `start`, or the end of the code. */
function closingBrace(code: string, start: number): number {
  let depth = 0;
  for (let at = start; at < code.length; at++) {
    if (code[at] === '{') depth++;
    else if (code[at] === '}' && --depth === 0) return at;
  }
  return code.length;
}

/** The functions of a language that has no measure by its syntax tree. Closures count for the function around them. */
export function scanFunctions(path: string, text: string): FunctionSize[] {
  const grammar = grammarOf(path);
  if (!grammar) return [];
  const code = blank(text, [C_COMMENTS, grammar.hidden, LITERALS]);
  const lines = new Lines(text);
  const functions: FunctionSize[] = [];
  let done = 0;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (index < done) continue;
    const start = Math.max(done, index - LONGEST_HEAD);
    const head = brace === '{' ? [...code.slice(start, index).matchAll(grammar.head)].at(-1) : undefined;
    const end = head ? closingBrace(code, index) : index;
    done = end + 1;
    if (!head) continue;
    const { line } = lines.position(start + (head.indices?.[1]?.[0] ?? 0));
    const branches = code.slice(index, end).match(grammar.branch) ?? [];
    functions.push({
      name: head[1] ?? '',
      line,
      lines: lines.position(end).line - line + 1,
      complexity: 1 + branches.length,
    });
  }
  return functions;
}
