import { Lines } from '../../../core/syntax/lines.ts';
import type { ParsedAdr } from '../adr.ts';
import { readLayout } from '../read/layout.ts';
import { saysNothing, vocabulary } from '../read/vocabulary.ts';
import { dialectOf } from './dialect.ts';
import { type Citation, syntaxOf } from './markup.ts';
import { firstFaithful, insertAfter } from './revise.ts';
import { inCaseOf } from './wording.ts';

type Supersession = 'supersedes' | 'supersededBy';

/** Fills a field that the record's template left for this, such as "Supersedes: N/A". */
function inBlankField(adr: ParsedAdr, lines: Lines, relation: Supersession, other: Citation): string | undefined {
  const field = readLayout(adr.outline).fields.find(
    ({ name, value }) => vocabulary().relations.exactly(name) === relation && saysNothing(value),
  );
  if (!field || (field.form === 'cell' && !field.value)) return undefined;
  const source = lines.at(field.line);
  const start = lines.start(field.line) + (field.value ? source.lastIndexOf(field.value) : source.length);
  const name = field.form === 'frontMatter' ? other.plain : other.link;
  return lines.text.slice(0, start) + (field.value ? name : ` ${name}`) + lines.text.slice(start + field.value.length);
}

/** The record's text with a line that names the record it supersedes, or that supersedes it, beside its status. */
export async function withRelation(adr: ParsedAdr, relation: Supersession, other: Citation): Promise<string> {
  const lines = new Lines(adr.file.text);
  const { words, status: place } = dialectOf(adr);
  const { blocks, frontMatter } = adr.outline;
  const line = adr.statusFields.at(-1)?.line ?? 0;
  const anchor = blocks.findIndex((block) =>
    line > (frontMatter?.endLine ?? 0) ? block.endLine >= line : block === adr.titleBlock,
  );
  const last = blocks
    .slice(Math.max(anchor, 0))
    .find((_block, index) => !['row', 'item'].includes(blocks[anchor + index + 1]?.kind ?? ''));
  const end = anchor < 0 ? (frontMatter?.endLine ?? 0) : (last?.endLine ?? 0);
  const isItem = place.form === 'line' && blocks[anchor]?.kind === 'item';
  const label = inCaseOf(lines.at(line), words[relation]);
  const texts = [
    inBlankField(adr, lines, relation, other),
    isItem
      ? insertAfter(lines, blocks[anchor]?.endLine ?? line, place.before + label + place.between + other.link)
      : undefined,
    insertAfter(lines, end, `\n${words[relation]} ${other.link}${lines.at(end + 1).trim() ? '\n' : ''}`),
  ];
  const count = ({ references }: ParsedAdr): number =>
    references.filter((reference) => reference.relation === relation).length;
  const isFaithful = (revised: ParsedAdr): boolean =>
    count(revised) > count(adr) && revised.status === adr.status && revised.title === adr.title;
  return firstFaithful(adr, texts, isFaithful, 'add the link to the other record');
}

/** The record's text with a block of rules at its end. */
export async function withRules(adr: ParsedAdr, yaml: string): Promise<string> {
  const lines = new Lines(adr.file.text);
  const { words, underlines } = dialectOf(adr);
  const syntax = syntaxOf(adr.path);
  const level = Math.min(adr.sections[0]?.heading.level ?? 2, 3);
  const heading = adr.ruleBlocks.length > 0 ? '' : `${syntax.heading(words.rules, level, underlines[1])}\n\n`;
  const text = insertAfter(
    lines,
    lines.count,
    `${lines.at(lines.count).trim() ? '\n' : ''}${heading}${syntax.ruleBlock(yaml)}`,
  );
  return firstFaithful(
    adr,
    [text],
    ({ ruleBlocks, status }) => ruleBlocks.length > adr.ruleBlocks.length && status === adr.status,
    'add the rules',
  );
}
