import type { Node } from '../../../core/syntax/tree.ts';
import { pythonNames } from '../names.ts';
import { bindingsOf } from '../semantic/bindings.ts';
import { type PythonFile, perPythonFile } from '../semantic/file.ts';

/** The qualified name of what a call calls, if that is written as a dotted name. A method of `self` counts. */
export function plainCallee(file: PythonFile, call: Node): string {
  const dotted = /^[\w.]+(?=\()/.exec(call.text)?.[0];
  if (!dotted || (call.text.indexOf(')') < call.text.length - 1 && call.field('function')?.text !== dotted)) return '';
  const [, method, further] = /^(?:self|cls)(\.\w+)(\.)?/.exec(dotted) ?? [];
  const owner = method && file.scopeOf(call).owner;
  if (!owner) return file.qualify(call, dotted);
  return further ? '' : file.qualify(owner.node, owner.name) + method;
}

/** The names that can lead to a definition or a library. Any other is a variable, whose methods are unknown. */
const knownNames = perPythonFile((file) => {
  const names = new Set(['self', 'cls', ...file.module.assigned.keys()]);
  for (const { binders } of file.scopes)
    for (const node of binders)
      if (node.kind.startsWith('import') || node.kind.endsWith('definition'))
        for (const { name } of bindingsOf(node)) names.add(name);
  return names;
});

/** Like `plainCallee`, but it does not trouble to name a built-in function. */
export function knownCallee(file: PythonFile, call: Node): string {
  const head = /^\w*/.exec(call.text)?.[0] ?? '';
  return knownNames(file).has(head) || pythonNames().assumedImport(head, '') ? plainCallee(file, call) : '';
}
