import { perObject } from '../../core/async.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { phrase, type Relation, verbAt } from './lexicon.ts';
import type { Sentence } from './sentences.ts';
import { markTerms, type Term } from './terms.ts';

/** Words that narrow a demand, such as "in tests" or "for logging". */
export interface Qualifier {
  word: string;
  text: string;
}

/** What one clause asks for or forbids. Its texts have their terms marked. */
export interface Demand {
  sentence: Sentence;
  terms: Term[];
  /** The whole clause, without its reason. */
  text: string;
  label?: string;
  /** It is the label of what follows. */
  isLabel?: boolean;
  /** A clause that gives no order, such as "Classes: PascalCase", only `states`. */
  polarity: 'forbids' | 'requires' | 'states';
  relation: Relation;
  verb: string;
  /** Empty where it is the reader or the whole project. */
  subject: string;
  object: string;
  qualifiers: Qualifier[];
  exceptions: string[];
  /** For a ban, what the sentence asks for in its place. */
  instead?: Demand;
  /** The ban is the B of "A instead of B". */
  isContrast?: boolean;
  isHedged: boolean;
  /** It says "only". */
  isExclusive: boolean;
}

type Parts = Pick<Demand, 'polarity' | 'relation' | 'verb' | 'subject'> & { rest: string };

const withoutFillers = (text: string): string => text.replace(phrase('^(?:(?:{fillers}|only|always) )+'), '');

/** Takes the verb off "edit or delete X", "using X" or "the use of X". */
function splitVerb(text: string): { relation?: Relation; verb: string; rest: string; isBase: boolean } {
  const plain = withoutFillers(text)
    .replace(/^(?:the |any |direct )*(?:use|usage) of /i, 'using ')
    .replace(/^(?:direct )?(?:access|calls?) to /i, 'using ')
    .replace(/^(?:direct )?(?:dependenc(?:y|ies) on|imports? (?:of|from)) (?=the |⟦)/i, 'importing ')
    .replace(/^(?:be|are) (?=\w+ing )/i, '');
  const verb = verbAt(plain);
  if (!verb) return { verb: '', rest: plain, isBase: false };
  let rest = plain.slice(verb.text.length).trim();
  let { relation } = verb;
  for (let next = /^(?:,? ?(?:or|and) |, ?|\/)(.*)/.exec(rest)?.[1]; next && verbAt(next); ) {
    // To add or commit a file is to commit it.
    const second = verbAt(next)?.relation ?? relation;
    relation = relation === 'other' || second === 'commit' ? second : relation;
    rest = next.slice(verbAt(next)?.text.length).trim();
    next = /^(?:,? ?(?:or|and) |, ?|\/)(.*)/.exec(rest)?.[1];
  }
  return { relation, verb: verb.text, rest, isBase: verb.isBase };
}

/** "X must not be imported by Y" is "Y must not import X". */
function passive(polarity: Parts['polarity'], subject: string, rest: string): Parts | undefined {
  const [, participle] =
    phrase('^(?:only )?(?:be )?(?:(?:{fillers}|only) )*((?:[\\w-]+(?:ed|en)|run|kept)(?: .*|$))').exec(rest) ?? [];
  const { relation, verb, rest: after } = splitVerb(participle ?? '');
  if (!subject || !relation || ['name', 'prefix', 'suffix'].includes(relation)) return undefined;
  return {
    polarity,
    relation,
    verb,
    subject: '',
    rest: `${subject} ${after.replace(/^(only )?(?:by|into) (?!hand)/i, '$1in ')}`.trim(),
  };
}

/** "X is forbidden", and "FORBIDDEN `x`". */
function readVerdict(text: string): Parts | undefined {
  const pattern = phrase(
    '^(?<object>.+?) (?:(?:is|are) |(?=not (?:allowed|acceptable)))(?:{fillers} |now )*{bannedBy}(?<rest>.*)|^{bannedBy} (?<bare>⟦.*)',
  );
  const { bare, object = bare, rest: tail = '' } = pattern.exec(text)?.groups ?? {};
  if (!object) return undefined;
  const { relation = 'use', verb, rest } = splitVerb(object);
  const action = /ing\b/.test(verb) ? { relation, verb, rest } : { relation: 'use' as const, verb: '', rest: object };
  return { polarity: 'forbids', subject: '', ...action, rest: action.rest + tail };
}

