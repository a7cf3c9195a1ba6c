import { bisectLeft as countBelow } from 'd3-array';

export interface Position {
  line: number;
  column: number;
}

/** Lines and columns count from 1, columns in Unicode characters. The end is exclusive. */
export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

export interface Edit extends Range {
  text: string;
}

/** The last line that a range touches. One that ends at a line's start does not touch that line. */
export function lastLineOf({ line, endLine, endColumn }: Range): number {
  return endColumn === 1 && endLine > line ? endLine - 1 : endLine;
}

/** Converts between string offsets and positions, in text with any line endings. */
export class Lines {
  readonly text: string;
  private readonly starts: number[] = [0];
  /** Offsets of the characters that take two UTF-16 units but one column. */
  private readonly wide: number[] = [];

  constructor(text: string) {
    this.text = text;
    if (text.includes('\r')) {
      for (const match of text.matchAll(/\r\n?|\n/g)) this.starts.push(match.index + match[0].length);
    } else {
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
    }
    for (const match of text.matchAll(/[\ud800-\udbff][\udc00-\udfff]/g)) this.wide.push(match.index);
  }

  /** A final line ending does not start another line. */
  get count(): number {
    return this.starts.length - (this.starts.at(-1) === this.text.length ? 1 : 0);
  }

  /** The offset at which a line starts; past the last line, the end of the text. */
  start(line: number): number {
    return this.starts[Math.max(line, 1) - 1] ?? this.text.length;
  }

  /** The text of the lines `first` to `last`, without the final line ending. */
  at(first: number, last = first): string {
    const end = this.start(last + 1);
    const ending = /\r?\n$|\r$/.exec(this.text.slice(Math.max(end - 2, 0), end))?.[0] ?? '';
    return this.text.slice(this.start(first), end - ending.length);
  }

  position(offset: number): Position {
    const line = countBelow(this.starts, offset + 1);
    const start = this.start(line);
    return { line, column: offset - start - (countBelow(this.wide, offset) - countBelow(this.wide, start)) + 1 };
  }

  offset(line: number, column: number): number {
    const start = this.start(line);
    let offset = start + column - 1;
    for (let next = countBelow(this.wide, start); (this.wide[next] ?? offset) < offset; next++) offset++;
    return Math.min(offset, this.start(line + 1));
  }

  range(start: number, end: number): Range {
    const last = this.position(end);
    return { ...this.position(start), endLine: last.line, endColumn: last.column };
  }

  /** The range of a line's text, without its indentation. */
  lineRange(line: number): Range {
    const text = this.at(line);
    const start = this.start(line);
    return this.range(start + text.length - text.trimStart().length, start + text.length);
  }
}

export function toLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** The line ending that new lines in this text should take: that of its first line. */
export function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Applies edits that do not overlap. Inserted text takes the line ending of the text around it. */
export function applyEdits(lines: Lines, edits: readonly Edit[]): string {
  const ending = lineEndingOf(lines.text);
  const spans = edits
    .map(({ line, column, endLine, endColumn, text }) => ({
      start: lines.offset(line, column),
      end: lines.offset(endLine, endColumn),
      text,
    }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  return replaceSpans(lines.text, spans, (_old, { text }) => toLf(text).replaceAll('\n', ending));
}

/** The text with each span replaced. The spans are in order, and do not overlap. */
export function replaceSpans<Item extends { start: number; end: number }>(
  text: string,
  spans: readonly Item[],
  replace: (old: string, span: Item) => string,
): string {
  let result = '';
  let copied = 0;
  for (const span of spans) {
    result += text.slice(copied, span.start) + replace(text.slice(span.start, span.end), span);
    copied = span.end;
  }
  return result + text.slice(copied);
}
