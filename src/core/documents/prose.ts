import { parseAsciidoc } from './asciidoc.ts';
import { parseMarkdown } from './markdown.ts';
import type { Outline } from './outline.ts';
import { parseRestructuredText } from './restructured-text.ts';

export type Markup = 'markdown' | 'asciidoc' | 'rst';

export interface InlineLink {
  label: string;
  target: string;
}

const LINKS = new RegExp(
  [
    // People forget the underscore, but without it `Array<T>` is code.
    /`(?<rstLabel>[^`<]{0,300})<(?<rstTarget>[^`>]{1,500})>`(?:_{1,2}|(?<=(?::\/\/[^>\s]{1,500}|\.(?:rst|md|html))>`))/,
    /:(?:doc|ref):`(?:(?<roleLabel>[^`<]{0,300})<)?(?<roleTarget>[^`>]{1,500})>?`/,
    /`(?<rstName>[^`]{1,300})`_(?![\w*])/,
    /`[^`\n]+`/,
    /\[\[(?<wikiTarget>[^[\]|]{1,300})(?:\|(?<wikiLabel>[^[\]]{0,300}))?\]\]/,
    /!?\[(?<label>(?:\\.|[^[\]\\]|\[[^[\]]{0,80}\]){0,300})\](?:\((?:<(?<spaced>[^>\n]{0,500})>|(?<target>(?:[^()\n]|\([^()\n]{0,80}\)){0,500}))\)|\[(?<name>[^[\]]{0,200})\])?/,
    /\b(?:xref:|link:|(?=https?:))(?<macroTarget>[^\s[\]]{1,500})\[(?<macroLabel>[^\]]{0,300})\]/,
    /<<(?<crossTarget>[^<>,]{1,300})(?:,(?<crossLabel>[^<>]{0,300}))?>>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export function markupOf(path: string): Markup | undefined {
  if (/\.(md|mdx|markdown)$/i.test(path)) return 'markdown';
  if (/\.(adoc|asciidoc)$/i.test(path)) return 'asciidoc';
  return /\.rst$/i.test(path) ? 'rst' : undefined;
}

/** The outline of a document in the markup that its name shows, else in Markdown. */
export async function parseProse(text: string, path: string): Promise<Outline> {
  const markup = markupOf(path);
  if (markup === 'asciidoc') return parseAsciidoc(text);
  return markup === 'rst' ? parseRestructuredText(text) : parseMarkdown(text);
}

function linkOf(
  groups: Record<string, string | undefined>,
  definitions?: Outline['definitions'],
): InlineLink | undefined {
  const { rstLabel, roleLabel, rstName, wikiLabel, label, macroLabel, crossLabel, name } = groups;
  const { rstTarget, roleTarget, wikiTarget, spaced, target, macroTarget, crossTarget } = groups;
  const text = rstLabel ?? roleLabel ?? rstName ?? wikiLabel ?? label ?? macroLabel ?? crossLabel;
  const direct =
    rstTarget ?? roleTarget ?? wikiTarget ?? spaced ?? target?.replace(/ ["'].*$/, '') ?? macroTarget ?? crossTarget;
  const found = direct ?? definitions?.get((name || text || '').toLowerCase());
  return found === undefined ? undefined : { label: text?.trim() || found, target: found.trim() };
}

/** Replaces each link, in any of the three markups, with what `replace` gives for it. Code spans are left alone. */
export function replaceLinks(
  text: string,
  replace: (link: InlineLink) => string,
  definitions?: Outline['definitions'],
): string {
  if (!/[[<]|`_|:`/.test(text)) return text;
  return text.replace(LINKS, (source: string, ...rest) => {
    const link = linkOf(rest.at(-1), definitions);
    return link ? replace(link) : source;
  });
}

export function linksIn(text: string, definitions?: Outline['definitions']): InlineLink[] {
  const links: InlineLink[] = [];
  replaceLinks(text, (link) => String(links.push(link)), definitions);
  return links;
}

/** Inline text as it reads: links give their labels, and emphasis, tags and escapes go. Code spans keep their backticks. */
export function plainText(text: string): string {
  return replaceLinks(text, ({ label }) => label)
    .replace(
      /((?<!`)`+[^`]+`+)|\\([!-/:-@[-`{-~])|<\/?(?:a|b|i|u|p|em|br|strong|span|div|sub|sup|small|font|img|h\d|t[dhr])\b[^<>]{0,300}>|(?<![\p{L}\p{N}/*_])[*_]{1,3}(?=[^\s*_.])|(?<=[^\s*_/])[*_]{1,3}(?![\p{L}\p{N}*_])/gu,
      (_found, code?: string, escaped?: string) => code ?? escaped ?? '',
    )
    .replace(/(?:\s|&nbsp;)+/g, ' ')
    .trim();
}