/** The subject, the negation and what follows it, if the negation is the clause's own. */
function splitNegation(text: string): [subject: string, negation: string, rest: string] | undefined {
  const nobody = /^(?:no|nothing in) (.+?) (?:may|can|should|shall) (.+)/i.exec(text);
  if (nobody) return [nobody[1] ?? '', 'never', nobody[2] ?? ''];
  const [, subject = '', negation, rest = ''] = phrase('^(.*?) ?({negations})(?: (.*))?$').exec(text) ?? [];
  // In "use tools that do not …" it belongs to another verb.
  const isInner =
    /\b(?:that|which|who|if|when|where)\b/i.test(subject) ||
    (verbAt(subject)?.isBase && /^\S+ (?:⟦|an? |the )/.test(subject));
  return !negation || isInner || (/^(no|not|zero)$/i.test(negation) && subject !== '')
    ? undefined
    : [subject, negation, rest];
}

function readBan(text: string): Parts | undefined {
  const [subject = '', negation, rest = ''] = splitNegation(text) ?? [];
  const verdict = readVerdict(text);
  if (verdict || !negation) return verdict;
  if (phrase('^{omissions} ').test(rest) && !/(\bno|zero)$/i.test(negation))
    return {
      polarity: 'requires',
      subject,
      relation: 'have',
      verb: '',
      rest: rest.replace(phrase('^{omissions} '), ''),
    };
  const turned = /^be\b/.test(rest) || /^(is|are)\b/.test(negation) ? passive('forbids', subject, rest) : undefined;
  if (turned) return turned;
  const { relation, verb, rest: object, isBase } = splitVerb(rest);
  // In "no import cycles" and "avoid type comments", what looks like a verb is part of a noun.
  const takesNoun = /(\bno|zero|avoid|ban|forbid|prohibit|disallow|prevent|^not)$/i.test(negation);
  if (relation && (/ing\b/.test(verb) || (isBase && !takesNoun)))
    return { polarity: 'forbids', subject, relation, verb, rest: object };
  return {
    polarity: 'forbids',
    subject,
    relation: takesNoun || /^never/i.test(negation) ? 'use' : 'other',
    verb: '',
    rest: withoutFillers(rest).replace(/^(?:by|with|via|through) (?=.*⟦)/, ''),
  };
}

function readOrder(text: string): Parts {
  const needed =
    /^(.+?) (?:(?:is|are) )?(?:always )?(?:required|mandatory|enforced|preferred)((?: (?:for|in|on|by|via) .*)?)$/i.exec(
      text,
    );
  if (needed)
    return { polarity: 'requires', relation: 'have', verb: '', subject: '', rest: `${needed[1]}${needed[2]}` };
  const order = splitVerb(text);
  const modal = phrase('^(.*?) ?(?:{modals} )+(.*)').exec(text);
  const isOrder = order.isBase && (!modal?.[1] || /^\S+ (?:⟦|an? |the )|\b(?:that|which|when|if)\b/.test(modal[1]));
  if (order.relation && isOrder) return { ...order, relation: order.relation, polarity: 'requires', subject: '' };
  const [, subject = '', rest = ''] =
    modal ??
    /^(only .+?) (?:may|can|is allowed to|are allowed to) (.+)/i.exec(text) ??
    phrase('^({everyone}) (.+)').exec(text) ??
    [];
  if (rest) {
    const { relation = 'other', verb, rest: object } = splitVerb(rest);
    return (
      (/^(only )?be /.test(rest) && passive('requires', subject, rest)) || {
        polarity: 'requires',
        relation,
        verb,
        subject,
        rest: object,
      }
    );
  }
  // "Tests use Vitest", "X is only imported by Y".
  const words = text.split(' ');
  const at = words.findIndex(
    (word, index) => index > 0 && index < 7 && /^(uses?|follows?|ha(?:ve|s)|requires?|needs?|is|are)$/i.test(word),
  );
  const [before, after] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
  const said = at > 0 ? splitVerb(after) : undefined;
  if (said?.relation) return { ...said, relation: said.relation, polarity: 'states', subject: before };
  const only = at > 0 && /\bonly\b/i.test(after) ? passive('requires', before, after.replace(/^\w+ /, '')) : undefined;
  return only ?? { polarity: 'states', relation: 'other', verb: '', subject: '', rest: text };
}

