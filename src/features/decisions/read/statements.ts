import { plainText } from '../../../core/documents/prose.ts';
import type { KnownStatus } from '../adr.ts';
import { withoutDates } from './dates.ts';
import { saysNothing, vocabulary } from './vocabulary.ts';

/** "This ADR has been", "The decision is now". */
export const SUBJECT =
  /^(?:(?:note|warning|important|caution|update)\W+)?(?:this|the|it|adr|cet|cette|ce|diese[rs]?|est[ae])\b(?: (?:adr|architectur\w+|decision|décision|entscheidung|decisión|decisão|record|document|proposal|rfc|one))*(?: (?:is|was|has|been|now|currently|considered|since|a|an|est|été|ist|wurde|fue|foi|está))* /i;
const BADGE = /img\.shields\.io\/badge\/(?:status-)?([a-z_]+)-/i;
const HEDGE = /^\?|^[ ,(]*(?:\?|if\b|unless\b|or\b)/i;

/** A status as it reads, without what is struck out, unticked or decoration. */
export function statusProse(value: string): string {
  if (/^\[ \]/.test(value)) return '';
  const text = BADGE.exec(value)?.[1] ?? value.replace(/~~.*?~~|<(del|s)>.*?<\/\1>|^\[x\]/gi, '');
  return plainText(text)
    .normalize('NFC')
    .replace(/^:[a-z_]+: /, '')
    .replaceAll('`', '')
    .trim();
}

function trimStart(text: string): string {
  return text.replace(/^\P{L}+/u, '');
}

/** Whether a text says that a whole record has a successor. */
export function saysSuperseded(text: string): boolean {
  const { relations, partly } = vocabulary();
  const found = relations.within(text).find(({ meaning }) => meaning === 'supersededBy');
  if (!found || partly.within(text).length > 0 || saysNothing(text.slice(found.end))) return false;
  const before = trimStart(withoutDates(text.slice(0, found.start)));
  const clause = trimStart(before.split(/[.,;:(]| [-–—] /).at(-1) ?? '').replace(
    /^(?:(?:and|but|then|later|now) )+/i,
    '',
  );
  return (
    clause
      .replace(SUBJECT, '')
      .replace(/^(?:\p{L}+ and )/u, '')
      .trim() === ''
  );
}

/** Whether what follows a status word keeps it from being a claim. */
function isQualified(status: KnownStatus, rest: string, isAside: boolean, hasFigures: boolean): boolean {
  const standsAlone = /^\s*($|[^\p{L}\s]|(on|by|in|at|as|since|le|am)\b)/iu.test(rest);
  const isCredit = status === 'accepted' && /^ (by|in)\b/i.test(rest);
  const isEmptyLabel = /^ ?(by\b|:)/i.test(rest) && saysNothing(rest.replace(/^ ?by/i, '')) && !hasFigures;
  const isPartial = status === 'superseded' && vocabulary().partly.within(rest).length > 0;
  return HEDGE.test(rest) || (isAside && (!standsAlone || isCredit)) || isEmptyLabel || isPartial;
}

/**
 * The statuses that one line claims: none if it starts with no word for one, and several if it lists them.
 * A line that follows the status is often prose, so with `isAside` the word must stand by itself.
 */
export function statusesIn(prose: string, isAside = false): KnownStatus[] {
  const text = trimStart(withoutDates(prose.split(/->|→|=>/).at(-1) ?? '')).replace(SUBJECT, '');
  const [first, ...others] = vocabulary().statuses.within(text);
  const listed = others.filter(({ start }, index) =>
    /^[\s,、，/|&\][]*(?:or|and|then|but|now|later|\s)*$/i.test(text.slice((others[index - 1] ?? first)?.end, start)),
  );
  const isMenu = listed.length > 1 || /[|/]/.test(text.slice(first?.end, listed[0]?.start ?? 0));
  if (saysSuperseded(prose) && !isMenu) return ['superseded'];
  // Without its accent, the French for "superseded" is "supersedes".
  const [relation] = vocabulary().relations.within(text);
  if (first?.start !== 0 || (relation?.start === 0 && relation.meaning === 'supersedes')) return [];
  if (isQualified(first.meaning, text.slice(first.end), isAside, /\d/.test(prose))) return [];
  return [...new Set([first, ...listed].map(({ meaning }) => meaning))];
}
