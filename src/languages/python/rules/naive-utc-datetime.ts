import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';

/** Ruff sees calls of `utcnow`, but not the function passed as a default. */
export const naiveUtcDatetime: Rule = {
  name: 'naive-utc-datetime',
  *check(file) {
    for (const { children } of file.nodesWith('keyword_argument', /\.utcnow\b(?!\()/)) {
      const value = children[1];
      if (!value?.text.endsWith('.utcnow') || file.qualify(value) !== 'datetime.datetime.utcnow') continue;
      const now = `lambda: ${value.text.replace(/utcnow$/, 'now')}(timezone.utc)`;
      yield {
        at: value,
        issue: `${quote(value)} is deprecated, and gives a time without a zone.`,
        rewrite: replace(value, now, 'Use an aware time', 'from datetime import timezone'),
      };
    }
  },
};