function splitQualifiers(text: string): { object: string; qualifiers: Qualifier[] } {
  // "`any` as a type" has a qualifier, but a phrase does not start with one unless its object came before.
  const [object = '', ...rest] = ` ${text}`.split(phrase(',? (?:only )?({prepositions})(?= |$)'));
  const qualifiers = rest.flatMap((word, index) =>
    index % 2 === 0 ? { word: word.toLowerCase(), text: rest[index + 1]?.trim() ?? '' } : [],
  );
  return { object: object.trim().replace(/ (only|exclusively|instead|either|again|anymore|ever)$/i, ''), qualifiers };
}

/** "In tests, …" and "When you add a route, …". */
function splitOpening(text: string): [opening: string, rest: string] {
  const [, opening, rest] =
    phrase(
      '^((?:in|on|inside|within|under|for|when|whenever|if|after|before|outside) .+?),? ((?:you |we )?(?:{negations}|{modals}|use|prefer|(?<=, )(?:also )?(?:update|add|run|pass|make|ensure|follow|import|include|keep|write))(?: .*|$))',
    ).exec(text) ?? [];
  const isComplete = opening && !phrase('\\b(?:you|we|it|they|that|to)$').test(opening);
  return isComplete && rest ? [opening, rest] : ['', text];
}

/** "Use uv, never pip" goes on with the verb, the subject and the hedge of the clause before. */
function continued(ban: Demand, previous: Demand): Demand {
  const relation =
    ban.verb === '' && ['import', 'run', 'edit'].includes(previous.relation) ? previous.relation : ban.relation;
  return {
    ...ban,
    relation,
    subject: previous.subject,
    instead: previous,
    isContrast: true,
    isHedged: ban.isHedged || previous.isHedged,
  };
}

/** "Never tag a release or open a PR" is two bans, where "never edit or delete X" is one. */
function separateBans(clause: Clause): Clause[] {
  const [said = '', ...exceptions] = clause.text.split(phrase('(?=,? {exceptions} )'));
  const [subject, negation, rest = ''] = splitNegation(withoutFillers(said)) ?? [];
  const items = itemsOf(rest);
  const lengths = items.map((item) => (verbAt(item)?.isBase ? item.length - (verbAt(item)?.text.length ?? 0) : -1));
  const isList = lengths.every((length) => length > 0) || lengths.every((length) => length === 0);
  // What narrows the last may narrow them all.
  const isNarrowed = / (in|inside|for|when|if|while|after|before|that|without) /i.test(items.at(-1) ?? '');
  if (items.length < 2 || !isList || isNarrowed) return [clause];
  return items.map((item) => ({ ...clause, text: `${subject} ${negation} ${item}${exceptions.join('')}`.trim() }));
}

