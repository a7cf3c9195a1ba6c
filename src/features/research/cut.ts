import { toLf } from '../../core/syntax/lines.ts';

export interface Cut {
  line: number;
  endLine: number;
  text: string;
  /** The heading that it stands under or, in code, the name of the definition. */
  heading: string;
  /** It starts at that heading or definition. */
  opens: boolean;
}

/** A passage ends at the first blank line after this many characters. */
const ENOUGH = 350;
const MOST = 1200;
const MOST_LINES = 24;

/** Research reads files of any language, and a guess that is wrong only moves a passage in the ranking. */
const DEFINITION =
  /^ {0,4}\t?(?:(?:export|default|async|pub(?:\(\w+\))?|public|private|protected|static|abstract|final) )*(?:(?:def|class|function\*?|fn|func(?: \([^)]*\))?|interface|struct|enum|trait|type) (\w+)|const (\w+) = (?:async )?\()/;

function definitionsIn(lines: readonly string[]): (string | undefined)[] {
  const names: (string | undefined)[] = [];
  for (const [index, line] of lines.entries()) {
    const match = DEFINITION.exec(line);
    if (!match) continue;
    // Its comment and its decorators belong to it.
    let start = index;
    while (index - start < MOST_LINES / 2 && /^\s*(\/[/*]|\*|#|@)/.test(lines[start - 1] ?? '')) start--;
    names[start] = match[1] ?? match[2];
  }
  return names;
}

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

/** A text as passages of a few paragraphs or statements. None runs past a heading or into a definition. */
export function cutUp(text: string, isProse: boolean): Cut[] {
  const lines = toLf(text).split('\n');
  const headings = isProse ? headingsIn(lines) : definitionsIn(lines);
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
      open = { line: index + 1, endLine: index + 1, text: line, heading, opens: headings[index] !== undefined };
      cuts.push(open);
    }
    open.endLine = index + 1;
  }
  return cuts;
}
