import { printable } from '../../../core/strings.ts';
import { type Lines, lastLineOf, type Range } from '../../../core/syntax/lines.ts';

export type Style = 'bold' | 'dim' | 'red' | 'yellow' | 'blue' | 'cyan' | 'green';
export type Paint = (style: Style | Style[], text: string) => string;

const WIDEST_LINE = 140;
const MOST_MARKED_LINES = 4;
/** Characters that take two cells of a terminal. */
const WIDE = /[\p{Emoji_Presentation}\p{Script=Han}\p{Script=Hangul}\u3000-\u30ff\uff00-\uff60]/u;

function shown(characters: readonly string[]): string {
  return printable(characters.join('')).replaceAll('\t', '    ');
}

function cells(characters: readonly string[]): number {
  return [...shown(characters)].reduce(
    (width, character) => width + (WIDE.test(character) ? 2 : Number(!/\p{M}/u.test(character))),
    0,
  );
}

/** The part of a line around the mark, so that a minified file does not fill the screen. */
function excerpt(lines: Lines, line: number, column: number): { characters: string[]; skipped: number } {
  const skipped = column > WIDEST_LINE - 20 ? column - 40 : 0;
  const start = lines.offset(line, skipped + 1);
  const all = [
    ...lines.text.slice(start, Math.min(start + WIDEST_LINE * 2 + 2, lines.start(line + 1))).replace(/[\r\n]+$/, ''),
  ];
  const characters = all.length > WIDEST_LINE ? [...all.slice(0, WIDEST_LINE), '…'] : all;
  return { characters: skipped > 0 ? ['…', ...characters.slice(1)] : characters, skipped };
}

/** The code of a finding with its range underlined, after one line of context. */
export function codeFrame(lines: Lines, range: Range, style: Style, paint: Paint): string[] {
  const { line, column, endLine, endColumn } = range;
  const last = Math.min(lastLineOf(range), line + MOST_MARKED_LINES - 1);
  const gutter = (label: number | string): string =>
    paint('dim', `${String(label).padStart(String(last).length + 2)} |`);
  const row = (number: number): string => `${gutter(number)} ${shown(excerpt(lines, number, 1).characters)}`.trimEnd();

  const { characters, skipped } = excerpt(lines, line, column);
  const from = column - 1 - skipped;
  const marked = characters.slice(from, endLine === line ? endColumn - 1 - skipped : undefined);
  return [
    ...(line > 1 &&
    skipped === 0 &&
    excerpt(lines, line - 1, 1)
      .characters.join('')
      .trim()
      ? [row(line - 1)]
      : []),
    `${gutter(line)} ${shown(characters)}`.trimEnd(),
    `${gutter('')} ${' '.repeat(cells(characters.slice(0, from)))}${paint(['bold', style], '^'.repeat(Math.max(cells(marked), 1)))}`,
    ...Array.from({ length: last - line }, (_, index) => row(line + index + 1)),
  ];
}
