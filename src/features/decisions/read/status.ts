import { abbreviate, compareText } from '../../../core/strings.ts';
import type { Doubt, Field, KnownStatus, ParsedAdr } from '../adr.ts';
import { datesIn } from './dates.ts';
import type { Layout } from './layout.ts';
import { SUBJECT, statusesIn, statusProse } from './statements.ts';
import { vocabulary } from './vocabulary.ts';

interface Claim {
  field: Field;
  text: string;
  statuses: KnownStatus[];
}

type Reading = Pick<ParsedAdr, 'status' | 'statusText' | 'statusLine' | 'statusFields' | 'doubts'>;

function claimOf(field: Field, isAside: boolean, text = statusProse(field.value)): Claim {
  return { field, text, statuses: statusesIn(text, isAside) };
}

/** The lines of the status fields. After the first line of a section, only those that claim a status count. */
function labelledClaims(fields: readonly Field[]): Claim[] {
  const { names, relations } = vocabulary();
  const claims: Claim[] = [];
  for (const field of fields) {
    // In AsciiDoc, `{status}` shows the attribute, which is read where it is set.
    if (!/\p{L}|\d/u.test(statusProse(field.value)) || /^\{[\w-]+\}$/.test(field.value)) continue;
    if (names.exactly(field.name) === 'status') {
      const isAside = field.form === 'section' && claims.at(-1)?.field.form === 'section';
      const claim = claimOf(field, isAside);
      const isLinkLine = relations.within(claim.text)[0]?.start === 0;
      if (claim.statuses.length > 0 || !(isAside || isLinkLine)) claims.push(claim);
    } else if (relations.exactly(field.name) === 'supersededBy' && /\d|\]\(/.test(field.value)) {
      claims.push(claimOf(field, false, `Superseded by ${statusProse(field.value)}`));
    }
  }
  return claims;
}

/** A sentence, a badge or a lone word above the first section. "Proposed by Ada" names a person, not a status. */
function noticeClaims(headerLines: readonly Field[]): Claim[] {
  return headerLines
    .map((field) => claimOf(field, true))
    .filter(({ text, statuses, field }) => {
      const bare = text.replace(/^\P{L}+|\P{L}+$/gu, '');
      const isRetired = statuses[0] === 'superseded' || statuses[0] === 'deprecated';
      const isLoneWord = vocabulary().statuses.exactly(bare) && !/:|\d/.test(field.value.replace(/\(.*\)/, ''));
      return statuses.length === 1 && (isRetired || SUBJECT.test(bare) || isLoneWord);
    });
}

/** Of a history in which every entry has a date, the last entry. */
function latest(claims: readonly Claim[]): Claim | undefined {
  const dated = claims.map((claim) => ({ claim, dates: datesIn(claim.text).flatMap(({ readings }) => readings) }));
  if (dated.some(({ dates, claim }) => dates.length !== 1 || claim.statuses.length !== 1)) return undefined;
  return dated.sort((a, b) => compareText(a.dates[0] ?? '', b.dates[0] ?? '')).at(-1)?.claim;
}

function settle(claims: readonly Claim[]): Claim | undefined {
  const clear = claims.filter(({ statuses }) => statuses.length > 0);
  const superseded = clear.filter(({ statuses }) => statuses.join() === 'superseded');
  const withSuccessor = superseded.find(({ text }) => vocabulary().relations.within(text).length > 0);
  if (withSuccessor) return withSuccessor;
  if (claims[0]?.statuses.length === 0) return superseded[0];
  return new Set(clear.flatMap(({ statuses }) => statuses)).size === 1 ? clear[0] : latest(clear);
}

function doubtAbout(claims: readonly Claim[], { field, text }: Claim): Doubt {
  if (claims.every((claim) => claim.text === text)) {
    const message = `The status "${abbreviate(text)}" is unclear. Write proposed, accepted, rejected, deprecated or superseded.`;
    return { kind: 'unclear-status', line: field.line, message };
  }
  const places = claims.slice(0, 5).map((claim) => `"${abbreviate(claim.text, 40)}" on line ${claim.field.line}`);
  return {
    kind: 'conflicting-status',
    line: field.line,
    message: `The statuses conflict: ${places.join(', ')}. Keep one.`,
  };
}

/** Reads the status from everywhere that states it. Where those disagree, or are unclear, it is unknown. */
export function readStatus({ fields, headerLines }: Layout, titleTags: readonly Field[]): Reading {
  const claims = [
    ...labelledClaims(fields),
    ...noticeClaims(headerLines),
    ...titleTags.map((tag) => claimOf(tag, false)),
  ];
  const [first] = claims;
  if (!first) return { status: 'unknown', statusText: null, statusLine: null, statusFields: [], doubts: [] };
  const settled = settle(claims);
  const { field, text } = settled ?? first;
  const doubts = settled ? [] : [doubtAbout(claims, first)];
  const deprecatedBy = claims.find(
    (claim) => /^deprecated,? (by|in favou?r of)\b/i.test(claim.text) && /\]\(|adr.?\d/i.test(claim.field.value),
  );
  if (deprecatedBy && settled?.statuses[0] === 'deprecated') {
    const message = `"${abbreviate(deprecatedBy.text)}" is ambiguous: the status is deprecated, yet it names a successor. Write "Superseded by" if that record replaces this one.`;
    doubts.push({ kind: 'unclear-successor', line: deprecatedBy.field.line, message });
  }
  return {
    status: settled?.statuses[0] ?? 'unknown',
    statusText: settled ? text : [...new Set(claims.slice(0, 5).map((claim) => claim.text))].join('; '),
    statusLine: field.line,
    statusFields: claims.map((claim) => claim.field),
    doubts,
  };
}
