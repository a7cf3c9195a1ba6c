import type { Node } from '../../../core/syntax/tree.ts';
import type { Refinement } from '../rule.ts';
import { calledName, userOf } from '../semantic/expressions.ts';

/** Calls that keep a function, to run it later. */
const KEEPS =
  /^(append|add|insert|setdefault|put|put_nowait|setattr|partial|submit|create_task|ensure_future|Thread|Timer|Button|connect|bind|subscribe|on(_\w+)?|call_(soon|later|at)\w*|add_\w+|register\w*|schedule\w*|run_in_executor)$/;

function isKept(use: Node): boolean {
  for (const node of use.ancestors()) {
    if (node.is('argument_list') && node.parent) {
      const isDeferred =
        KEEPS.test(calledName(node.parent)) ||
        /\b(callback|command|on_\w+)=$/.test(node.text.slice(0, use.start - node.start));
      return isDeferred && !userOf(node.parent)?.is('await');
    }
    if (node.is('assignment')) return !node.children[0]?.is('identifier');
    if (node.is('yield', 'list_comprehension', 'dictionary_comprehension', 'set_comprehension')) return true;
    if (node.is('block', 'call')) return false;
  }
  return false;
}

/** Ruff reports every closure over a loop variable. One that is done with before the next round is right. */
export const loopClosure: Refinement = {
  codes: ['B023'],
  judge(file, at) {
    const closure = file.enclosing(at);
    const { node, parent } = closure;
    if (!parent) return 'keep';
    if (closure.decorators.some(({ text }) => !/wraps|sync_to_async/.test(text))) return 'keep';
    const name = closure.isFunction ? closure.name : node.parent?.is('assignment') && node.parent.children[0]?.text;
    if (isKept(node)) return 'keep';
    const loop = name ? node.closest('for_statement', 'while_statement') : undefined;
    const uses = loop?.find('identifier').filter((use) => use.text === name && use.start >= node.end) ?? [];
    // Calling a coroutine function only starts it later.
    const values = uses.map((use) => (closure.isAsync && use.parent?.is('call') ? use.parent : use));
    return values.some((value) => !userOf(value)?.is('await') && isKept(value)) ? 'keep' : 'drop';
  },
};
