import { lineStart } from '../rewrites.ts';
import type { Refinement } from '../rule.ts';

/** In a query, `== None` and `== True` are how a condition is written. */
export const sqlComparison: Refinement = {
  codes: ['E711', 'E712'],
  judge(file, at) {
    const line = file.text.slice(Math.max(lineStart(file, at), at.start - 200), at.end);
    return /\b[A-Z]\w*\.\w+\)? *[=!]=|\.c\.\w+ *[=!]=|\b(filter|where|having|and_|or_)\(/.test(line) ? 'drop' : 'keep';
  },
};
