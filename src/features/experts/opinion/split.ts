import type { FunctionMeasure } from '../../../languages/measure/measures.ts';

export interface Part {
  first: number;
  last: number;
  /** Each line after its number. Blank lines are left out. */
  text: string;
}

/** For each line, how many functions a cut after it would divide. */
function depthsOf(lineCount: number, functions: readonly FunctionMeasure[]): number[] {
  const steps = new Array<number>(lineCount + 2).fill(0);
  for (const { line, endLine } of functions) {
    steps[line] = (steps[line] ?? 0) + 1;
    steps[endLine] = (steps[endLine] ?? 0) - 1;
  }
  let depth = 0;
  return steps.map((step) => {
    depth += step;
    return depth;
  });
}

/**
 * Numbered code in parts of at most `room` bytes, cut between functions unless one alone is too long.
 * A single line that is too long makes a part of its own, which the model client then refuses.
 */
export function splitCode(code: string, functions: readonly FunctionMeasure[], room: number): Part[] {
  const lines = code.trimEnd().split('\n');
  const numbered = lines.map((line, index) => (line.trim() ? `${index + 1}| ${line}\n` : ''));
  const depths = depthsOf(lines.length, functions);
  // A blank line is a better place still: it keeps a comment or a decorator with its function.
  const harm = (line: number): number =>
    line === lines.length ? 0 : (depths[line] ?? 0) * 2 + Number(!!numbered[line - 1]);
  const parts: Part[] = [];
  for (let first = 1; first <= lines.length; first = (parts.at(-1)?.last ?? 0) + 1) {
    let last = first;
    let size = 0;
    for (let line = first; line <= lines.length; line++) {
      size += Buffer.byteLength(numbered[line - 1] ?? '');
      if (size > room) break;
      if (harm(line) <= harm(last) || (size < room / 2 && harm(line) < 2)) last = line;
    }
    parts.push({ first, last, text: numbered.slice(first - 1, last).join('') });
  }
  return parts.filter(({ text }) => text !== '');
}
