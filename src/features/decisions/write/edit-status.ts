import { Lines } from '../../../core/syntax/lines.ts';
import type { Field, KnownStatus, ParsedAdr } from '../adr.ts';
import { datesIn } from '../read/dates.ts';
import { nameOfHeading } from '../read/headings.ts';
import { readLayout } from '../read/layout.ts';
import { saysSuperseded, statusProse } from '../read/statements.ts';
import { vocabulary } from '../read/vocabulary.ts';
import { dialectOf } from './dialect.ts';
import { withRelation } from './edit-links.ts';
import { type Citation, syntaxOf } from './markup.ts';
import { firstFaithful, insertAfter } from './revise.ts';
import { inCaseOf, wordingOf } from './wording.ts';

type Phrase = (model: string, form: Field['form']) => string;

/** The value with only its status word changed, so that emphasis and notes stay. */
function withWord({ value, form }: Field, phrase: Phrase): string | undefined {
  const [word] = vocabulary().statuses.within(value.replace(/~~.*?~~/g, (struck) => ' '.repeat(struck.length)));
  const isPlain = word && !saysSuperseded(statusProse(value)) && !/\]\(/.test(value.slice(word.end, word.end + 2));
  if (!isPlain || value.includes('shields.io')) return undefined;
  return value.slice(0, word.start) + phrase(value.slice(word.start, word.end), form) + value.slice(word.end);
}

/** Earlier entries of a dated history are true as they stand. */
function currentFields({ statusFields, statusLine }: ParsedAdr): Field[] {
  return statusFields.filter(
    ({ line, form, value }) => line === statusLine || form !== 'section' || datesIn(value).length === 0,
  );
}

function rewrite(adr: ParsedAdr, fields: readonly Field[], rewritten: (field: Field) => string): string {
  const lines = new Lines(adr.file.text);
  let text = lines.text;
  for (const field of [...fields].sort((a, b) => b.line - a.line)) {
    const source = lines.at(field.line);
    const start = lines.start(field.line);
    const value = rewritten(field);
    const column = source.replace(/<!--.*?-->/g, (comment) => ' '.repeat(comment.length)).indexOf(field.value);
    if (column < 0) continue;
    const isWholeLine = value === '' && /^[\s>*-]*$/.test(source.replace(field.value, ''));
    const next = field.line + (lines.at(field.line + 1) === '' && lines.at(field.line - 1) === '' ? 2 : 1);
    text = isWholeLine
      ? text.slice(0, start) + text.slice(lines.start(next))
      : text.slice(0, start + column) + value + text.slice(start + column + field.value.length);
  }
  return text;
}

/** For a record that states a status: the smallest change first. */
function rewrites(adr: ParsedAdr, fields: readonly Field[], phrase: Phrase, namesSuccessor: boolean): string[] {
  const inSection = fields.filter(({ form }) => form === 'section');
  const whole = (field: Field): string => {
    if (vocabulary().relations.exactly(field.name)) return field.form === 'section' ? '' : 'none';
    return inSection.indexOf(field) > 0 ? '' : phrase(statusProse(field.value), field.form);
  };
  const wordOnly = (field: Field): string => {
    const isKept = field.form !== 'section' || (inSection[0] === field && !namesSuccessor);
    return (isKept ? withWord(field, phrase) : undefined) ?? whole(field);
  };
  const texts = [rewrite(adr, fields, wordOnly), rewrite(adr, adr.statusFields, whole)];
  // "Accepted in v7" stays true of a superseded record, so the successor goes below it.
  const noted = inSection.find(
    ({ value }) => !vocabulary().statuses.exactly(statusProse(value).replace(/^\P{L}+|\.$/gu, '')),
  );
  const block = adr.outline.blocks.find(({ endLine }) => endLine >= (inSection.at(-1)?.line ?? 0));
  if (!namesSuccessor || !noted || !block || inSection.length < fields.length) return texts;
  return [insertAfter(new Lines(adr.file.text), block.endLine, `\n${phrase('', 'section')}`), ...texts];
}

/** For a record that states no status: in the place left for one, in MADR's front matter, or in a new section. */
function insertions(adr: ParsedAdr, phrase: Phrase): (string | undefined)[] {
  const lines = new Lines(adr.file.text);
  const { words, status: place, underlines } = dialectOf(adr);
  const { frontMatter, blocks } = adr.outline;
  const blank = readLayout(adr.outline).fields.find(({ name }) => vocabulary().names.exactly(name) === 'status');
  const heading = blocks.find((block) => block.kind === 'heading' && nameOfHeading(block.text) === 'status');
  const first = blocks.find((block) => block.kind === 'heading' && block !== adr.titleBlock);
  const section = `${syntaxOf(adr.path).heading(words.status, first?.level ?? 2, underlines[1])}\n\n${phrase('', 'section')}\n`;
  const filled =
    blank &&
    lines
      .at(blank.line)
      .replace(/(?<=:[*_]*)(?![*_]) *(""|''|-)?|(?<=\w[*_: ]*\|) *(?=\|)/, () => ` ${phrase('', blank.form)}`);
  return [
    blank &&
      lines.text.slice(0, lines.start(blank.line)) +
        filled +
        lines.text.slice(lines.start(blank.line) + lines.at(blank.line).length),
    heading && insertAfter(lines, heading.endLine, `\n${phrase('', 'section')}`),
    frontMatter?.syntax === 'yaml' && place.form === 'frontMatter'
      ? insertAfter(lines, frontMatter.endLine - 1, `status: ${phrase('accepted', 'frontMatter')}`)
      : undefined,
    first
      ? insertAfter(lines, first.line - (lines.at(first.line - 1) === lines.at(first.endLine) ? 2 : 1), section)
      : insertAfter(lines, lines.count, `\n${section.trimEnd()}`),
  ];
}

/** The record's text with another status, and every other byte as it was. Throws unless it reads back so. */
export async function withStatus(adr: ParsedAdr, status: KnownStatus, successor?: Citation): Promise<string> {
  if (adr.status === status && !successor) return adr.file.text;
  const successors = (record: ParsedAdr): number =>
    record.references.filter(({ relation }) => relation === 'supersededBy').length;
  if (successor && adr.status === status && successors(adr) > 0) return withRelation(adr, 'supersededBy', successor);
  const words = wordingOf(adr);
  const phrase: Phrase = (model, form) =>
    successor && form !== 'title'
      ? `${inCaseOf(model, words.supersededBy)} ${form === 'frontMatter' ? successor.plain : successor.link}`
      : inCaseOf(model, words[status]);
  const fields = currentFields(adr);
  const texts = fields.length === 0 ? insertions(adr, phrase) : rewrites(adr, fields, phrase, Boolean(successor));
  const isFaithful = (revised: ParsedAdr): boolean =>
    revised.status === status &&
    revised.title === adr.title &&
    revised.ruleBlocks.length === adr.ruleBlocks.length &&
    successors(revised) > 0 === Boolean(successor);
  return firstFaithful(adr, texts, isFaithful, `change the status to ${status}`);
}
