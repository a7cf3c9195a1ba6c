import { blank, C_COMMENTS, QUOTED } from '../../../core/syntax/blank.ts';
import type { TreeRule } from '../../tree-rule.ts';

const DIRECTIVE = /#(?:.*\\\n)*.*/;
const OPENER: Record<string, string> = { ')': '(', '}': '{', ']': '[' };

/** Macros make valid C look wrong to a parser that does not expand them, so only brackets are judged. */
export const syntaxError: TreeRule = {
  name: 'syntax-error',
  *check({ text, start: base }) {
    // Each branch of a conditional may open the same block.
    if (/^\s*#\s*(else|elif|if 0)|\bR"/m.test(text)) return;
    const open: { token: string; start: number }[] = [];
    for (const { 0: token, index } of blank(text, [C_COMMENTS, QUOTED, DIRECTIVE]).matchAll(/[(){}[\]]/g)) {
      const start = base + index;
      if (!OPENER[token]) open.push({ token, start });
      else if (open.pop()?.token !== OPENER[token])
        return yield {
          at: { start, end: start + 1 },
          issue: `This \`${token}\` has no matching \`${OPENER[token]}\`.`,
        };
    }
    const last = open.at(-1);
    if (last)
      yield { at: { start: last.start, end: last.start + 1 }, issue: `This \`${last.token}\` is never closed.` };
  },
};
