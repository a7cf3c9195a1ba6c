import { perObject } from '../../core/async.ts';
import { isStopWord, stemOf, wordsIn } from '../../core/words.ts';
import type { Adr } from '../decisions/adr.ts';
import { findMentions } from '../inventory/mentions.ts';
import type { Technology } from '../inventory/technologies.ts';
import { type Named, namedIn, namesDecision } from '../memory/mentions.ts';
import { stancesOf } from '../prose/stances.ts';
import type { Note, Statement } from './notes.ts';

export interface AffectedDecision {
  adr: Adr;
  reason: string;
  /** The findings that concern the record. */
  findings: Statement[];
}

/** What a record is about. */
interface Subject {
  /** The telling words of its title, by stem. */
  words: Map<string, string>;
  technologies: Set<Technology | undefined>;
}

/** Titles of records and notes share these whatever their subjects. */
const GENERIC = /^(us(e|ing)|adopt|choos|research|record|architectur|decision|note|evaluat|spike|investigat)/i;
/** A note that names more records than this is a survey, and not each of its findings is for each of them. */
const MOST_ADDRESSED = 3;

function tellingWords(title: string): Subject['words'] {
  const words = wordsIn(title).filter((word) => !isStopWord(word) && !GENERIC.test(word));
  return new Map(words.map((word) => [stemOf(word), word]));
}

/** Many a record and many a finding names a language in passing, so it counts only if the title has it. */
const subjectOf = perObject((adr: Adr): Subject => {
  const { chosen, ruledOut } = stancesOf(adr);
  const decided = [...chosen, ...ruledOut].map(({ term }) => term.technology);
  const inTitle = new Set<Technology | undefined>(findMentions(adr.title).map(({ technology }) => technology));
  const technologies = new Set(decided.filter((each) => each?.category !== 'language' || inTitle.has(each)));
  return { words: tellingWords(adr.title), technologies };
});

function names(named: Named, adr: Adr): boolean {
  if (named.paths.length + named.adrNumbers.length === 0) return false;
  const ending = `/${adr.path.toLowerCase().split('/').at(-1)}`;
  return namesDecision(named, adr) || named.paths.some((path) => path.endsWith(ending));
}

/** The records that a note bears on: those that it names, whose technologies its findings discuss, or on its subject. */
export function affectedDecisions({ title, content, findings }: Note, adrs: readonly Adr[]): AffectedDecision[] {
  const named = namedIn(content);
  const cited = new Set(adrs.filter((adr) => names(named, adr)));
  const isSurvey = Math.max(cited.size, new Set(named.adrNumbers).size) > MOST_ADDRESSED;
  const own = tellingWords(title);
  const mentions = findings.flatMap((finding) =>
    findMentions(finding.text).map(({ technology }) => ({ finding, technology })),
  );
  return adrs.flatMap((adr): AffectedDecision | [] => {
    if (adr.standing === 'retired' && !cited.has(adr)) return [];
    const { words, technologies } = subjectOf(adr);
    const shared = mentions.filter(({ technology }) => technologies.has(technology));
    const discussing = [...new Set(shared.map(({ finding }) => finding))];
    if (cited.has(adr)) {
      const isFor = (finding: Statement): boolean => discussing.includes(finding) || names(namedIn(finding.text), adr);
      return { adr, reason: 'The note names this record.', findings: isSurvey ? findings.filter(isFor) : findings };
    }
    if (shared.length > 0) {
      const list = [...new Set(shared.map(({ technology }) => technology.name))].join(', ');
      return { adr, reason: `The findings discuss ${list}, on which the record decides.`, findings: discussing };
    }
    const common = [...own.keys()].flatMap((stem) => words.get(stem) ?? []);
    const isAlike = common.length >= 2 && common.length * 2 >= Math.min(words.size, own.size);
    return isAlike ? { adr, reason: `Both titles are about: ${common.join(', ')}.`, findings } : [];
  });
}
