import { abbreviate } from '../../core/strings.ts';
import type { Adr } from '../decisions/adr.ts';
import { sentencesIn } from '../prose/sentences.ts';
import { describeRule } from '../rules/describe.ts';
import { examplesOf } from '../rules/examples.ts';
import type { Rule } from '../rules/schema.ts';

/** A rule in one line, to stand beside its sentence. An example says more than a query of the syntax tree. */
export function describeBriefly(rule: Rule): string {
  const whole = describeRule(rule);
  const [bad] = examplesOf(rule, 'bad');
  const code = typeof bad === 'string' ? bad : [bad].flat()[0]?.text;
  const isQuery = whole.includes('`{"');
  return abbreviate(isQuery && code ? `It flags code such as \`${code.replace(/\s+/g, ' ').trim()}\`.` : whole, 140);
}

/** The opening of a record's decision, as plain text. */
export function whatIsDecided({ sections }: Adr): string {
  const blocks = sections.filter(({ role }) => role === 'decision').flatMap((section) => section.blocks);
  return sentencesIn(blocks.slice(0, 4))
    .map(({ text }) => text)
    .join(' ');
}
