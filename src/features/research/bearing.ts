import { isStopWord, stemOf, wordsIn } from '../../core/words.ts';
import type { Adr } from '../decisions/adr.ts';
import { stancesOf } from '../governance/prose/stances.ts';
import { findMentions } from '../inventory/mentions.ts';
import { namedIn, namesDecision } from '../memory/mentions.ts';
import type { Note, Statement } from './notes.ts';

export interface Bearing {
  adr: Adr;
  reason: string;
  /** The findings that concern the record. */
  findings: Statement[];
}

/** Titles of records and notes share these whatever their subjects. */
const GENERIC = /^(us(e|ing)|adopt|choos|research|record|architectur|decision|note|evaluat|spike|investigat)/i;

const subjectOf = (title: string): string[] =>
  wordsIn(title).filter((word) => !isStopWord(word) && !GENERIC.test(word));

/** The records that a note bears on: those that it names, whose technologies its findings discuss, or on its subject. */
export function bearingsOf({ title, content, findings }: Note, adrs: readonly Adr[]): Bearing[] {
  const named = namedIn(content);
  const subject = new Set(subjectOf(title).map(stemOf));
  const discussed = findings.map((finding) => ({ finding, mentions: findMentions(finding.text) }));
  return adrs.flatMap((adr): Bearing | [] => {
    const isNamed =
      namesDecision(named, adr) ||
      named.paths.some((path) => path.endsWith(`/${adr.path.toLowerCase().split('/').at(-1)}`));
    if (isNamed) return { adr, reason: 'The note names this record.', findings };
    if (adr.standing === 'retired') return [];
    const { chosen, shunned } = stancesOf(adr);
    const decided = new Set([...chosen, ...shunned].map(({ term }) => term.technology));
    const shared = discussed.flatMap(({ finding, mentions }) =>
      mentions.filter(({ technology }) => decided.has(technology)).map(({ technology }) => ({ finding, technology })),
    );
    if (shared.length > 0) {
      const names = [...new Set(shared.map(({ technology }) => technology.name))].join(', ');
      const own = [...new Set(shared.map(({ finding }) => finding))];
      return { adr, reason: `The findings discuss ${names}, on which the record decides.`, findings: own };
    }
    const words = subjectOf(adr.title);
    const common = words.filter((word) => subject.has(stemOf(word)));
    const isAlike = common.length >= 2 && common.length * 2 >= Math.min(words.length, subject.size);
    return isAlike ? { adr, reason: `Both titles are about: ${common.join(', ')}.`, findings } : [];
  });
}
