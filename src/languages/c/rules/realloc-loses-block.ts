import type { TreeRule } from '../../tree-rule.ts';
import { callsTo, mentionsOf, resultTarget } from '../expressions.ts';

export const reallocLosesBlock: TreeRule = {
  name: 'realloc-loses-block',
  *check(root) {
    for (const { call, args } of callsTo(root, 'realloc')) {
      const pointer = resultTarget(call);
      if (!pointer || pointer.text !== args[0]?.text) continue;
      const check = mentionsOf(pointer)
        .find(({ start }) => start > call.end)
        ?.closest('if_statement');
      // A program that ends on failure has no use for the old block, and one that kept a copy has not lost it.
      const isKept = mentionsOf(pointer).some(
        (mention) =>
          mention.start < call.start && (mention.parent?.field('right') ?? mention.parent?.field('value')) === mention,
      );
      if (
        isKept ||
        !check ||
        check.start < call.start ||
        !/\b(return|goto)\b/.test(check.field('consequence')?.text ?? '')
      )
        continue;
      yield {
        at: call,
        issue: `If \`realloc\` fails, \`${pointer.text}\` becomes NULL and the block that it held is lost.`,
      };
    }
  },
};
