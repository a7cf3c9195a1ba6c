import { toLf } from '../syntax/lines.ts';
import type { Block } from './outline.ts';

/** Gathers the blocks of a markup language that is read line by line. Indexes count from 0. */
export class LineBlocks {
  readonly lines: string[];
  readonly blocks: Block[] = [];

  constructor(text: string) {
    this.lines = toLf(text).split('\n');
  }

  at(index: number): string {
    return this.lines[index]?.trimEnd() ?? '';
  }

  /** The index of the first line from `start` that passes `test`, or the number of lines. */
  find(start: number, test: (line: string) => boolean): number {
    let index = start;
    while (index < this.lines.length && !test(this.at(index))) index++;
    return index;
  }

  add(kind: Block['kind'], index: number, text: string, more: Partial<Block> = {}): void {
    this.blocks.push({ kind, text, line: index + 1, endLine: index + 1, level: 0, ...more });
  }

  addRow(index: number, cells: string[], level: number): void {
    this.add('row', index, cells.join(' | '), { cells, level });
  }

  /** Continues the paragraph or item on the line above, or starts a paragraph. */
  addProse(index: number, text: string): void {
    const last = this.blocks.at(-1);
    if (last?.endLine !== index || (last.kind !== 'paragraph' && last.kind !== 'item')) {
      this.add('paragraph', index, text);
    } else {
      last.text += `\n${text}`;
      last.endLine++;
    }
  }
}
