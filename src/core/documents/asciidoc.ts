import { LineBlocks } from './line-blocks.ts';
import type { Outline } from './outline.ts';

const VERBATIM_FENCE = /^(-{4,}|\.{4,}|\+{4,}|\/{4,}|```)(?:(?<=`)(\w*))?$/;
/** Lines that only group or label the blocks around them. */
const STRUCTURE = /^(={4,}|\*{4,}|_{4,}|--|\+|'''|\/\/.*|\[.*\])$/;

class AsciidocReader extends LineBlocks {
  unclosedFence: number | undefined;

  /** Reads the block that starts at `index`, and gives the index after it. */
  read(index: number): number {
    const line = this.at(index);
    const fence = VERBATIM_FENCE.exec(line);
    const [, marks, heading] = /^(={1,6}|#{1,6})[ \t]+(\S.*)$/.exec(line) ?? [];
    const [, bullet, item] = /^\s*(\*{1,5}|-|\.{1,5}|\d+\.)[ \t]+(\S.*)$/.exec(line) ?? [];
    if (fence) return this.readVerbatim(index, fence[1] ?? '', fence[2]);
    if (line.startsWith('|===')) return this.readTable(index);
    if (!line || STRUCTURE.test(line)) return index + 1;
    if (this.isUnderlined(index)) {
      this.add('heading', index, line, { level: '=-~^'.indexOf(this.at(index + 1).charAt(0)) + 1, endLine: index + 2 });
      return index + 2;
    }
    if (marks && heading) this.add('heading', index, heading, { level: marks.length });
    else if (bullet && item) this.add('item', index, item, { level: /\d/.test(bullet) ? 1 : bullet.length });
    else this.addProse(index, line.trim());
    return index + 1;
  }

  private isUnderlined(index: number): boolean {
    const [line, next] = [this.at(index), this.at(index + 1)];
    return (
      /^\w/.test(line) && /^(=+|-+|~+|\^+)$/.test(next) && next.length > 2 && Math.abs(line.length - next.length) < 2
    );
  }

  private readVerbatim(index: number, fence: string, language: string | undefined): number {
    const end = this.find(index + 1, (line) => line === fence);
    if (end === this.lines.length) this.unclosedFence = index + 1;
    if (fence.startsWith('/')) return end + 1;
    const above = this.at(/^\.\S/.test(this.at(index - 1)) ? index - 2 : index - 1);
    const labels = (language || (above.startsWith('[') ? above : '')).toLowerCase().match(/[\w+#-]+/g) ?? [];
    this.add('code', index + 1, this.lines.slice(index + 1, end).join('\n'), { labels, endLine: end + 1 });
    return end + 1;
  }

  private readTable(index: number): number {
    const end = this.find(index + 1, (line) => line.startsWith('|==='));
    for (let row = index + 1, place = 0; row < end; row++) {
      const cells = this.at(row)
        .split('|')
        .slice(1)
        .map((cell) => cell.trim());
      if (cells.length > 1) this.addRow(row, cells, place++);
      else if (this.at(row)) this.addProse(row, cells[0] ?? this.at(row));
    }
    return end + 1;
  }
}

/** The block structure of AsciiDoc. Attribute entries stay in the text, and nothing is included or substituted. */
export function parseAsciidoc(text: string): Outline {
  const reader = new AsciidocReader(text);
  for (let index = 0; index < reader.lines.length; ) index = reader.read(index);
  return { blocks: reader.blocks, definitions: new Map(), unclosedFence: reader.unclosedFence };
}