function readClause(
  { text: whole, label, isLabel, isContrast }: Clause,
  base: Pick<Demand, 'sentence' | 'terms'>,
): Demand | undefined {
  const reasonless = withoutFillers(whole.replace(phrase(',? {reasons}(?: .*|$)'), ''));
  const [said = '', ...exceptions] = reasonless.split(phrase(',? {exceptions} '));
  if (!said || whole.endsWith('?') || phrase('{doubts}').test(said.replace(phrase('{hedges}', 'g'), '')))
    return undefined;
  const [opening, text] = splitOpening(
    said.replace(phrase(',? (?=(?:where|when|if|as|without|until)\\w* ){hedges},?| sparingly', 'g'), ''),
  );
  const clause = /^only /i.test(whole) && !verbAt(text)?.isBase ? `only ${text}` : text;
  const { rest, subject, ...parts } =
    readBan(isContrast ? `avoid ${text}` : withoutFillers(clause)) ?? readOrder(clause);
  // In "never `git reset` or otherwise drop work that …", what follows the second verb says nothing about the first.
  const { object, qualifiers } = splitQualifiers(rest.replace(/(?<=⟧),? (?:or|and) otherwise .*/, ''));
  return {
    ...{ ...base, ...parts, text: said, label, isLabel, exceptions },
    // "Panics: never in handlers".
    object: object || (parts.polarity === 'forbids' && !parts.verb && !isLabel && label?.replace(/.*: /, '')) || '',
    subject: subject.replace(phrase('(?:^| ){fillers}$|^{everyone}$', 'g'), ''),
    qualifiers: [...splitQualifiers(opening).qualifiers, ...qualifiers],
    isHedged: phrase('{hedges}').test(reasonless),
    isExclusive: /\b(only|exclusively)\b/i.test(whole),
  };
}

const isBareNever = ({ polarity, verb, text }: Demand): boolean =>
  polarity === 'forbids' && verb === '' && /^never /i.test(text);

/** "When you test by hand, use X; no Y" bans Y only then. */
function shareConditions(text: string, demands: readonly Demand[]): void {
  const conditions = splitQualifiers(splitOpening(text)[0]).qualifiers;
  for (const demand of demands.slice(1)) if (!demand.isContrast) demand.qualifiers.unshift(...conditions);
}

/** A doubt that opens a sentence, as "alternatively," does, holds for all of it. */
const clausesIn = (text: string): Clause[] =>
  phrase('^{doubts},').test(text) ? [] : clausesOf(text).flatMap(separateBans);

/** Reads a sentence, once, into what each of its clauses demands. */
export const demandsOf = perObject((sentence: Sentence): Demand[] => {
  const { text, terms } = markTerms(sentence.meaning ?? sentence.text);
  const demands: Demand[] = [];
  let previous: Demand | undefined;
  for (const clause of clausesIn(text)) {
    const demand = readClause(clause, { sentence, terms });
    const choice = previous?.polarity === 'forbids' ? undefined : previous;
    // In "do not use A instead of B", and after a doubt, B is no ban.
    if (clause.isContrast && !choice) continue;
    const contrast = demand && choice && (clause.isContrast || isBareNever(demand)) && continued(demand, choice);
    if (demand) demands.push(contrast || demand);
    if (!contrast) previous = demand;
  }
  shareConditions(text, demands);
  return demands;
});

/** What the sentence or its neighbours in the paragraph ask for in place of what a demand forbids. */
export function replacementOf(ban: Demand): Demand | undefined {
  const { paragraph = [ban.sentence] } = ban.sentence;
  const at = paragraph.indexOf(ban.sentence);
  const near = [ban.sentence, paragraph[at + 1], paragraph[at - 1]].flatMap((each) => (each ? demandsOf(each) : []));
  const isChoice = ({ polarity, relation, object }: Demand): boolean =>
    polarity === 'requires' && ['use', 'run', 'import'].includes(relation) && object.includes('⟦');
  return ban.instead ?? near.find(isChoice);
}

/** Whether a sentence tells its reader to do something, or not to. */
export function isStatement(sentence: Sentence): boolean {
  const isIntroduction = sentence.text.endsWith(':') && sentence.text.length < 25;
  return (
    !isIntroduction &&
    demandsOf(sentence).some(
      ({ polarity, object, qualifiers }) =>
        polarity !== 'states' && (object !== '' || qualifiers.length > 0 || sentence.text.length > 15),
    )
  );
}

/** The entries of "A, B or C". */
export function itemsOf(list: string): string[] {
  return list
    .split(/,? (?:and\/or|or|and|nor) |, | \/ |(?<=⟧)\/(?=⟦)/)
    .map((item) => item.trim())
    .filter(Boolean);
}
