import { contains, type Node } from '../../../core/syntax/tree.ts';
import { COMPREHENSIONS, variablesIn } from './expressions.ts';
import type { PythonFile } from './file.ts';

export interface Loop {
  /** The `for` statement, or the whole comprehension. */
  node: Node;
  /** What binds the loop's variable: the statement again, or the comprehension's clause. */
  binder: Node;
  iterable: Node;
}

/** The innermost `for` that evaluates a node once for each item. */
export function loopAround(inner: Node): Loop | undefined {
  for (const node of inner.ancestors()) {
    if (node.is('while_statement')) return undefined;
    const binder = node.is(...COMPREHENSIONS) ? node.children[1] : node.is('for_statement') ? node : undefined;
    const iterable = binder?.field('right');
    if (binder && iterable && !contains(iterable, inner)) return { node, binder, iterable };
  }
  return undefined;
}

/** Whether an expression uses the loop's variable, directly or through a variable set inside the loop. */
export function usesItem(file: PythonFile, loop: Loop, expression: Node, depth = 2): boolean {
  return variablesIn(expression).some((name) =>
    file.lookUp(name).some(({ node, value }) => {
      if (node === loop.binder) return true;
      return depth > 0 && value !== undefined && contains(loop.node, node) && usesItem(file, loop, value, depth - 1);
    }),
  );
}
