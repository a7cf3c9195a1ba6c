/** One block of a prose document. Its text keeps inline markup, and has LF line endings and no comments. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'item' | 'row' | 'code';
  /** Without the markers of headings, lists and quotes. Line `n` of the text is line `line + n` of the file. */
  text: string;
  /** Where the text starts: for fenced code, the line after the fence. */
  line: number;
  /** The block's last line, a heading's underline and a closing fence included. */
  endLine: number;
  /** A heading's level, how many lists hold an item or paragraph, or a row's place in its table (0 is the header). */
  level: number;
  /** The words that label a code block, such as its language. */
  labels?: string[];
  cells?: string[];
}

/** The text between a document's opening fences, which `parseYaml(text, file, line)` reads if it is YAML. */
export interface FrontMatter {
  syntax: 'yaml' | 'toml';
  text: string;
  line: number;
  /** The line of the closing fence. */
  endLine: number;
}

/** A Markdown, AsciiDoc or reStructuredText document as a flat list of blocks in reading order. */
export interface Outline {
  frontMatter?: FrontMatter;
  blocks: Block[];
  /** The targets of reference-style links, by lower-case label. */
  definitions: ReadonlyMap<string, string>;
  /** The line of a code fence that is never closed, and so hides the rest of the document. */
  unclosedFence?: number;
}

/** The blocks under the heading at `index`, up to the next heading of its level or higher. */
export function blocksUnder(blocks: readonly Block[], index: number): Block[] {
  const level = blocks[index]?.level ?? 0;
  let end = index + 1;
  while (end < blocks.length && !(blocks[end]?.kind === 'heading' && (blocks[end]?.level ?? 0) <= level)) end++;
  return blocks.slice(index + 1, end);
}
