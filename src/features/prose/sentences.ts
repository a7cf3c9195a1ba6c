import type { Block } from '../../core/documents/outline.ts';
import { plainText } from '../../core/documents/prose.ts';
import type { ParsedAdr } from '../decisions/adr.ts';

export interface Sentence {
  /** As it reads, with code spans in single backticks. */
  text: string;
  line: number;
  /** For an item of a list, the sentence that introduces the list. */
  leadIn?: string;
}

/** Nothing longer is a sentence that a rule could be read from, and the patterns are not linear. */
const LONGEST_SENTENCE = 600;
const BOUNDARY = /(?<=[.!?]["”*)]{0,3})(?<!\b(?:e\.g|i\.e|vs|etc|cf)\.)\s+(?=[\p{Lu}`*"“[])/gu;

export function sentencesOf(block: Pick<Block, 'text' | 'line'>): Sentence[] {
  const starts = [0, ...[...block.text.matchAll(BOUNDARY)].map((gap) => gap.index + gap[0].length)];
  let line = block.line;
  return starts.flatMap((start, index) => {
    const source = block.text.slice(start, starts[index + 1]);
    const sentence = { text: plainText(source.slice(0, 4 * LONGEST_SENTENCE)).replaceAll('``', '`'), line };
    line += source.split('\n').length - 1;
    return sentence.text && sentence.text.length <= LONGEST_SENTENCE ? sentence : [];
  });
}

/** The sentences of paragraphs and lists. Tables compare options, and code is no prose. */
export function sentencesIn(blocks: readonly Block[]): Sentence[] {
  let leadIn: string | undefined;
  return blocks.flatMap((block) => {
    if (block.kind === 'item') return sentencesOf(block).map((sentence) => ({ ...sentence, leadIn }));
    const sentences = block.kind === 'paragraph' || block.kind === 'heading' ? sentencesOf(block) : [];
    const last = sentences.at(-1)?.text;
    if (block.level === 0 || block.kind === 'heading')
      leadIn = block.kind === 'heading' || last?.endsWith(':') ? last : undefined;
    return block.kind === 'heading' ? [] : sentences;
  });
}

/** Text under such a lead-in is about something other than what was decided. */
const ASIDE =
  /\b(consider(ed|ations?)|evaluat\w+|alternatives?|options?|rejected|pros|cons|compar\w+|why not|drawbacks?|examples?|future|previous\w*)\b/i;

/** What a record decides: the sentences of its decision, and last its title. Context and options say what it does not. */
export function decisionSentences({ sections, title, titleBlock }: ParsedAdr): Sentence[] {
  const decided = sections.filter(({ role }) => role === 'decision').flatMap(({ blocks }) => sentencesIn(blocks));
  return [
    ...decided.filter(({ leadIn, text }) => !ASIDE.test(leadIn ?? '') || /^chosen option/i.test(text)),
    { text: title.slice(0, LONGEST_SENTENCE), line: titleBlock?.line ?? 1 },
  ];
}
