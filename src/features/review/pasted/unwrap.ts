import type { Finding } from '../../../core/finding.ts';
import { type Edit, type Range, toLf } from '../../../core/syntax/lines.ts';

/** Pasted code without its Markdown fence and common indentation. Every line keeps its number. */
export interface Unwrapped {
  text: string;
  /** The language that the fence names. */
  fenceLanguage?: string;
  /** Moves a finding in `text` to its place in the code as pasted. */
  restore(finding: Finding): Finding;
}

const FENCE = /^\s*(`{3,}|~{3,})\s*([\w+#-]*)[^`]*$/;
/** A fence after any of these is part of the code, as in a docstring or a comment. */
const SIGNS_OF_CODE = /"""|'''|\/\*|[={(;`]\s*$|^\s*(#|\/\/|import |from |def |class )/;

/** Blanks the fences and the prose around them. */
function stripFences(lines: readonly string[]): { lines: readonly string[]; language?: string } {
  const opening = lines.findIndex((line) => FENCE.test(line));
  if (opening < 0 || lines.slice(0, opening).some((line) => SIGNS_OF_CODE.test(line))) return { lines };
  let open: { marker: string; depth: number } | undefined;
  const code = lines.map((line) => {
    const [, marker, language] = FENCE.exec(line) ?? [];
    const depth = line.search(/\S/);
    const closes = open && marker?.startsWith(open.marker) && !language && depth <= open.depth;
    if (open && !closes) return line;
    open = marker && !open ? { marker, depth } : undefined;
    return '';
  });
  return { lines: code, language: FENCE.exec(lines[opening] ?? '')?.[2] || undefined };
}

/** The least indentation of any code. Comments and the insides of Python's long strings may stand further left. */
function commonIndent(lines: readonly string[]): string {
  let least: string | undefined;
  let inString = false;
  for (const line of lines) {
    const indent = /^[ \t]*(?=[^\s#])/.exec(line)?.[0];
    if (!inString && indent !== undefined && indent.length < (least?.length ?? Infinity)) least = indent;
    if (line.split(/"""|'''/).length % 2 === 0) inString = !inString;
  }
  return least ?? '';
}

export function unwrap(code: string): Unwrapped {
  const { lines, language } = stripFences(toLf(code).split('\n'));
  const indent = commonIndent(lines);
  const removed = (line: number): number => (lines[line - 1]?.startsWith(indent) ? indent.length : 0);

  const shift = <Item extends Range>(item: Item): Item => ({
    ...item,
    column: item.column + removed(item.line),
    endColumn: item.endColumn + removed(item.endLine),
  });
  // Each position lands after the indentation, so each line that an edit starts needs its own.
  const shiftEdit = (edit: Edit): Edit => {
    const lead = edit.column === 1 && removed(edit.line) === 0 && /^[^\n]/.test(edit.text) ? indent : '';
    const lineStarts = removed(edit.endLine) > 0 ? /\n(?!\n)/g : /\n(?=[^\n])/g;
    return { ...shift(edit), text: lead + edit.text.replace(lineStarts, `\n${indent}`) };
  };

  return {
    text: lines.map((line, index) => line.slice(removed(index + 1))).join('\n'),
    fenceLanguage: language,
    restore: (finding) => ({
      ...shift(finding),
      ...(finding.fix && { fix: { ...finding.fix, edits: finding.fix.edits.map(shiftEdit) } }),
    }),
  };
}
