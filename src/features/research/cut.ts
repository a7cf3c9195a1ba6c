import { toLf } from '../../core/syntax/lines.ts';

export interface Cut {
  line: number;
  endLine: number;
  text: string;
  /** The heading that it stands under, in prose. */
  heading: string;
}

/** A passage ends at the first blank line after this many characters. */
const ENOUGH = 350;
const MOST = 1200;
const MOST_LINES = 24;

function headingAt(lines: readonly string[], index: number): string | undefined {
  const line = lines[index] ?? '';
  const isUnderlined = /^\w/.test(line) && /^([=~^-])\1{3,}\s*$/.test(lines[index + 1] ?? '');
  return isUnderlined ? line : /^(?:#{1,6}|={1,6}) +(\S.*)/.exec(line)?.[1];
}

function headingsIn(lines: readonly string[]): (string | undefined)[] {
  let isCode = false;
  return lines.map((line, index) => {
    if (/^\s*(```|~~~)/.test(line)) isCode = !isCode;
    return isCode ? undefined : headingAt(lines, index);
  });
}

/** A text as passages of a few paragraphs or statements. In prose, none runs past a heading. */
export function cutUp(text: string, isProse: boolean): Cut[] {
  const lines = toLf(text).split('\n');
  const headings = isProse ? headingsIn(lines) : [];
  const cuts: Cut[] = [];
  let heading = '';
  let open: Cut | undefined;
  for (const [index, line] of lines.entries()) {
    const isBlank = line.trim() === '';
    const isFull = open && (open.text.length > (isBlank ? ENOUGH : MOST) || index - open.line >= MOST_LINES);
    if (isFull || headings[index] !== undefined) open = undefined;
    heading = headings[index] ?? heading;
    if (isBlank) continue;
    if (open) open.text += '\n'.repeat(index + 1 - open.endLine) + line;
    else {
      open = { line: index + 1, endLine: index + 1, text: line, heading };
      cuts.push(open);
    }
    open.endLine = index + 1;
  }
  return cuts;
}
