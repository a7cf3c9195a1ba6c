import { memoize } from 'es-toolkit';
import { indexOfName } from './expressions.ts';

/** Each step outward reads the function's text again. */
const MOST_LEVELS = 6;
const lineWithin = memoize((indentation: number) => new RegExp(`\\n[ \\t]{0,${indentation}}\\w`));
const linesAt = memoize((indentation: number) => new RegExp(`\\n(?=[ \\t]{0,${indentation}}\\w)`));

export const indentationAt = (text: string, offset: number): number => offset - text.lastIndexOf('\n', offset - 1) - 1;

/** Whether a clause, on its own level, assigns the name before any other mention, or leaves without one. */
function settles(clause: string, name: string, indentation: number): boolean {
  const at = indexOfName(clause, name);
  const margin = `\n${' '.repeat(indentation)}`;
  if (at < 0) return clause.split(margin).some((line) => /^(return|raise|continue|break)\b/.test(line));
  return clause.endsWith(margin, at) && clause.startsWith(' = ', at + name.length);
}

/** Where the statement around an offset starts, if each of its clauses settles the name. */
function settledStatement(text: string, offset: number, name: string): number | undefined {
  const inner = indentationAt(text, offset);
  const earlier = text.slice(0, offset).split(linesAt(inner - 1));
  const first = earlier.findLastIndex((clause) => !/^\s*(elif|else|except)\b/.test(clause));
  const start = offset - earlier.slice(first).join('\n').length;
  const [head = '', ...rest] = text.slice(start).split(linesAt(inner - 1));
  const [, margin = '', keyword] = /^( *)(if|try|with)\b/.exec(head) ?? [];
  const count = rest.findIndex((clause) => !/^(elif|else|except|finally)\b/.test(clause.slice(margin.length)));
  const clauses = [head, ...(count < 0 ? rest : rest.slice(0, count))];
  const isWhole = keyword === 'with' || (keyword !== undefined && clauses.length > 1);
  return isWhole && clauses.every((clause) => settles(clause, name, inner)) ? start + margin.length : undefined;
}

/**
 * Whether the text of a function leaves it open that a name is used where its first assignment, at `offset`, has not
 * run. A no spares the function's graph, and anything unusual is a yes.
 */
export function mayOutliveBlock(text: string, offset: number, name: string, ownLevel: number): boolean {
  let at: number | undefined = offset;
  for (let level = 0; at !== undefined && level < MOST_LEVELS; level++) {
    const indentation = indentationAt(text, at);
    const end = indentation > ownLevel ? text.slice(at).search(lineWithin(indentation - 1)) : -1;
    if (end < 0 || indexOfName(text.slice(at + end), name) < 0) return false;
    at = settledStatement(text, at, name);
  }
  return true;
}
