import { LineBlocks } from './line-blocks.ts';
import type { Outline } from './outline.ts';

const ADORNMENT = /^([=\-~^"'`#*+_:.])\1{2,}$/;
const CODE_DIRECTIVE = /^\.\. +(?:code-block|code|sourcecode):: *(.*)$/;
const LINK_TARGET = /^\.\. +_`?([^:`]+)`?: +(\S+)$/;
/** Explicit markup that is no directive. */
const COMMENT = /^\.\.(?: (?! *[\w:-]+::)|$)/;

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

class RestructuredTextReader extends LineBlocks {
  readonly definitions = new Map<string, string>();
  /** A heading's level is the order in which its adornment first appeared. */
  private readonly adornments: string[] = [];

  /** Reads the block that starts at `index`, and gives the index after it. */
  read(index: number): number {
    const line = this.at(index).trim();
    if (!line || ADORNMENT.test(line) || /^\+[-=+]+$/.test(line)) return index + 1;
    if (line.startsWith('..')) return this.readMarkup(index, line);
    if (ADORNMENT.test(this.at(index + 1))) return this.readHeading(index, line);
    const item = /^(?:[-*+]|\d+[.)]|#\.) +(\S.*)$/.exec(line)?.[1];
    if (/^\|.*\|$/.test(line)) this.readRow(index, line);
    else if (item) this.add('item', index, item, { level: indentOf(this.at(index)) > 1 ? 2 : 1 });
    else this.addProse(index, line);
    return line.endsWith('::') ? this.readCode(index, []) : index + 1;
  }

  private readRow(index: number, line: string): void {
    const last = this.blocks.at(-1);
    const cells = line
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim());
    this.addRow(index, cells, last?.kind === 'row' ? last.level + 1 : 0);
  }

  private readHeading(index: number, text: string): number {
    const underline = this.at(index + 1);
    const style = underline.slice(0, this.at(index - 1) === underline ? 2 : 1);
    if (!this.adornments.includes(style)) this.adornments.push(style);
    this.add('heading', index, text, { level: this.adornments.indexOf(style) + 1, endLine: index + 2 });
    return index + 2;
  }

  private readMarkup(index: number, line: string): number {
    const language = CODE_DIRECTIVE.exec(line)?.[1];
    if (language !== undefined) return this.readCode(index, [language.toLowerCase()]);
    const [, label, target] = LINK_TARGET.exec(line) ?? [];
    if (label && target) this.definitions.set(label.toLowerCase(), target);
    if (COMMENT.test(line)) return this.endOfIndented(index);
    this.add('paragraph', index, line);
    return index + 1;
  }

  private endOfIndented(index: number): number {
    const indent = indentOf(this.at(index));
    return this.find(index + 1, (line) => line !== '' && indentOf(line) <= indent);
  }

  private readCode(index: number, labels: string[]): number {
    const end = this.endOfIndented(index);
    const start = this.find(index + 1, (line) => line !== '' && !/^\s+:[\w-]+:/.test(line));
    if (start >= end) return index + 1;
    const indent = indentOf(this.at(start));
    const lines = this.lines.slice(start, end).map((line) => line.slice(Math.min(indent, indentOf(line))));
    const text = lines.join('\n').trimEnd();
    this.add('code', start, text, { labels, endLine: start + text.split('\n').length });
    return end;
  }
}

/** The block structure of reStructuredText. Field lists and directives stay in the text, and nothing is included. */
export function parseRestructuredText(text: string): Outline {
  const reader = new RestructuredTextReader(text);
  for (let index = 0; index < reader.lines.length; ) index = reader.read(index);
  return { blocks: reader.blocks, definitions: reader.definitions };
}
