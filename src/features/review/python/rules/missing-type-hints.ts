import type { Rule } from '../rule.ts';

/** A name of a letter or two belongs to a throwaway function, not to an interface. */
const UNTYPED = /^((?:async )?def )((?!test)[a-z]\w{2,})\(\w+(?:=[^,()\n]*)?(?:, \w+(?:=[^,()\n]*)?)*\):/m;

/** Once for each file, and from the text alone, so that untyped code is neither flooded nor parsed. */
export const missingTypeHints: Rule = {
  name: 'missing-type-hints',
  needs: [],
  *check({ text }) {
    const match = UNTYPED.exec(text);
    if (!match) return;
    const [, keyword = '', name = ''] = match;
    const start = match.index + keyword.length;
    yield { at: { start, end: start + name.length }, issue: `The public function \`${name}\` has no type hints.` };
  },
};
