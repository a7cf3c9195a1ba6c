import type { Node } from '../../../core/syntax/tree.ts';
import type { PythonFile } from '../semantic/file.ts';

/** The qualified name of what a call calls, if that is written as a dotted name. A method of `self` counts. */
export function plainCallee(file: PythonFile, call: Node): string {
  const dotted = /^[\w.]+(?=\()/.exec(call.text)?.[0];
  if (!dotted || (call.text.indexOf(')') < call.text.length - 1 && call.field('function')?.text !== dotted)) return '';
  const [, method] = /^(?:self|cls)(\.\w+)$/.exec(dotted) ?? [];
  const owner = method && file.scopeOf(call).owner;
  return owner ? file.qualify(owner.node, owner.name) + method : file.qualify(call, dotted);
}
