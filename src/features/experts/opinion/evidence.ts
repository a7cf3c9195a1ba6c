import type { FunctionMeasure } from '../../../languages/measure/measures.ts';
import type { Advice, Opinion } from './normalise.ts';
import { isMeaningful } from './prose.ts';
import { isWordOf } from './wording.ts';

/** What a model may cite. */
export interface Evidence {
  names: ReadonlySet<string>;
  /** The lines that it was shown. */
  first: number;
  last: number;
  functions: readonly FunctionMeasure[];
}

const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;
/** A word, with the backtick before it and the signs after it that show it to be a name. */
const TOKEN = /(`?)(e\.g|[\p{L}_$][\p{L}\d_$]*)(\(\)| (?:class|method|function)\b)?/gu;
const SENTENCE_END = /(?<=[.!?])(?<!e\.g\.|i\.e\.) +/;

export function namesIn(code: string): Set<string> {
  return new Set(code.match(WORD));
}

function looksLikeName([, tick, word = '', sign]: RegExpMatchArray): boolean {
  if (isWordOf('ordinary', word)) return false;
  return (
    Boolean(tick) ||
    sign === '()' ||
    /^[a-z]{2,}[A-Z]|[a-zA-Z]_[a-zA-Z]/.test(word) ||
    (!!sign && /[a-z][A-Z]/.test(word))
  );
}

/** "Extract `taxOn` from `total`" proposes the first name and cites the second. Only a cited one must exist. */
function citesUnknownName(sentence: string, known: (name: string) => boolean, proposed: Set<string>): boolean {
  let isProposing = false;
  let isChanging = false;
  for (const token of sentence.matchAll(TOKEN)) {
    const word = token[2] ?? '';
    if (looksLikeName(token) && !known(word)) {
      if (!isProposing) return true;
      proposed.add(word);
    }
    isChanging ||= isWordOf('changing', word);
    if (isWordOf('citing', word)) isProposing = isChanging && word === 'to';
    else isProposing ||= isWordOf('proposing', word);
  }
  return false;
}

function isShown(line: number, { first, last }: Evidence): boolean {
  return line >= first && line <= last;
}

/** Judges sentences in turn, since one may go on about a name that an earlier one proposed. */
function truthTest(evidence: Evidence): (sentence: string) => boolean {
  const proposed = new Set<string>();
  const known = (name: string): boolean => evidence.names.has(name) || proposed.has(name);
  return (sentence) => {
    const lines = [...sentence.matchAll(/\blines? (\d+)(?:\s?(?:-|–|to|and)\s?(\d+))?/gi)].flatMap((match) =>
      match.slice(1),
    );
    return (
      lines.every((line) => !line || isShown(Number(line), evidence)) && !citesUnknownName(sentence, known, proposed)
    );
  };
}

function isSupported({ text, subject, line }: Advice, evidence: Evidence): boolean {
  const cited = subject?.replace(/\(.*/, '').match(WORD) ?? [];
  const exists = /\w \w/.test(subject ?? '')
    ? cited.some((name) => evidence.names.has(name))
    : cited.every((name) => evidence.names.has(name));
  const prose = text.replace(/```[\s\S]*?(```|$)/g, '');
  return (
    exists && (line === undefined || isShown(line, evidence)) && prose.split(SENTENCE_END).every(truthTest(evidence))
  );
}

/** A model counts lines worse than it reads names, so a line outside the named function gives way to the function's. */
function located(advice: Advice, { functions }: Evidence): Advice {
  const name = advice.subject?.replace(/\(.*/, '').match(WORD)?.at(-1);
  const named = functions.filter((each) => each.name === name);
  const holds = named.some(({ line, endLine }) => line <= (advice.line ?? 0) && (advice.line ?? 0) <= endLine);
  return holds || !named[0] ? advice : { ...advice, line: named[0].line };
}

/** The opinion without what it says of lines and names that the code lacks, and how many remarks that was. */
export function supportedPart({ review, advice, rating }: Opinion, evidence: Evidence): Opinion & { dropped: number } {
  const said = advice.filter(({ text }) => isMeaningful(text));
  const kept = said.filter((each) => isSupported(each, evidence));
  const isTrue = truthTest(evidence);
  let dropped = said.length - kept.length;
  const lines = (isMeaningful(review) ? review : '').split('\n').map((line) => {
    const sentences = line.split(SENTENCE_END);
    const sound = sentences.filter(isTrue);
    dropped += sentences.length - sound.length;
    return sound.join(' ');
  });
  return { review: lines.join('\n').trim(), advice: kept.map((each) => located(each, evidence)), rating, dropped };
}
