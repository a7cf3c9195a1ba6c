import { packageMatcher } from '../../inventory/dependency.ts';
import { type Demand, demandsOf } from '../../prose/demands.ts';
import { namesOf } from '../../prose/draft.ts';
import { phrase } from '../../prose/lexicon.ts';
import type { Sentence } from '../../prose/sentences.ts';
import { markTerms, type Term } from '../../prose/terms.ts';
import type { Grounds } from './paths.ts';
import type { Reading } from './reading.ts';
import { names } from './tables.ts';
import { isTopical } from './topic.ts';

const LONGEST_PLAIN_BAN = 120;

/** Whether a sentence speaks of one situation, so that a name which it turns down may be right elsewhere. */
export function isAboutOneSituation({ demand, place, source }: Reading): boolean {
  const { text, leadIn = '', meaning } = demand.sentence;
  if (source.adr) return false;
  // "Conflicts in a rebase: when git says …, use A, not B".
  const isIntroduced =
    /^(?:[^:`]|`[^`]*`){25,}: |: (when|if) /i.test(text) && !/^\W*(never|do not|don't|no|avoid|always)\b/i.test(text);
  if (!place.in && (isIntroduced || /^(when|if) (?!(you are )?(writing|working|coding|editing))/i.test(leadIn)))
    return true;
  const isPlainBan = text.length < LONGEST_PLAIN_BAN && /^\W*(never|do not|don't)\b/i.test(meaning ?? text);
  return isTopical(source) && !isPlainBan;
}

/** The steps of one job, such as adding a plugin, say nothing about the rest of the code. */
export function isStepOfOneJob({ demand, place, source }: Reading): boolean {
  const { headings, leadIn = '' } = demand.sentence;
  const titles = [...(headings?.slice(1).slice(-2) ?? []), leadIn.replace(/^(when|to) /i, '')];
  return !source.adr && !place.in && titles.some((title) => phrase(`^[\\W\\d]*(?:${names().jobTitles})`).test(title));
}

/** "`Result` — return type of a function" explains a word, and a list of documents or tools names their subjects. */
export function isExplanation({ polarity, sentence: { text, leadIn, headings } }: Demand): boolean {
  const isReference =
    /^\W*[\w./-]+\.md\b/.test(text) || phrase(names().referenceTitles).test(`${headings?.at(-1)} ${leadIn}`);
  return /^`\w+` [-–—]+ (?!use |always |prefer )/i.test(text) || (polarity === 'states' && isReference);
}

/** Whether a ban on a name may hold for one purpose or one part of the code, which only its heading or its replacement tells. */
export function mayBeAboutOneTopic({ demand, place, source }: Reading, { text }: Term): boolean {
  const [, ...headings] = demand.sentence.headings ?? [];
  const isGeneral = phrase(`${names().standardsTitles}|${names().generalTitles}`).test(headings.at(-1) ?? 'rules');
  const isSoftContrast =
    // A name with its module has one job, but `useState` has many.
    !/\w\.\w/.test(text) &&
    demand.isContrast === true &&
    (place.open.length > 0 || /^[^`]*$/.test(demand.instead?.object.replace(/⟦.*/, '`') ?? ''));
  return !source.adr && (!isGeneral || isSoftContrast);
}

/** Whether a clause only goes on describing something, as in "it runs in memory (no Docker)" or "fixtures lie here and use X". */
export function isDescription(demand: Demand, { source }: Grounds): boolean {
  const clauses = demandsOf(demand.sentence).filter(({ isLabel }) => !isLabel);
  const before = clauses[clauses.indexOf(demand) - 1];
  if (source.adr || !before || demand.isContrast) return false;
  if (demand.polarity === 'requires')
    return (
      before.polarity === 'states' &&
      /\b(is|are) /.test(before.text) &&
      demand.sentence.text.includes(` and ${demand.verb} `)
    );
  if (/^not /i.test(demand.text)) return before.relation !== 'use';
  const isListed = phrase(names().standardsTitles).test(`${demand.sentence.headings?.at(-1)} ${demand.label}`);
  return /^no /i.test(demand.text) && before.polarity === 'states' && !isListed;
}

/** Whether a rule on commit messages was read from a sentence about pull requests. */
export function isAboutPullRequests({ text, headings }: Sentence): boolean {
  const [said = '', title = ''] = [text, headings?.at(-1) ?? ''].map((each) =>
    each.replace(/(conventional|semantic)[- ]commits?/gi, ''),
  );
  const isOnRequests = (words: string): boolean => /\bPRs?\b|pull request/i.test(words);
  return (
    !/\bcommit/i.test(said) &&
    (/\b(PR|pull request) (title|description|body)/i.test(said) ||
      (isOnRequests(title) && /descript|title|body|\btypes:/i.test(`${title} ${said}`) && !/commit/i.test(title)))
  );
}

/** Whether a sentence stands below the name of a framework that the project does not have. */
export function isForOtherFramework({ leadIn = '' }: Sentence, { layout, source }: Grounds): boolean {
  const named = markTerms(leadIn).terms.flatMap(({ technology, form }) => (form === 'name' && technology) || []);
  const packages = named.map((technology) => namesOf(technology, 'packages', layout));
  const isTitle =
    !source.adr && leadIn.split(' ').length < 6 && packages.length > 0 && packages.every((own) => own.length > 0);
  return isTitle && !layout.dependencies.some(packageMatcher(packages.flat()));
}
