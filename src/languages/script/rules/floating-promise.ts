import type { Node } from '../../../core/syntax/tree.ts';
import type { ParsedFile } from '../../language.ts';
import { before, type TreeRule } from '../../tree-rule.ts';
import { FUNCTIONS, isAsync } from '../expressions.ts';

function callName(fn: Node): string | undefined {
  if (fn.is('method_definition')) return `${fn.parent?.start} this.${fn.field('name')?.text}`;
  return (fn.is('function_declaration') ? fn : fn.parent?.is('variable_declarator') ? fn.parent : undefined)?.field(
    'name',
  )?.text;
}

/** A function that handles its own errors is meant to be started and left. */
function canReject(fn: Node): boolean {
  return isAsync(fn) && !/\bcatch\b|^[^(]*\*/.test(fn.text);
}

export const floatingPromise: TreeRule<ParsedFile> = {
  name: 'floating-promise',
  *check(file) {
    if (!file.mayHold(/\basync\b/)) return;
    const { root } = file.tree();
    const functions = root.findAny(FUNCTIONS);
    const rejects = new Map<string | undefined, boolean>([['fetch', true]]);
    // A name that two functions share counts only if both can reject.
    for (const fn of functions) rejects.set(callName(fn), canReject(fn) && rejects.get(callName(fn)) !== false);

    for (const statement of root.find('expression_statement')) {
      const call = statement.children[0];
      const callee = call?.is('call_expression') ? call.field('function')?.text : undefined;
      if (!call || !callee) continue;
      const name = callee.startsWith('this.') ? `${statement.closest('class_body')?.start} ${callee}` : callee;
      if (!rejects.get(name) || !isAsync(statement.closest(...FUNCTIONS))) continue;
      yield {
        at: call,
        issue: `\`${callee}\` returns a promise that nothing awaits, so it may not have finished, and its failure is unhandled.`,
        rewrite: { description: 'Await it', edits: [[before(call), 'await ']] },
      };
    }
  },
};
