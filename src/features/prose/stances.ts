import type { ParsedAdr } from '../decisions/adr.ts';
import type { Technology } from '../inventory/technologies.ts';
import { type Demand, demandsOf, itemsOf } from './demands.ts';
import { decisionSentences, type Sentence } from './sentences.ts';
import { spelledOut, type Term, termsIn } from './terms.ts';

export interface Stance {
  term: Term;
  sentence: Sentence;
  /** Words that narrow it, such as "in the domain layer". */
  limit?: string;
}

/** The technologies that a text decides for, and those that it decides against. Whatever it only mentions is in neither. */
export interface Stances {
  chosen: (Stance & { technology: Technology })[];
  ruledOut: Stance[];
}

const ONE_TERM =
  /^(?:(?:the|an?|any) )?(?:[\w-]+ ){0,2}?⟦\d+⟧(?: v?\d[\d.x]*)?(?: (?:package|library|module|framework|client|driver|function|database|ORM)s?)?(?: ⟪.*)?$/i;
const EVERYWHERE =
  /^(?:anywhere|everywhere|for anything|in (?:all |any |new |our |the |this )*(?:code|codebase|code base|project|repository|application|production code))$/i;

function namedIn(demand: Demand, list: string): Term[] {
  return itemsOf(list.replace(/ (at all|any ?more|again|going forward)$/, ''))
    .filter((item) => ONE_TERM.test(item))
    .flatMap((item) => termsIn(demand, item).slice(0, 1));
}

function choicesOf(demand: Demand): Term[] {
  const { polarity, relation, object, qualifiers, text, label } = demand;
  if (polarity === 'forbids' || / or /.test(object)) return [];
  if (relation === 'use' || relation === 'keep') return termsIn(demand, /^(?:[\w-]+ ){0,3}(⟦[^⟪]*)/.exec(object)?.[1]);
  if (/\b(stored?|persist\w*|written|implemented|built)\b/i.test(text))
    return namedIn(demand, qualifiers.find(({ word }) => /^(in|with|on)$/.test(word))?.text ?? '');
  // A title, such as "PostgreSQL as the database", or "Chosen option: PostgreSQL".
  const isAnswer =
    /^chosen/i.test(label ?? '') ||
    /^⟦\d+⟧(?: and ⟦\d+⟧)?(?: (?:as|for) |$| (?:is|will be|was|has been) (?:our|the|used|chosen|selected|adopted))/.test(
      text,
    );
  return isAnswer && (!label || /^chosen/i.test(label))
    ? termsIn(demand, /^[^⟦]{0,30}⟦\d+⟧(?: and ⟦\d+⟧)?/.exec(text)?.[0])
    : [];
}

/** What narrows a ban, in the sentence's own words. */
function limitOf(demand: Demand): string | undefined {
  const { subject, qualifiers, exceptions } = demand;
  const limits = [
    ...(subject ? [`in ${subject}`] : []),
    ...qualifiers.map(({ word, text }) => `${word} ${text}`.trim()).filter((words) => !EVERYWHERE.test(words)),
    ...exceptions.map((text) => `except ${text}`),
  ];
  return spelledOut(demand, limits.join(' ')) || undefined;
}

/** Whether a contrast turns its loser down. "GraphQL over Kafka" is a stack, and "Redis instead of PostgreSQL" is about one job. */
export function isRival({ technology }: Term, ban: Demand): boolean {
  const { instead } = ban;
  if (!instead || !technology || /\b(only|some|except|new \w+ first)\b/i.test(instead.text + ban.text)) return false;
  const categories = termsIn(instead, instead.object).flatMap((term) => term.technology?.category ?? []);
  const isGeneral = !limitOf(ban) && instead.qualifiers.length === 0 && !/ over /.test(ban.sentence.text);
  return categories.includes(technology.category) || (categories.length === 0 && isGeneral);
}

function bansOf(demand: Demand): Stance[] {
  const { polarity, relation, object, sentence, isContrast } = demand;
  if (polarity !== 'forbids' || !['use', 'add', 'import'].includes(relation)) return [];
  const terms = namedIn(demand, object);
  if (isContrast) return terms.filter((term) => isRival(term, demand)).map((term) => ({ term, sentence }));
  return terms.map((term) => ({ term, sentence, limit: limitOf(demand) }));
}

export function stancesIn(sentences: readonly Sentence[]): Stances {
  const isFirm = ({ qualifiers, exceptions }: Demand): boolean =>
    exceptions.length === 0 && !qualifiers.some(({ word }) => /^(if|when(ever)?)$/.test(word));
  const demands = sentences.flatMap(demandsOf).filter((demand) => isFirm(demand) && isFirm(demand.instead ?? demand));
  const chosen = demands.flatMap((demand) =>
    choicesOf(demand).flatMap((term) =>
      term.technology ? { term, sentence: demand.sentence, technology: term.technology } : [],
    ),
  );
  const isChosen = ({ term, limit }: Stance): boolean =>
    !limit && chosen.some(({ technology }) => technology === term.technology);
  return { chosen, ruledOut: demands.flatMap(bansOf).filter((stance) => !isChosen(stance)) };
}

const known = new WeakMap<ParsedAdr['outline'], Stances>();

export function stancesOf(adr: ParsedAdr): Stances {
  const stances = known.get(adr.outline) ?? stancesIn(decisionSentences(adr));
  known.set(adr.outline, stances);
  return stances;
}
