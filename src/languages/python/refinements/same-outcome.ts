import type { Refinement } from '../rule.ts';

/** An exception that is listed twice is still caught, and a context variable's default is often shared on purpose. */
export const sameOutcome: Refinement = {
  codes: ['B025', 'B039'],
  judge: (file) => (file.isPasted ? 'keep' : 'nice-to-have'),
};
