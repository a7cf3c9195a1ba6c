import type { Refinement } from '../rule.ts';

const REPORTS_USAGE = /^[\w.]+\(\s*[\w.]*(metric|telemetry|analytics|track)[\w.]*\(/i;

/** Nobody misses a report of usage that gets lost. */
export const usageReport: Refinement = {
  codes: ['RUF006'],
  judge: (file, { start, end }) =>
    !file.isPasted && REPORTS_USAGE.test(file.text.slice(start, end)) ? 'nice-to-have' : 'keep',
};
