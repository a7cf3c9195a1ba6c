import type { Node } from '../../../core/syntax/tree.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { bare, callSite, resultTarget } from '../expressions.ts';
import { type Variable, variableAt } from '../variables.ts';

const ALLOCATES = /^([mc]alloc|realloc)$/;
const TAKES_BUFFER =
  /^(mem(set|cpy|move|cmp)|strn(cpy|cat|cmp)|strlc(py|at)|v?snprintf|f(gets|read|write)|read|write|recv|send|bzero|getcwd|strftime)$/;

/** Whether the code around a `sizeof` shows that the size of the pointed-to memory was meant. */
function meansThePointee(size: Node, { name, stars, isArray }: Variable): boolean {
  if (isArray || size.parent?.text.replace(/[\s()]/g, '').startsWith(`sizeof${name.text}/sizeof`)) return true;
  const call = size.closest('call_expression');
  if (!call) return false;
  const site = callSite(call);
  // For a pointer to pointers, both sizes are the same.
  if (stars > 1) return false;
  if (ALLOCATES.test(site.name)) return resultTarget(call)?.text === name.text;
  return (
    TAKES_BUFFER.test(site.name) &&
    site.args.some(({ text }) => text === name.text) &&
    !site.args.some(({ text }) => text === `&${name.text}`)
  );
}

export const sizeofPointer: TreeRule = {
  name: 'sizeof-pointer',
  *check(root) {
    for (const size of root.find('sizeof_expression')) {
      const operand = size.field('value');
      const variable = operand && variableAt(bare(operand));
      const isPointer = variable && (variable.stars > 0 || (variable.isArray && variable.place === 'parameter'));
      if (!isPointer || !meansThePointee(size, variable)) continue;
      const what = variable.isArray ? 'an array parameter, which is a pointer' : 'a pointer';
      yield {
        at: size,
        issue: `\`${variable.name.text}\` is ${what}, so this is the size of an address and not of the memory behind it.`,
      };
    }
  },
};
