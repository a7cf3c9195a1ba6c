import type { Rule } from '../rule.ts';

/** Hints matter most where a function with a real name takes values and gives one back. */
const UNTYPED =
  /^((?:async )?def )((?!test)[a-z]\w{2,})\(\w+(?:=[^,()\n]*)?(?:, \w+(?:=[^,()\n]*)?)*\):(?=.*\n(?:(?:[ \t].*)?\n){0,40}?[ \t]+return \S)/m;

/** Once for each file, and from the text alone, so that untyped code is neither flooded nor parsed. */
export const missingTypeHints: Rule = {
  name: 'missing-type-hints',
  *check({ text }) {
    const match = UNTYPED.exec(text);
    if (!match) return;
    const [, keyword = '', name = ''] = match;
    const start = match.index + keyword.length;
    yield { at: { start, end: start + name.length }, issue: `The public function \`${name}\` has no type hints.` };
  },
};
