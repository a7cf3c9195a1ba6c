import type { Job } from '../../core/jobs/job.ts';
import { compileRegex } from '../../core/regex.ts';
import type { Secret } from './secret.ts';
import type { Pattern } from './settings.ts';

export interface PatternSearch {
  text: string;
  patterns: readonly Pattern[];
}

export const secretPatternsJob: Job<PatternSearch[], Secret[][]> = { name: 'secret-patterns' };

/** A team's regex can take for ever, so this runs only in an analyser. A group named `secret` narrows the match. */
export function matchSecretPatterns(searches: PatternSearch[]): Secret[][] {
  return searches.map(({ text, patterns }) =>
    patterns.flatMap(({ name, pattern }) => {
      const regex = compileRegex(pattern);
      return [...text.matchAll(new RegExp(regex, `${regex.flags}d`))].flatMap(({ indices }): Secret[] => {
        const [start, end] = indices?.groups?.secret ?? indices?.[0] ?? [0, 0];
        return end > start ? [{ type: name, severity: 'high', start, end, isCustom: true }] : [];
      });
    }),
  );
}
