import { lazy } from '../../core/async.ts';
import type { ParsedAdr } from '../decisions/adr.ts';
import type { Technology } from '../inventory/technologies.ts';
import { type Clause, clausesOf, TERMS, type Term, termsIn } from './clauses.ts';
import { decisionSentences, type Sentence } from './sentences.ts';

export interface Stance {
  term: Term;
  clause: Clause;
  /** Words that narrow it, such as "in the domain layer". */
  limit?: string;
}

/** What a text decides for, and what it decides against. Whatever it only mentions is in neither. */
export interface Stances {
  chosen: (Stance & { technology: Technology })[];
  ruledOut: Stance[];
  clauses: Clause[];
}

export const NEGATION =
  "(?:(?:must|shall|should|will|may|can|do|does|are|is|am) (?:not|never|no longer)|(?:mustn|shouldn|won|don|doesn|can)'t|cannot|never|no longer)(?: allowed to| permitted to| going to| to)?";
export const FORBIDDEN =
  '(?:(?:must|shall|should|will|may) (?:not|never|no longer) be (?:used|added|imported|introduced|called)|(?:is|are) (?:strictly |now )?(?:forbidden|banned|prohibited|disallowed|not (?:allowed|permitted|to be used)))';
const WORDS = '(?: [\\w-]+){0,3}?';
const NEGATED = /\b(not|never|no|against|without|nor)\b|n't\b/i;

const patterns = lazy(() => {
  const all = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, 'i'));
  const [win, lose] = [`(?<win>${TERMS})`, `(?<lose>${TERMS})`];
  return {
    contests: all(
      `${win}[^⟦]{0,60}?[ (](?:instead of|rather than|in place of|in preference to)(?: using| on| with)? ${lose}`,
      `\\b(?:cho\\w+|prefer\\w*|select\\w*|pick\\w*|us\\w+|adopt\\w*|favou?r\\w*) ${win}(?: (?:as|for)[^⟦]{0,40}?)? over ${lose}`,
      `${win}(?: (?:as|for)[^⟦,]{0,40}?)?(?:,| and|, and| but|, but) (?:not|never) ${lose}`,
      `^(?:we (?:will )?)?use(?: [\\w-]+){1,4} (?:instead of|rather than) ${lose}`,
      `^(?:instead of|rather than)(?: using)? ${lose},[^⟦]{0,40}${win}`,
      `\\breplac(?:e|es|ed|ing)${WORDS} ${lose}${WORDS} (?:with|by)${WORDS} ${win}`,
      `\\b(?:migrat|mov|switch)\\w*${WORDS} (?:from|off) ${lose}${WORDS} to ${win}`,
      `\\b(?:migrat|mov|switch)\\w*${WORDS} to ${win} from ${lose}`,
      `${lose} (?:will be|is|are) replaced (?:with|by) ${win}`,
      `${win} (?:replaces|will replace|(?:is|was|has been) (?:chosen|selected|preferred) over) ${lose}`,
      `\\b(?:drop|remov|retir|deprecat|abandon)\\w* ${lose} in favou?r of ${win}`,
    ),
    bans: all(
      `^(?<subject>.*?)\\b(?:${NEGATION}|decided not to|stop) (?:use|using|be using|add|adopt|introduce|call|rely on) ${lose}(?<rest>.*)`,
      `^(?<subject>(?:we |we will |we must |always )?)(?:avoid|ban|forbid|prohibit)(?: using| the use of)? ${lose}(?<rest>.*)`,
      `^(?<subject>)(?:using |(?:the )?use of )?${lose} ${FORBIDDEN}(?<rest>.*)`,
    ),
    choice: new RegExp(
      `(?:\\b(?:use|uses|using|adopt\\w*|cho(?:ose|se|sen)(?: option:)?|select\\w*|(?:standardi[sz]e|settled?|build|built) on|go with|decided (?:on|for)|keep|(?:stored?|persist\\w*|written|implemented)${WORDS} (?:in|with))|^)(?: (?!(?:for|with|to|in|of|on|from|like) )[\\w-]+){0,3}? ?${win}`,
      'i',
    ),
  };
});

/** With an unknown winner, only a contest without a "for this" or "in there" turns the loser down everywhere. */
function isGeneral({ text }: Clause, found: RegExpExecArray): boolean {
  return (
    !/ (over|for|in|to) /.test(text.slice(0, found.index) + found[0].replace(/ in (place|favou?r|preference) /, '')) &&
    NO_LIMIT.test(text.slice(found.index + found[0].length))
  );
}

