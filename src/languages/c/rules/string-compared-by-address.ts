import type { TreeRule } from '../../tree-rule.ts';
import { isLiteral } from '../expressions.ts';

export const stringComparedByAddress: TreeRule = {
  name: 'string-compared-by-address',
  *check(root) {
    // A header may be C++, where strings do compare this way.
    if (/\bstd::|^\s*(namespace|class|template)\b/m.test(root.text)) return;
    for (const comparison of root.find('binary_expression')) {
      const operator = comparison.field('operator')?.text ?? '';
      const [left, right] = comparison.children;
      if (!/^[=!]=$/.test(operator) || !comparison.children.some(isLiteral)) continue;
      yield {
        at: comparison,
        issue: `\`${operator}\` compares the addresses of the strings, not their characters.`,
        rewrite: {
          description: 'Use `strcmp`',
          edits: [[comparison, `strcmp(${left?.text}, ${right?.text}) ${operator} 0`]],
        },
      };
    }
  },
};
