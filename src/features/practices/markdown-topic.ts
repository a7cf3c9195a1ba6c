import { isRecord } from '../../core/documents/document.ts';
import { parseMarkdown } from '../../core/documents/markdown.ts';
import type { Block } from '../../core/documents/outline.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { Lines, toLf } from '../../core/syntax/lines.ts';
import type { TextFile } from '../../core/workspace/text-file.ts';
import type { Topic } from './topic.ts';
import { readTopicFile } from './topic-file.ts';

const LONGEST_LABEL = 40;

/** A short heading or line right above a code block is its label. */
function labelAbove(block: Block | undefined): Block | undefined {
  return block &&
    block.kind !== 'code' &&
    block.text.length <= LONGEST_LABEL &&
    (block.kind === 'heading' ? block.level > 1 : /[:*]$/.test(block.text))
    ? block
    : undefined;
}

function exampleName(label: Block | undefined): string {
  const text = label?.text.replace(/[*_:]/g, '').trim().toLowerCase() ?? 'example';
  if (/^(bad|avoid|wrong|don'?t|do not)\b/.test(text)) return 'bad';
  return /^(good|prefer|right|do)\b/.test(text) ? 'good' : text;
}

/** Reads a practice that a team wrote as a page: a title, prose, and code blocks that become its examples. */
export async function readMarkdownTopic(
  { text, path }: TextFile,
  defaults: Pick<Topic, 'category' | 'name' | 'language'>,
): Promise<Topic> {
  const { blocks, frontMatter } = await parseMarkdown(text);
  const title = blocks[0]?.kind === 'heading' ? blocks[0] : undefined;
  const examples = new Map<string, string>();
  const taken = new Set([title]);
  blocks.forEach((block, index) => {
    if (block.kind !== 'code') return;
    const label = labelAbove(blocks[index - 1]);
    const name = exampleName(label);
    examples.set(examples.has(name) ? `${name} ${examples.size + 1}` : name, block.text);
    taken.add(block).add(label);
  });

  const lines = new Lines(toLf(text));
  const prose = blocks
    .filter((block) => !taken.has(block))
    .map(
      ({ kind, line, endLine }) =>
        `${kind === 'item' || kind === 'row' ? '' : '\n'}${lines.at(line, endLine).trimEnd()}\n`,
    );
  const front = parseYaml(frontMatter?.syntax === 'yaml' ? frontMatter.text : '', path, frontMatter?.line);
  const { version, category, language, links, related, trade_offs } = isRecord(front.value) ? front.value : {};
  const value = {
    ...{ version, category, links, related, trade_offs },
    language: language ?? blocks.find(({ kind }) => kind === 'code')?.labels?.[0],
    title: title?.text,
    description: prose.join('').trim() || (title?.text ?? defaults.name),
    examples: Object.fromEntries(examples),
  };
  return readTopicFile({ ...front, value }, defaults);
}
