import type { Job } from '../../../core/jobs/job.ts';
import type { Fact } from '../../../languages/facts/fact.ts';
import type { Breach } from '../kind.ts';
import type { Rule } from '../schema.ts';

export type ContentBreach = Omit<Breach, 'file'>;

export interface ContentResult {
  /** Those of each rule, in order. */
  breaches: ContentBreach[][];
  syntaxErrorLine?: number;
}

/** Where a file breaks rules on text and patterns. */
export const matchesFact: Fact<Rule[], ContentResult> = {
  name: 'matches',
  extract: async (file, rules) => (await import('./match.ts')).matchContent(file, rules),
};

/** Gives what is wrong with each rule's patterns, or empty text. */
export const checkPatternsJob: Job<Rule[], string[]> = { name: 'check-patterns' };
