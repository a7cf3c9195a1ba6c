import { plainText } from '../../../core/documents/prose.ts';
import type { Field } from '../adr.ts';
import type { FileName } from './file-name.ts';
import type { Layout } from './layout.ts';
import { vocabulary } from './vocabulary.ts';

const SEPARATOR = /\s*[-:.)|–—：]+\s*|\s+|$/.source;
/** "ADR013:", "[ADR-7]", "Open Data Hub - ODH-ADR-0003 -". */
const LABELLED_NUMBER = new RegExp(
  `^(?:[^:]{1,40} - )?\\[?(?:[a-z]+-)?(?:[a-z]?adr|[a-z]?dr|rfc|(?:architectur\\w+ )?decision(?: record)?)(?:-[a-z]+){0,3}[-_ :#]{0,3}\\d+(?:-\\d\\d-\\d\\d|[a-z]\\b)?\\]?(?:${SEPARATOR})`,
  'i',
);
const BARE_NUMBER = new RegExp(`^\\[?(?:[A-Z]{2,10}-?|#)?(\\d+)(?:-\\d\\d-\\d\\d)?\\]?(${SEPARATOR})`);
const LABEL = /^(?:adr|title|decision|(?:architectur\w+ )?decision record(?: \(adr\))?)(?::| [-–—]) */i;
const TAG =
  /^[[(]([^\])]{2,60})[\])]:? *|^(\p{Lu}{5,12})(?::| -) +| +[[(]([^[\]()]{2,60})[\])]$| [-–—] (\p{Lu}{5,12})$/u;

function withoutNumber(title: string, { number, date }: FileName): string {
  const [bare, digits = '', separator = ''] = BARE_NUMBER.exec(title) ?? [];
  // "12 factor apps" and "3.5 upgrade" start with numbers that are their own.
  const isOwnNumber = Number(digits) === number || /^0\d/.test(digits) || /^[.:)] /.test(separator);
  const isPrefix = bare && (isOwnNumber || (date && bare.replace(/\D/g, '') === date.replace(/\D/g, '')));
  return (isPrefix ? title.slice(bare.length) : title.replace(LABELLED_NUMBER, '')).replace(LABEL, '');
}

/** Takes a tag such as "[superseded]" off a title. */
function splitTag(title: string): { rest: string; tag?: string } {
  const found = TAG.exec(title);
  const tag = found?.slice(1).find(Boolean) ?? '';
  const [word] = vocabulary().statuses.within(tag);
  const isStatus = word?.start === 0 && (word.end === tag.length || word.meaning === 'superseded');
  return found && isStatus ? { rest: title.replace(found[0], ''), tag } : { rest: title };
}

function clean(source: string, name: FileName): { title: string; tag?: string } {
  const outer = splitTag(
    plainText(source.slice(0, 1000))
      .replace(/ ?\{#[\w-]+\}$/, '')
      .replace(/^~~(.*)~~/, '$1'),
  );
  const inner = splitTag(withoutNumber(outer.rest, name));
  return { title: inner.rest.trim(), tag: outer.tag ?? inner.tag };
}

/** The title without its number, from the first heading, a field or the file's name; and a status written in it. */
export function readTitle({ titleBlock, fields }: Layout, name: FileName): { title: string; tags: Field[] } {
  const sources = [
    ...(titleBlock ? [{ value: titleBlock.text, line: titleBlock.line }] : []),
    ...fields.filter((field) => vocabulary().names.exactly(field.name) === 'title').slice(0, 1),
  ].map(({ value, line }) => ({ ...clean(value, name), line }));
  // A page whose title is in its front matter may start with any subheading.
  if (titleBlock && titleBlock.level > 1 && !/\d/.test(titleBlock.text)) sources.reverse();
  const words = name.slug.replace(/[-_]+/g, ' ').trim();
  const stated = sources.find(({ title }) => title && !/^(adr|(architectur\w+ )?decision record)$/i.test(title));
  return {
    title: stated?.title ?? (words.charAt(0).toUpperCase() + words.slice(1) || `${name.prefix}${name.key}`),
    tags: sources.flatMap(({ tag, line }) => (tag ? { name: 'status', value: tag, line, form: 'title' } : [])),
  };
}
