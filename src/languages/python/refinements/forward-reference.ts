import type { Refinement } from '../rule.ts';

/** A name in a quoted annotation is not looked up when the line runs, and SQLAlchemy finds its own in a registry. */
export const forwardReference: Refinement = {
  codes: ['F821'],
  judge({ text }, { start }) {
    const before = text.slice(Math.max(start - 200, 0), start).replace(/.*\n/s, '');
    const isQuoted = (before.match(/["']/g)?.length ?? 0) % 2 === 1 && !/\b[rR]?[fF][rR]?["']/.test(before);
    if (!isQuoted) return 'keep';
    return /\bMapped\[/.test(before) ? 'drop' : 'nice-to-have';
  },
};
