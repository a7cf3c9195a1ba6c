import type { Node } from '../../../core/syntax/tree.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { bodyAround, calleeAround, callsTo, isDereferenced, mentionsOf, resultTarget, userOf } from '../expressions.ts';
import { variableAt } from '../variables.ts';

/** Whether a mention is sure not to release the resource or hand it on. */
function onlyLooks(mention: Node): boolean {
  const { user } = userOf(mention);
  const callee = calleeAround(mention);
  if (callee)
    return (
      callee !== 'fclose' &&
      (isDereferenced(mention) || /^(printf|puts)$/.test(callee)) &&
      user?.parent?.parent?.is('expression_statement', 'parenthesized_expression', 'binary_expression') === true
    );
  if (user?.is('binary_expression')) return /^[=!]=$/.test(user.field('operator')?.text ?? '');
  if (isDereferenced(mention)) return !user?.parent?.text.startsWith('&') && !user?.is('field_expression');
  return user?.is('unary_expression', 'parenthesized_expression') === true && !user.parent?.is('return_statement');
}

export const resourceLeak: TreeRule = {
  name: 'resource-leak',
  *check(root) {
    for (const { call, name } of callsTo(root, 'malloc', 'calloc', 'strdup', 'fopen')) {
      const pointer = resultTarget(call);
      const signature = bodyAround(call).parent?.field('declarator')?.text ?? '';
      // The end of `main` releases everything.
      if (!pointer || variableAt(pointer)?.place !== 'stack' || /^main\b/.test(signature)) continue;
      const isStatement = userOf(call).user?.parent?.is('expression_statement', 'declaration');
      if (!isStatement || !mentionsOf(pointer).every((mention) => mention.start < call.end || onlyLooks(mention)))
        continue;
      yield {
        at: call,
        issue: `\`${pointer.text}\` is never ${name === 'fopen' ? 'closed' : 'freed'}, and never leaves the function.`,
      };
    }
  },
};
