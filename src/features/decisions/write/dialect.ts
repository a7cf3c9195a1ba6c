import { posix } from 'node:path';
import { type Markup, markupOf, plainText } from '../../../core/documents/prose.ts';
import { Lines, lineEndingOf } from '../../../core/syntax/lines.ts';
import type { Field, ParsedAdr } from '../adr.ts';
import { isFolderPage, nameOf } from '../read/file-name.ts';
import { labelOf } from '../read/headings.ts';
import { vocabulary } from '../read/vocabulary.ts';
import { type Wording, wordingOf } from './wording.ts';

export type Template = 'nygard' | 'madr' | 'custom';

/** How the records of a folder are written. */
export interface Dialect {
  markup: Markup;
  lineEnding: string;
  words: Wording;
  /** What stands before the title, such as "7. " or "ADR-007: ". */
  titlePrefix(number: number | null): string;
  isTitleInFrontMatter: boolean;
  /** Where the status goes. `line` is a field written as `before`, the label, `between`, the value. */
  status: { form: 'section' | 'frontMatter' | 'cell' } | { form: 'line'; before: string; between: string };
  /** A status as the neighbours write it, to take the letter case from. */
  statusModel: string;
  /** The characters under a title and under a section's heading, in reStructuredText. */
  underlines: (string | undefined)[];
  isMadr: boolean;
}

const MADR_HEADINGS = {
  context: 'Context and Problem Statement',
  options: 'Considered Options',
  decision: 'Decision Outcome',
};
const LONGEST_SLUG_BYTES = 80;

function prefixLike(model: ParsedAdr | undefined, frontMatterTitle: string | undefined): Dialect['titlePrefix'] {
  const written = model ? plainText(model.titleBlock?.text ?? frontMatterTitle ?? '') : '1. ';
  const [, before, digits = '', after = ''] = /^(\D{0,30}?)(\d+)([^\p{L}\d[]{1,4})/u.exec(written) ?? [];
  if (before === undefined || (model && (Number(digits) !== model.number || written === model.title))) return () => '';
  return (number) =>
    before +
    String(number).padStart(digits.startsWith('0') ? digits.length : 1, '0') +
    after.replace(/(?<= ).*[^-–—:| ].*$/, '');
}

function statusLike(field: Field | undefined, lines: Lines, markup: Markup): Dialect['status'] {
  if (field?.form === 'frontMatter' || (field?.form === 'cell' && markup === 'markdown')) return { form: field.form };
  const [, before, between] =
    /^([-*:_ ]*)\p{L}+([*_: ]+)/u.exec(field?.form === 'line' ? lines.at(field.line) : '') ?? [];
  return before !== undefined && between ? { form: 'line', before, between } : { form: 'section' };
}

/** The headings that a record uses, where they are plain names for their sections. */
function headingsOf({ sections }: ParsedAdr): Partial<Wording> {
  const usable = sections.filter(
    ({ role, heading }) =>
      role !== 'drivers' &&
      !/^(positive|negative|rejected|option\b|alternative\b)/i.test(heading.text) &&
      (vocabulary().names.exactly(labelOf(heading.text)) || /^context and problem/i.test(heading.text)),
  );
  return Object.fromEntries(usable.reverse().map(({ role, heading }) => [role, plainText(heading.text)]));
}

/** The dialect of `neighbour`, or adr-tools' if there is none. A named template decides the layout, but not the markup. */
export function dialectOf(neighbour: ParsedAdr | undefined, template: Template = 'custom'): Dialect {
  const markup = markupOf(neighbour?.path ?? '') ?? 'markdown';
  const lines = new Lines(neighbour?.file.text ?? '');
  const model = template === 'custom' ? neighbour : undefined;
  const headings = template === 'madr' ? MADR_HEADINGS : model && headingsOf(model);
  const isMadr = headings?.decision?.toLowerCase() === MADR_HEADINGS.decision.toLowerCase();
  const frontMatterTitle = /^title: *['"]?(.*)/m.exec(model?.outline.frontMatter?.text ?? '')?.[1];
  const field = model?.statusFields.find(({ name }) => vocabulary().names.exactly(name) === 'status');
  const madrStatus: Dialect['status'] =
    markup === 'markdown' ? { form: 'frontMatter' } : { form: 'line', before: '* ', between: ': ' };
  return {
    markup,
    lineEnding: lineEndingOf(lines.text),
    words: { ...wordingOf(model), ...(isMadr && MADR_HEADINGS), ...headings },
    titlePrefix: template === 'madr' ? () => '' : prefixLike(model, frontMatterTitle),
    isTitleInFrontMatter: frontMatterTitle !== undefined && !model?.titleBlock,
    status: isMadr && !field ? madrStatus : statusLike(field, lines, markup),
    statusModel: field?.value ?? (isMadr ? 'accepted' : 'Accepted'),
    underlines: [neighbour?.titleBlock, neighbour?.sections[0]?.heading].map(
      (block) => block && lines.at(block.endLine).trim()[0],
    ),
    isMadr,
  };
}

export function slugOf(title: string, separator: string): string {
  const words =
    title
      .normalize('NFD')
      .replace(/(?<=\p{Script=Latin})[\u0300-\u036f]+|['’]/gu, '')
      .normalize('NFC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]{1,25}/gu) ?? [];
  let slug = words[0] ?? 'decision';
  for (const word of words.slice(1)) {
    if (Buffer.byteLength(slug + word) >= LONGEST_SLUG_BYTES) break;
    slug += separator + word;
  }
  return slug;
}

/** A file name in the manner of `neighbour`'s: by number, by date, or by title alone. */
export function fileNameLike(neighbour: ParsedAdr | undefined, title: string, number: number, date: string): string {
  const path = neighbour?.path ?? '0001-first.md';
  const name = nameOf(path);
  const slug = slugOf(title, name.slug.includes('_') && !name.slug.includes('-') ? '_' : '-');
  const ending = isFolderPage(path) ? `/${posix.basename(path)}` : posix.extname(path).toLowerCase();
  if (!name.key) return slug + ending;
  const key = name.date
    ? date.replaceAll('-', /\D/.exec(name.key)?.[0] ?? '')
    : String(number).padStart(name.key.length, '0');
  return name.prefix + key + (name.slug || name.date ? (name.separator || '-') + slug : '') + ending;
}
