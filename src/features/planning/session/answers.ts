import { BylawError } from '../../../core/errors.ts';
import { oneLine } from '../../../core/strings.ts';
import { wordsIn } from '../../../core/words.ts';
import { findMentions } from '../../inventory/mentions.ts';
import type { Session } from './store.ts';

const MOST_ITEMS = 50;
/** As in "We will use". */
const MOST_LEAD_WORDS = 3;

/** The items of a list: one to a line or between semicolons, and for `isTerse` also as in "A, B or C". */
export function itemsIn(input: string, isTerse = false): string[] {
  const lines = input.trim().split(/[\r\n]+/);
  const [only = ''] = lines;
  const separator =
    isTerse && !only.includes(';') ? /(?:,\s*(?:or\s)?|\s(?:or|vs\.?|versus)\s|\s(?=\d[.)]\s))(?![^()]*\))/i : /;/;
  const items = (lines.length > 1 ? lines : only.replace(/^\s*(options?|alternatives|tasks)\s*:/i, '').split(separator))
    .map((item) => oneLine(item).replace(/^(?:[-*+]|\d+[.)]) (?:\[ \] )?/, ''))
    .filter((item) => item !== '' && !item.endsWith(':'));
  if (items.length <= MOST_ITEMS) return [...new Set(items)];
  throw new BylawError('limit_exceeded', `The list has more than ${MOST_ITEMS} items.`, ['Give fewer.']);
}

/** "Redis" of "Redis: fast, but one more server". */
export function nameOf(option: string): string {
  return option.split(/: | [-–—] | \(/)[0] ?? option;
}

/** Reads "2", "Redis" or "Redis because we run it already". With options, the choice must be one of them. */
export function decisionIn(input: string, options: readonly string[]): NonNullable<Session['decision']> {
  const [, words = input, rationale] =
    /^(.+?)(?:,? (?:because|since) |: | [-–—] |\. |\n)(.+)$/is.exec(input.trim()) ?? [];
  const choice = oneLine(words).replace(/\.$/, '');
  if (options.length === 0) return { option: choice, rationale };
  const number = /^(?:option )?#?(\d+)$/i.exec(choice)?.[1];
  const wanted = choice.split(/ (?:over|instead of|rather than) /i)[0]?.toLowerCase() ?? '';
  const technologies = findMentions(wanted).map(({ technology }) => technology);
  const tests: ((option: string, index: number) => boolean)[] = [
    (option, index) => (number ? index + 1 === Number(number) : nameOf(option).toLowerCase() === wanted),
    (option) => !number && ` ${wanted} `.includes(` ${nameOf(option).toLowerCase()} `),
    (option) => findMentions(nameOf(option)).some(({ technology }) => technologies.includes(technology)),
  ];
  const isNegated = /\b(not|no|never|against|reject|avoid)\b|n't\b/.test(wanted);
  const found =
    tests
      .slice(0, isNegated ? 1 : undefined)
      .map((test) => options.filter(test))
      .find(({ length }) => length > 0) ?? [];
  if (found[0] && found.length === 1) {
    // In "Redis, but only for sessions" the words around the name matter too.
    const saysMore = wordsIn(choice).length > wordsIn(nameOf(found[0])).length + MOST_LEAD_WORDS;
    return { option: found[0], rationale: saysMore ? input.trim() : rationale };
  }
  throw new BylawError('invalid_argument', 'The input does not name exactly one of the options.', [
    `Start it with the number or name of one: ${options.map((option, index) => `${index + 1}. ${nameOf(option)}`).join(', ')}.`,
    'To add an option, call evaluate_options with the whole list.',
  ]);
}
