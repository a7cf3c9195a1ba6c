import type { Fact } from '../../facts/fact.ts';
import type { LintReport } from '../../linter.ts';

/** What the Ruff checks that a team names report, or null if Ruff does not know one of them. */
export const ruffFact: Fact<string[], LintReport | null> = {
  name: 'ruff',
  extract: async ({ text }, codes) => (await import('./selected.ts')).checkSelected(text, codes),
};
