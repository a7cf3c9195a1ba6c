import { contains, type Node } from '../../../core/syntax/tree.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { calleeAround, callsTo, isAssigned, isDereferenced, mentionsOf, userOf } from '../expressions.ts';

const LOOPS = ['for_statement', 'while_statement', 'do_statement'];
const BRANCHES = ['if_statement', 'switch_statement', 'conditional_expression', ...LOOPS];
/** After these, the next statement is not reached from here. Any macro might hide a jump. */
const LEAVES =
  /^(return|break|continue|goto)\b|^(\w*(exit|abort|longjmp|die|fatal|panic|throw)\w*|errx?|[A-Z][A-Z_\d]+)\s*[(;]/;

function laterSiblings(node: Node): Node[] {
  const isSequence = node.parent?.is('compound_statement', 'case_statement', 'translation_unit');
  return isSequence ? (node.parent?.children ?? []).filter(({ start }) => start >= node.end) : [];
}

/** The code that can run next after a statement, in order, and whether a branch was left on the way to it. */
function* following(statement: Node): Generator<{ code: Node; isConditional: boolean }> {
  let isConditional = false;
  for (const node of [statement, ...statement.ancestors()]) {
    const update = node.field('update');
    if (update) yield { code: update, isConditional };
    if (node.is('case_statement', ...LOOPS) || node.kind.startsWith('preproc_')) return;
    isConditional ||= node.is(...BRANCHES);
    for (const code of laterSiblings(node)) {
      yield { code, isConditional };
      if (LEAVES.test(code.text)) return;
    }
  }
}

/** In `p = p->next` the old value is read first, so the target of an assignment counts at the assignment's end. */
function inOrderOfEvaluation(mentions: Node[]): Node[] {
  const moment = (mention: Node): number =>
    isAssigned(mention) ? (mention.parent?.end ?? mention.end) : mention.start;
  return mentions.sort((a, b) => moment(a) - moment(b));
}

function isUse(mention: Node): boolean {
  if (isDereferenced(mention) || userOf(mention).user?.is('return_statement')) return true;
  // Printing a freed address is harmless.
  return calleeAround(mention) !== undefined && !/%p/.test(mention.closest('argument_list')?.text ?? '');
}

function firstUseAfter(statement: Node, pointer: Node): Node | undefined {
  // Assigning `node` also changes what `node->name` means.
  const owner = pointer.find('identifier')[0] ?? pointer;
  const mentions = [
    ...new Set([
      ...mentionsOf(pointer),
      ...mentionsOf(owner).filter((mention) => isAssigned(mention) || calleeAround(mention)),
    ]),
  ];
  for (const { code, isConditional } of following(statement)) {
    const here = inOrderOfEvaluation(mentions.filter((mention) => contains(code, mention)));
    const first = here.find((mention) => isAssigned(mention) || isUse(mention));
    if (!first) continue;
    // Two conditions may exclude each other.
    const isGuarded =
      isConditional && [...first.ancestors()].some((outer) => outer.is(...BRANCHES) && contains(code, outer));
    return isAssigned(first) || isGuarded || first.text !== pointer.text ? undefined : first;
  }
  return undefined;
}

export const useAfterFree: TreeRule = {
  name: 'use-after-free',
  *check(root) {
    for (const {
      call,
      args: [pointer],
    } of callsTo(root, 'free')) {
      const use = pointer && call.parent?.is('expression_statement') ? firstUseAfter(call.parent, pointer) : undefined;
      if (use)
        yield {
          at: use,
          issue: `\`${use.text}\` is ${calleeAround(use) === 'free' ? 'freed a second time' : 'used after it was freed'}.`,
        };
    }
  },
};
