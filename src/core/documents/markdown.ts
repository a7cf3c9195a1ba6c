import { lazy } from '../async.ts';
import { toLf } from '../syntax/lines.ts';
import type { Block, FrontMatter, Outline } from './outline.ts';

/** Only the block structure is parsed: callers want the source of inline text, and its lines. */
const loadParser = lazy(async () => {
  const { default: MarkdownIt } = await import('markdown-it');
  return new MarkdownIt({ html: true }).disable(['inline', 'text_join']);
});

type Token = ReturnType<Awaited<ReturnType<typeof loadParser>>['parse']>[number];

export function frontMatterOf(source: string): FrontMatter | undefined {
  const text = toLf(source);
  const [opening, fence] = /^\s*(---|\+\+\+)[ \t]*\n/.exec(text) ?? [];
  if (!opening) return undefined;
  const rest = text.slice(opening.length);
  const end = rest.search(fence === '---' ? /^(---|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m);
  if (end < 0) return undefined;
  const body = rest.slice(0, end);
  // Two thematic breaks with prose between them are not front matter.
  if (body.trim() && !/^[^\s#:=][^\n:=]{0,80}[:=]/m.test(body)) return undefined;
  const line = opening.split('\n').length;
  return { syntax: fence === '---' ? 'yaml' : 'toml', text: body, line, endLine: line + body.split('\n').length - 1 };
}

/** Keeps the line breaks, so that later lines keep their numbers. A comment inside a code span is text. */
function withoutComments(text: string): string {
  if (!text.includes('<!--')) return text;
  return text.replace(/`[^`\n]*`|<!--[\s\S]*?(?:-->|$)/g, (found) =>
    found.startsWith('`') ? found : found.replace(/[^\n]/g, ''),
  );
}

class BlockCollector {
  readonly blocks: Block[] = [];
  unclosedFence: number | undefined;
  private lists = 0;
  private rows = 0;

  add(token: Token, previous: Token | undefined, beforeThat: Token | undefined): void {
    const [start = 0, endLine = 0] = token.map ?? [];
    const place = { line: start + 1, endLine, level: this.lists };
    if (token.type.endsWith('_list_open') || token.type.endsWith('_list_close')) this.lists += token.nesting;
    else if (token.type === 'table_open') this.rows = 0;
    else if (token.type === 'tr_open')
      this.blocks.push({ ...place, kind: 'row', text: '', cells: [], level: this.rows++ });
    else if (token.type === 'fence' || token.type === 'code_block') this.addCode(token, place);
    else if (token.type === 'html_block') this.addText({ ...place, kind: 'paragraph', text: token.content });
    else if (token.type === 'inline' && previous) {
      const kind = beforeThat?.type === 'list_item_open' ? 'item' : 'paragraph';
      this.addInline({ ...place, kind, text: token.content }, previous);
    }
  }

  private addInline(block: Block, opening: Token): void {
    const row = this.blocks.at(-1);
    if (opening.type === 'heading_open') {
      this.addText({ ...block, kind: 'heading', level: Number(opening.tag[1]), endLine: opening.map?.[1] ?? 0 });
    } else if (opening.type === 'paragraph_open') {
      this.addText(block);
    } else if (row?.cells) {
      const cell = withoutComments(block.text).trim();
      row.text += row.cells.push(cell) > 1 ? ` | ${cell}` : cell;
    }
  }

  private addText(block: Block): void {
    const text = withoutComments(block.text).trimEnd();
    if (text) this.blocks.push({ ...block, text });
  }

  private addCode(token: Token, place: Pick<Block, 'line' | 'endLine' | 'level'>): void {
    const line = place.line + (token.type === 'fence' ? 1 : 0);
    const labels = token.info.toLowerCase().match(/[\w+#-]+/g) ?? [];
    const lineCount = token.content ? token.content.replace(/\n$/, '').split('\n').length : 0;
    if (token.type === 'fence' && this.lists === 0 && line + lineCount > place.endLine) this.unclosedFence = place.line;
    this.blocks.push({ ...place, kind: 'code', text: token.content, line, labels });
  }
}

/** A no-break space, pasted or typed by accident after "#" or "-", would hide a heading or an item. */
export function withPlainSpaces(source: string): string {
  return toLf(source).replaceAll('\u00a0', ' ');
}

/** Parses CommonMark with tables and front matter. A heading inside code or a comment is not a heading. */
export async function parseMarkdown(source: string): Promise<Outline> {
  const text = withPlainSpaces(source);
  const frontMatter = frontMatterOf(text);
  const skipped = frontMatter?.endLine ?? 0;
  const body = skipped > 0 ? '\n'.repeat(skipped) + text.split('\n').slice(skipped).join('\n') : text;
  const found: { references?: Record<string, { href: string; title: string }> } = {};
  const tokens = (await loadParser()).parse(body, found);
  const collector = new BlockCollector();
  for (const [index, token] of tokens.entries()) collector.add(token, tokens[index - 1], tokens[index - 2]);
  const definitions = Object.entries(found.references ?? {}).map(
    ([label, { href }]) => [label.toLowerCase(), href] as const,
  );
  return {
    frontMatter,
    blocks: collector.blocks,
    definitions: new Map(definitions),
    unclosedFence: collector.unclosedFence,
  };
}
