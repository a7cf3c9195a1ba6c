import type { Block } from '../../core/documents/outline.ts';
import { plainText } from '../../core/documents/prose.ts';
import type { ParsedAdr } from '../decisions/adr.ts';
import { phrase, verbAt } from './lexicon.ts';

export interface Sentence {
  /** As it reads, with code spans in single backticks. */
  text: string;
  line: number;
  /** What it says together with its heading, its list or its column: "Never: Use `any`" says "never use `any`". */
  meaning?: string;
  /** For an item of a list, the sentence or the heading that introduces the list. */
  leadIn?: string;
  /** The first sentence of the item that its list stands in. */
  parent?: string;
  /** The headings above it, outermost first. */
  headings?: string[];
  /** The sentences of its paragraph or item, itself among them. */
  paragraph?: Sentence[];
  /** The code that follows it, marked as good or bad. */
  examples?: Examples;
  /** The line on which a block of code starts, if one comes straight after it. */
  codeLine?: number;
}

export interface Examples {
  good: string[];
  bad: string[];
}

/** Nothing longer is a sentence that a rule could be read from, and the patterns are not linear. */
const LONGEST_SENTENCE = 600;
const BOUNDARY =
  /(?<=[.!?]["”*)]{0,3})(?<!\b(?:e\.g|i\.e|vs|etc|cf)\.)\s+(?=[\p{Lu}`*"“[])|\n(?=\*\*|[❌✅]|(?:NEVER|ALWAYS|Never|Always|Do not|Don't|Use) )/gu;

export function sentencesOf(block: Pick<Block, 'text' | 'line'>): Sentence[] {
  // A full stop in code ends nothing.
  const prose = block.text.replace(/(`+)[^`]+\1/g, (code) => code.replace(/[.!?\n]/g, '_'));
  const starts = [0, ...[...prose.matchAll(BOUNDARY)].map((gap) => gap.index + gap[0].length)];
  let line = block.line;
  return starts.flatMap((start, index) => {
    const source = block.text.slice(start, starts[index + 1]);
    const text = plainText(source.slice(0, 4 * LONGEST_SENTENCE)).replaceAll('``', '`');
    const sentence = { text: text.replace(/^\[[ x]\] /i, ''), line };
    line += source.split('\n').length - 1;
    return text && text.length <= LONGEST_SENTENCE ? sentence : [];
  });
}

/** Whether a label, a heading or a comment marks what follows as something to do, or not to do. */
function verdictOf(label: string): keyof Examples | undefined {
  const words = label.replace(/^[^\p{L}]+/u, '');
  if (phrase('{badMarks}').test(label) || phrase('^(?:{badOpenings}|{badHeadings})').test(words)) return 'bad';
  return phrase('{goodMarks}').test(label) || phrase('^{goodHeadings}').test(words) ? 'good' : undefined;
}

/** What an item means below its lead-in, where that forbids it. */
function completed(item: string, leadIn = ''): string | undefined {
  const isMarked = phrase('^{badMarks}').test(item);
  const text = item.replace(/^[^\p{L}\p{N}`"'@#<.]+/u, '');
  if (phrase('^(?:{fillers} )*(?:{negations}|always)').test(text) || phrase('^{goodMarks}').test(item))
    return undefined;
  const label = leadIn.replace(/^[^\p{L}]+|[^\p{L}`)]+$/gu, '');
  const verb = verbAt(text);
  if (
    isMarked ||
    phrase('^(?:you |things (?:to|you) )?(?:must |should )?{badOpenings}(?: do)?(?: \\(.*)?$').test(label)
  )
    return `${phrase('avoid').test(label) ? 'avoid' : 'never'} ${text.replace(phrase('^(?:{badHeadings}|{badOpenings}): '), '')}`;
  // "Generated files (do not edit)", above a path and what it is.
  const path = /^`[^`]*[./][^`]*`(?:, `[^`]+`)*(?= [-–—(]|:|$)/.exec(text)?.[0];
  if (path && phrase('{negations}(?: {fillers})? (?:hand-)?(?:edit|modify|touch)(?! [^)]*`)').test(label))
    return `never edit ${path} by hand`;
  // "We do not use the following:"
  const opening = label.replace(/( (any of )?(the following|these)( [\w-]+){0,2})$/i, '');
  if (leadIn.endsWith(':') && phrase('{negations}(?: [\\w-]+){1,2}$').test(opening) && !verb?.isBase)
    return verbAt(opening.replace(phrase('^.*{negations} '), '')) ? `${opening} ${text}` : undefined;
  // Below "Anti-patterns", an order is advice against them, and anything else is one of them.
  const isListOfFaults =
    phrase('^(?:[\\w-]+ ){0,2}{badHeadings}(?: [\\w-]+){0,3}$').test(label) && !/\b(not|instead|and|vs)\b/i.test(label);
  return isListOfFaults && !verb?.isBase ? `never ${text}` : undefined;
}

/** A row of a table with a column of what not to do. Other tables compare or describe. */
function rowSentences({ cells = [], text, line }: Block, header: readonly string[]): Sentence[] {
  const cellOf = (verdict: keyof Examples): string =>
    plainText(cells[header.findIndex((title) => verdictOf(plainText(title)) === verdict)] ?? '');
  const [good, bad] = [cellOf('good'), cellOf('bad')];
  if (!bad || text.length > LONGEST_SENTENCE) return [];
  const meaning = `${completed(bad, 'never') ?? bad}${good && `; ${verbAt(good) ? '' : 'use '}${good}`}`;
  return [{ text: plainText(text), line, meaning }];
}

/** Splits code at its comments "Good" and "Bad". `label` is the text above it, which may mark the whole. */
function addExamples(examples: Examples, code: string, label: string): void {
  let verdict = label.length < 60 && /:$|^\W*\w+\W*$|^[^\p{L}`]/u.test(label) ? verdictOf(label) : undefined;
  for (const part of code.split(/^(?= *(?:\/\/|#) )/m)) {
    const [comment = ''] = /^ *(?:\/\/|#) .*\n?/.exec(part) ?? [];
    const marked = verdictOf(comment);
    const body = marked ? part.slice(comment.length) : part;
    if (marked ?? (verdict && part === code.slice(0, part.length))) examples[marked ?? verdict ?? 'good'].push('');
    verdict = marked ?? verdict;
    if (verdict) examples[verdict].push(`${examples[verdict].pop() ?? ''}${body}`);
  }
}

class Reader {
  readonly sentences: Sentence[] = [];
  private headings: Block[] = [];
  private header: readonly string[] = [];
  /** What introduces a list at each depth. */
  private leadIns: (string | undefined)[] = [];
  /** The first sentence of the latest item at each depth. */
  private items: (string | undefined)[] = [];
  private previous: Block | undefined;
  /** The sentences since the last heading that examples may belong to. */
  private illustrated: Sentence[] = [];

  add(block: Block): void {
    if (block.kind === 'heading') this.addHeading(block);
    else if (block.kind === 'code') this.addCode(block);
    else if (block.kind !== 'row') this.addText(block);
    else if (block.level === 0) this.header = block.cells ?? [];
    else this.keep(rowSentences(block, this.header));
    this.previous = block;
  }

  private addHeading(block: Block): void {
    this.headings = [...this.headings.filter(({ level }) => level < block.level), block];
    this.leadIns = [plainText(block.text)];
    if (!verdictOf(block.text)) this.illustrated = [];
    // "Never use `eval`" may stand as a heading, above nothing but its reasons.
    const text = plainText(block.text).replace(/^[^\p{L}`]+/u, '');
    if (!phrase('^(?:{negations}|always|prefer|use) (?!do\\b|cases?\\b|this|these|the following)\\S').test(text))
      return;
    this.illustrated = [{ text: text.slice(0, LONGEST_SENTENCE), line: block.line }];
    this.keep(this.illustrated);
  }

  private addCode({ text, line, labels }: Block): void {
    const last = this.sentences.at(-1);
    if (last && this.previous?.kind !== 'heading') last.codeLine ??= line;
    if (labels?.includes('bylaw')) return;
    const examples: Examples = { good: [], bad: [] };
    addExamples(examples, text, this.previous?.kind === 'code' ? '' : plainText(this.previous?.text ?? ''));
    for (const sentence of examples.good.length + examples.bad.length > 0 ? this.illustrated : []) {
      const { good = [], bad = [] } = sentence.examples ?? {};
      sentence.examples = { good: [...good, ...examples.good], bad: [...bad, ...examples.bad] };
    }
  }

  private addText(block: Block): void {
    const leadIn = block.kind === 'item' ? this.leadIns.slice(0, block.level).findLast(Boolean) : undefined;
    const parent = this.items[block.level - 1];
    const own = sentencesOf(block).map((sentence, index) => ({
      ...sentence,
      leadIn,
      parent,
      meaning: index === 0 ? this.meaningOf(sentence.text, leadIn) : undefined,
    }));
    if (block.kind === 'item') this.items[block.level] = own[0]?.text;
    const last = own.at(-1)?.text ?? '';
    const isLabel = last.endsWith(':') || (own.length === 1 && last.length < 40 && !/[.`]/.test(last));
    // A paragraph between a heading and its list leaves the heading in force, unless it introduces the list itself.
    if (isLabel || block.level > 0) this.leadIns = [...this.leadIns.slice(0, block.level), isLabel ? last : undefined];
    if (!isLabel || last.length > 25) this.illustrated = own;
    this.keep(own);
  }

  /** Below "Forbidden commands", a list of names is forbidden even where a line of reasons introduces it. */
  private meaningOf(item: string, leadIn = ''): string | undefined {
    // "❌ `doStuff()`" shows a poor name, and bans no function.
    if (/^[^\p{L}`]+`/u.test(item) && /\bexamples?\b|\bnam(es?|ing)\b/i.test(leadIn)) return undefined;
    const heading = plainText(this.headings.at(-1)?.text ?? '');
    const isBelowBan =
      leadIn !== '' &&
      item.startsWith('`') &&
      phrase('^\\W*{bannedBy}').test(heading) &&
      !/instead|use|safe|allow/i.test(leadIn);
    return completed(item, leadIn) ?? (isBelowBan ? completed(item, heading) : undefined);
  }

  private keep(paragraph: Sentence[]): void {
    const headings = this.headings.map(({ text }) => plainText(text));
    if (/^(table of )?contents$/i.test(headings.at(-1) ?? '')) return;
    for (const sentence of paragraph) this.sentences.push(Object.assign(sentence, { headings, paragraph }));
  }
}

/** The sentences of paragraphs, lists and tables, each with what surrounds it. Code is no prose. */
export function sentencesIn(blocks: readonly Block[]): Sentence[] {
  const reader = new Reader();
  for (const block of blocks) reader.add(block);
  return reader.sentences;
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