function readContest(clause: Clause): { win: Term[]; lose: Term[] } | undefined {
  for (const pattern of patterns().contests) {
    const found = pattern.exec(clause.text);
    if (!found || NEGATED.test(clause.text.slice(0, found.index))) continue;
    const win = termsIn(clause, found.groups?.win);
    // "GraphQL over Kafka" is a stack, and "Redis instead of PostgreSQL" is about one job of the database.
    const categories = win.flatMap(({ technology }) => technology?.category ?? []);
    const isRival = ({ technology }: Term): boolean =>
      technology !== undefined &&
      (categories.includes(technology.category) || (categories.length === 0 && isGeneral(clause, found)));
    const isPartial = /\b(only|some|except|new \w+ (only|first))\b/i.test(clause.text);
    return { win, lose: isPartial ? [] : termsIn(clause, found.groups?.lose).filter(isRival) };
  }
  return undefined;
}

/** What follows a ban without narrowing it. */
export const NO_LIMIT =
  /^(?:,? (?:anywhere|at all|any ?more|ever|again|going forward|from now on|for anything|in (?:all |any |new |our |the |this )*(?:code|codebase|code base|project|repository|application|production code)))*(?:[.,:!]|$| [-–—] | and (?:use|will|we|instead|prefer)\b)/i;
export const EVERYONE =
  /^(?:(?:therefore|so|thus|also|and),? )?(?:we|you|developers|contributors|the team|(?:all |new |our |the |this |application )*(?:code|project|codebase|application|services?))?$/i;

function readBans(clause: Clause): Stance[] {
  const groups = patterns()
    .bans.map((pattern) => pattern.exec(clause.text)?.groups)
    .find(Boolean);
  if (!groups || /\b(except|other than|apart from|outside)\b/i.test(clause.text)) return [];
  const subject = (groups.subject ?? '').replace(/^.*(?:,| and) |\b(?:will|must|always|have|also)\b/gi, '').trim();
  const rest = groups.rest ?? '';
  const limits = [EVERYONE.test(subject) ? '' : `in ${subject}`, NO_LIMIT.test(rest) ? '' : rest.trim()].filter(
    Boolean,
  );
  return termsIn(clause, groups.lose).map((term) => ({ term, clause, limit: limits.join(' ') || undefined }));
}

function readChoice(clause: Clause): Term[] {
  const found = patterns().choice.exec(clause.text);
  if (!found || NEGATED.test(clause.text.slice(0, found.index + found[0].length)) || / or /.test(found[0])) return [];
  const isSubject = !/\b(use|uses|using|adopt|cho|select|on|with|for|keep|in)/i.test(found[0].replace(/⟦.*/, ''));
  const rest = clause.text.slice(found.index + found[0].length);
  if (isSubject && !(found[0].startsWith('⟦') && /^( (as|for) |$| (is|will be) (our|the|used|chosen))/.test(rest)))
    return [];
  return termsIn(clause, found.groups?.win);
}

export function stancesIn(sentences: readonly Sentence[]): Stances {
  const clauses = sentences.flatMap(clausesOf);
  const stances: Stances = { chosen: [], ruledOut: [], clauses };
  for (const clause of clauses.filter(({ text }) => text.includes('⟦'))) {
    const contest = readContest(clause);
    const bans = readBans(clause);
    for (const term of contest?.win ?? readChoice(clause)) {
      if (term.technology && !bans.some((ban) => ban.term === term))
        stances.chosen.push({ term, clause, technology: term.technology });
    }
    stances.ruledOut.push(...(contest?.lose ?? []).map((term) => ({ term, clause })), ...bans);
  }
  const isChosen = ({ term, limit }: Stance): boolean =>
    !limit && stances.chosen.some(({ technology }) => technology === term.technology);
  return { ...stances, ruledOut: stances.ruledOut.filter((stance) => !isChosen(stance)) };
}

const known = new WeakMap<ParsedAdr['outline'], Stances>();

export function stancesOf(adr: ParsedAdr): Stances {
  const stances = known.get(adr.outline) ?? stancesIn(decisionSentences(adr));
  known.set(adr.outline, stances);
  return stances;
}
