import type { Outline } from '../../../core/documents/outline.ts';
import { type InlineLink, linksIn, plainText, replaceLinks } from '../../../core/documents/prose.ts';
import type { Field, Reference, Relation } from '../adr.ts';
import { withoutDates } from './dates.ts';
import type { Layout } from './layout.ts';
import { SUBJECT, saysSuperseded } from './statements.ts';
import { vocabulary } from './vocabulary.ts';

type Named = Pick<Reference, 'target' | 'number'>;

const NUMBERED = /\b(?:[a-z]?adr|decision|record)s?[-_ #]{0,2}(?:[a-z]+-)?(\d{1,6})\b/gi;
/** Where a record is expected: the place of a link, a file name, or a number. */
const EXPECTED =
  /⟦(\d+)⟧|((?<![\w.%/-])[\w.%/-]+\.(?:md|adoc|rst)\b|\b\d{3,8}-[a-z][\w-]+)|\b(?:[a-z]?adr|decision|record)s?[-_ #]{0,2}(?:[a-z]+-)?(\d{1,6})\b|(?<=^[\s:["']*|^[\d\s:,["']+(?:and |,)[ "']*)(\d{1,6})\b/gi;
const PARTIAL: Partial<Record<Relation, Relation>> = { supersedes: 'amends', supersededBy: 'amendedBy' };

function ofLink({ label, target }: InlineLink): Named {
  const digits = /^(?:[a-z]?adr[-_ #]?)(\d{1,6})\b|^(\d{1,6})(?:\. |$)/i.exec(plainText(label));
  return { target, ...(digits && { number: Number(digits[1] ?? digits[2]) }) };
}

function namedIn(text: string, links: readonly InlineLink[]): Named[] {
  // The relation reaches to the end of its sentence, or to where an aside starts.
  const clause = withoutDates(text).split(/(?<!\d)[.;] (?!⟦)|\b(?:see|because|which|since|but|as)\b/i)[0] ?? '';
  return [...clause.matchAll(EXPECTED)].flatMap(([, place, target, labelled, bare]) => {
    const link = place === undefined ? undefined : links[Number(place)];
    if (link) return ofLink(link);
    return target ? { target } : { number: Number(labelled ?? bare) };
  });
}

/** Whether the record itself is what the phrase after `before` speaks of. */
function isAboutItself(before: string): boolean {
  const clause = (
    withoutDates(before)
      .split(/[.,;:(]| [-–—] /)
      .at(-1) ?? ''
  ).replace(/^\P{L}+/u, '');
  const rest = clause
    .replace(SUBJECT, '')
    .replace(/\b(and|also|partially|partly|fully)\b/gi, '')
    .trim();
  return rest === '' || Boolean(vocabulary().statuses.exactly(rest) ?? vocabulary().relations.exactly(rest));
}

function relationsIn(source: string, line: number, definitions: Outline['definitions']): Reference[] {
  const { relations, partly } = vocabulary();
  if (!/\d|[[<]/.test(source) || relations.within(source.replace(/\s+/g, ' ')).length === 0) return [];
  const links: InlineLink[] = [];
  const text = plainText(
    replaceLinks(source.replace(/~~.*?~~/g, ''), (link) => `⟦${links.push(link) - 1}⟧`, definitions),
  );
  const phrases = relations.within(text).slice(0, 20);
  return phrases.flatMap(({ meaning, start, end }, index) => {
    const [before, after] = [text.slice(0, start), text.slice(end, phrases[index + 1]?.start)];
    const around = `${before.slice(-20)} ${after.split(/\. /)[0]}`;
    const isPartial = partly.within(around).length > 0 || /^ the (?!.{0,30}(decision|adr|record))/i.test(after);
    if (!isAboutItself(before) && !(meaning === 'supersededBy' && saysSuperseded(text))) return [];
    const relation = (isPartial && PARTIAL[meaning]) || meaning;
    return namedIn(after, links).map((named) => ({ ...named, relation, line }));
  });
}

/** The lines of metadata, each with the line that continues it. */
function statements({ fields, headerLines }: Layout): Pick<Field, 'value' | 'line'>[] {
  const { relations, names } = vocabulary();
  const lines = [...fields.filter(({ name }) => names.exactly(name) !== 'changelog'), ...headerLines];
  return lines.map(({ name, value, line, form }, index) => {
    const next = lines[index + 1];
    const isWrapped = next?.line === line + 1 && next.form === form && next.name === name && /\p{L}:?$/u.test(value);
    const text =
      isWrapped && relations.within(value).at(-1)?.end === value.replace(/:$/, '').length
        ? `${value} ${next.value}`
        : value;
    // As a status, "Superseded [19](...)" has only lost its "by".
    const full =
      names.exactly(name) === 'status' ? text.replace(/^(\P{L}*super[sc]eded)[*_]*:? +(?=[[(]|ADR)/iu, '$1 by ') : text;
    return { line, value: relations.exactly(name) ? `${name} ${text}` : full };
  });
}

/** The records that this one names. In the body, only a sentence such as "This ADR supersedes" states a relation. */
export function readReferences(layout: Layout, { blocks, definitions }: Outline): Reference[] {
  const stated = statements(layout).flatMap(({ value, line }) => relationsIn(value, line, definitions));
  const prose = blocks.filter((block) => block.kind !== 'code' && block !== layout.titleBlock);
  const inBody = prose.flatMap(({ text, line }) =>
    [...text.matchAll(/\bThis (?:ADR|decision|record) [^\n]{0,400}(?:\n[^\n]{0,200})?/g)]
      .flatMap(([sentence]) => relationsIn(sentence, line, definitions))
      .filter(({ relation }) => relation !== 'supersededBy'),
  );
  const mentions = prose.flatMap(({ text, line }) =>
    text.split('\n').flatMap((source, index) => {
      const numbers = [...replaceLinks(source, () => '', definitions).matchAll(NUMBERED)].map((found) => ({
        number: Number(found[1]),
      }));
      const named: Named[] = [...linksIn(source, definitions).map(ofLink), ...numbers];
      return named.map((each): Reference => ({ ...each, relation: 'mentions', line: line + index }));
    }),
  );
  return [...stated, ...inBody, ...mentions];
}
