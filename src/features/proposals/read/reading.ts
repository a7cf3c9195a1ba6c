import type { Demand } from '../../prose/demands.ts';
import type { Draft } from '../../prose/draft.ts';
import type { Example } from '../../rules/kind.ts';
import type { Rule } from '../../rules/schema.ts';
import type { Grounds } from './paths.ts';
import { type Place, scopeKeys } from './place.ts';

/** A demand, with the files that it is about and the repository that it is made in. */
export interface Reading extends Grounds {
  demand: Demand;
  place: Place;
}

/** Gives the rules that one sort of demand means, or none when it is unsure. */
export type Reader = (reading: Reading) => Draft[];

/** A rule for the demand's own place. A hedge or an escape that no rule can follow makes it advice. */
export function draftFor({ demand, place, source }: Reading, rule: Rule, more: Partial<Draft> = {}): Draft {
  const { id, ...rest } = rule;
  const isAdvice = demand.isHedged || place.hasEscape || more.isWider;
  const isOnFiles = !rule['forbid-command'] && !rule['commit-message'];
  // Where a command runs is known only by its folder.
  const isFolder = rule['forbid-command'] && source.scope.join() === `${source.home}/**`;
  const keys = isOnFiles ? scopeKeys(place, source) : isFolder && { in: source.scope[0] };
  return { ...more, rule: { id, ...keys, ...rest, ...(isAdvice && { severity: 'nice-to-have' }) } };
}

export const examples = (bad: Example, good: Example): Pick<Rule, 'examples'> => ({
  examples: { bad: [bad], good: [good] },
});

/** The same reading for these files only, inside the place that it had. */
export function inFiles(reading: Reading, glob: string): Reading {
  const { place, source } = reading;
  return { ...reading, source: { ...source, scope: place.in ?? source.scope }, place: { ...place, in: [glob] } };
}
