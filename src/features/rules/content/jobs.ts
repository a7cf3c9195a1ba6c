import type { Job } from '../../../core/jobs/job.ts';
import type { Breach } from '../kind.ts';
import type { Rule } from '../schema.ts';

export const PATTERN_LANGUAGES = ['python', 'javascript', 'typescript', 'c', 'go', 'java'] as const;

export interface ContentFile {
  path: string;
  /** With LF line endings. */
  text: string;
  rules: Rule[];
}

export type ContentBreach = Omit<Breach, 'file'>;

export interface ContentResult {
  /** Those of each rule, in order. */
  breaches: ContentBreach[][];
  syntaxErrorLine?: number;
}

export const matchContentJob: Job<ContentFile[], ContentResult[]> = { name: 'match-content' };

/** Gives what is wrong with each rule's patterns, or empty text. */
export const checkPatternsJob: Job<Rule[], string[]> = { name: 'check-patterns' };
