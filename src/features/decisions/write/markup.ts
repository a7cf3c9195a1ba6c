import { posix } from 'node:path';
import { parseMarkdown } from '../../../core/documents/markdown.ts';
import { type Markup, markupOf } from '../../../core/documents/prose.ts';
import { codeBlock, oneLine } from '../../../core/strings.ts';
import { toLf } from '../../../core/syntax/lines.ts';
import type { ParsedAdr } from '../adr.ts';
import { vocabulary } from '../read/vocabulary.ts';

interface Syntax {
  /** `underline` is the character that marks this level in reStructuredText. */
  heading(text: string, level: number, underline?: string): string;
  link(label: string, target: string): string;
  ruleBlock(yaml: string): string;
  /** Keeps a line of someone's text from starting a heading, a block, a directive or a comment. */
  escapeLine(line: string): string;
}

const CONTAINERS = /^(?:\s|>|[-*+](?=\s+[^\s-])|\d+[.)](?=\s))*/;

function afterContainers(line: string, isMarkup: RegExp, guard: string): string {
  const start = CONTAINERS.exec(line)?.[0].length ?? 0;
  return isMarkup.test(line.slice(start)) ? line.slice(0, start) + guard + line.slice(start) : line;
}

function escapeHtml(line: string): string {
  return line.replace(/`[^`]+`|\\.|<(?=[!?/a-z])(?!https?:)/gi, (found) => (found === '<' ? '\\<' : found));
}

export const SYNTAX: Record<Markup, Syntax> = {
  markdown: {
    heading: (text, level) => `${'#'.repeat(level)} ${text}`,
    link: (label, target) => `[${escapeHtml(label.replace(/[[\]|\\]/g, '\\$&'))}](${target})`,
    ruleBlock: (yaml) => codeBlock(yaml, 'bylaw'),
    escapeLine: (line) => afterContainers(escapeHtml(line), /^(#|```|~~~|[-=][-= ]*$|\[[^\]]*\]:|<{7})/, '\\'),
  },
  asciidoc: {
    heading: (text, level) => `${'='.repeat(level)} ${text}`,
    link: (label, target) => `xref:${target}[${label.replace(/[[\]|]/g, '')}]`,
    ruleBlock: (yaml) => `[source,bylaw]\n----\n${yaml.trimEnd()}\n----`,
    escapeLine: (line) =>
      line.replace(/\+\+\+|pass:\w*\[/g, '\\$&').replace(/^(?![*-] )(?=[!-/:-@[-`{-~]|\w+::)/, '{empty}'),
  },
  rst: {
    heading: (text, level, underline = level === 1 ? '=' : '-') =>
      `${text}\n${underline.repeat(Math.max(text.replace(/[\u1100-\uffff]/g, '..').length, 4))}`,
    link: (label, target) => `\`${label.replace(/[`<>]/g, '')} <${target}>\`_`,
    ruleBlock: (yaml) => `.. code-block:: bylaw\n\n${yaml.trimEnd().replace(/^(?=.)/gm, '   ')}`,
    escapeLine: (line) => afterContainers(line.replace(/::\s*$/, ':\\:'), /^(\.\.|:\w|([^\w\s]|_)\2{2,}\s*$)/, '\\ '),
  },
};

export function syntaxOf(path: string): Syntax {
  return SYNTAX[markupOf(path) ?? 'markdown'];
}

/** The lines of the code examples in Markdown, which need no escapes. A block of rules is not an example. */
async function exampleLines(text: string): Promise<Set<number>> {
  // The blank lines keep a leading rule from being read as front matter, and an open fence from looking closed.
  const { blocks, unclosedFence = Infinity } = await parseMarkdown(`.\n\n${text}`);
  const lines = text.split('\n');
  const examples = blocks.filter(
    ({ kind, labels, line, text }) =>
      kind === 'code' &&
      /^(```|~~~)/.test(lines[line - 4] ?? '') &&
      line < unclosedFence &&
      !labels?.includes('bylaw') &&
      !/^(#+ status|<{7})/im.test(text),
  );
  return new Set(
    examples.flatMap(({ line, endLine }) => Array.from({ length: endLine - line + 2 }, (_, step) => line - 4 + step)),
  );
}

/** Someone's text as the body of a section. Lists, emphasis and code examples stay; nothing in it can act as metadata. */
export async function asBodyText(source: string, markup: Markup): Promise<string> {
  const text = toLf(source.replace(/[\u2028\u2029]/g, '\n'))
    .replace(/(?![\n\t])\p{Cc}/gu, '')
    .trim();
  const examples = markup === 'markdown' && /^(```|~~~)/m.test(text) ? await exampleLines(text) : new Set();
  const escaped = text
    .split('\n')
    .map((line, index) => (examples.has(index) ? line : SYNTAX[markup].escapeLine(line)))
    .join('\n');
  // "This ADR supersedes 3" would retire a record. With a narrow no-break space it reads the same, and does not.
  return vocabulary().relations.within(oneLine(text)).length > 0
    ? escaped.replace(/\bThis (?=ADR|decision|record)/g, 'This\u202f')
    : escaped;
}

/** How the record at `from` names another: by a link, and for front matter in plain words. */
export interface Citation {
  link: string;
  plain: string;
}

export function cite(
  adr: Pick<ParsedAdr, 'path' | 'number' | 'title'>,
  from: string,
  all: readonly ParsedAdr[],
): Citation {
  const target = encodeURI(posix.relative(posix.dirname(from), adr.path)).replace(
    /[()#?':]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  const isUnique = adr.number !== null && !all.some(({ number, path }) => number === adr.number && path !== adr.path);
  return {
    link: syntaxOf(from).link(adr.number === null ? adr.title : `${adr.number}. ${adr.title}`, target),
    plain: isUnique ? `ADR-${String(adr.number).padStart(4, '0')}` : target,
  };
}
