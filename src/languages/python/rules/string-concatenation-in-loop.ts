import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { stringValue } from '../semantic/expressions.ts';

export const stringConcatenationInLoop: Rule = {
  name: 'string-concatenation-in-loop',
  *check(file) {
    if (!file.mayHold(/=\s*\w?["']{2,6}\s+for\b/)) return;
    for (const loop of file.module.node.find('for_statement')) {
      const [statement, other] = loop.field('body')?.children ?? [];
      const [target, piece] = statement?.children[0]?.is('augmented_assignment') ? statement.children[0].children : [];
      if (other || !target || !piece || !loop.text.startsWith('for') || loop.field('alternative')) continue;
      const [start] = file.lookUp(target);
      if (stringValue(start?.value) !== '' || !start || file.text.slice(start.end, loop.start).trim() !== '') continue;
      const joined = `${target.text} = "".join(${piece.text} for ${loop.field('left')?.text} in ${loop.field('right')?.text})`;
      yield {
        at: statement ?? loop,
        issue: `${quote(target)} can be copied in full on every round.`,
        rewrite: replace({ start: start.node.start, end: loop.end }, joined, 'Join the pieces once'),
      };
    }
  },
};
