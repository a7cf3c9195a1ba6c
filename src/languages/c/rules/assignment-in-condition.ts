import type { TreeRule } from '../../tree-rule.ts';
import { isMacro } from '../expressions.ts';

export const assignmentInCondition: TreeRule = {
  name: 'assignment-in-condition',
  *check(root) {
    for (const statement of root.findAny(['if_statement', 'while_statement'])) {
      const test = statement.field('condition')?.children[0];
      const [operator, value] = [test?.field('operator'), test?.field('right')];
      // Assigning the result of a call and testing it is an idiom. Assigning a constant makes the test pointless.
      if (
        !test ||
        operator?.text !== '=' ||
        !(value?.is('number_literal', 'char_literal', 'null', 'true', 'false') || isMacro(value))
      )
        continue;
      yield {
        at: test,
        issue: `This assigns \`${value?.text}\` instead of comparing with it.`,
        rewrite: { description: 'Compare with `==`', edits: [[operator, '==']] },
      };
    }
  },
};
