import type { TreeRule } from '../../tree-rule.ts';
import { callsTo, isDereferenced, mentionsOf, resultTarget, userOf } from '../expressions.ts';

export const uncheckedAllocation: TreeRule = {
  name: 'unchecked-allocation',
  *check(root) {
    for (const { call, name } of callsTo(root, 'malloc', 'calloc', 'realloc', 'strdup', 'strndup', 'fopen')) {
      const pointer = resultTarget(call);
      // An assignment inside a condition is its own check.
      if (!pointer || !userOf(call).user?.parent?.is('expression_statement', 'declaration')) continue;
      const firstUse = mentionsOf(pointer).find(
        (mention) => mention.start > call.end && !mention.closest('sizeof_expression'),
      );
      if (!firstUse || !isDereferenced(firstUse)) continue;
      yield {
        at: call,
        issue: `\`${name}\` returns NULL when it fails, and \`${pointer.text}\` is used without a check.`,
      };
    }
  },
};
