import type { Node } from '../../../core/syntax/tree.ts';
import type { TreeRule } from '../../tree-rule.ts';
import { bare, bodyAround, isAssigned, mentionsOf } from '../expressions.ts';
import { type Variable, variableAt } from '../variables.ts';

/** The variable that holds the object `a`, `a.b` or `a[i]`. Through `->` or a pointer, the object lives elsewhere. */
function holderOf(object: Node | undefined): Variable | undefined {
  const outer = object?.field('argument');
  if (object?.is('field_expression')) return object.field('operator')?.text === '.' ? holderOf(outer) : undefined;
  if (!object?.is('subscript_expression')) return variableAt(object);
  const array = variableAt(outer);
  return array?.isArray && array.place === 'stack' ? array : undefined;
}

function pointedTo(written: Node, followsCopy = true): Variable | undefined {
  const value = bare(written);
  if (value.is('pointer_expression') && value.text.startsWith('&')) return holderOf(value.field('argument'));
  const variable = variableAt(value);
  if (variable?.isArray) return variable.place === 'stack' ? variable : undefined;
  if (!variable?.stars || !followsCopy) return undefined;
  const writes = mentionsOf(value).filter((mention) => mention !== variable.name && isAssigned(mention));
  const values = [variable.value, ...writes.map((write) => write.parent?.field('right') ?? write)].filter(
    (node) => node !== undefined,
  );
  return values.length === 1 && values[0] ? pointedTo(values[0], false) : undefined;
}

export const localAddressReturned: TreeRule = {
  name: 'local-address-returned',
  *check(root) {
    for (const statement of root.find('return_statement')) {
      const [value] = statement.children;
      // An address that is returned as a number or a truth value is not used as one.
      if (!value || !bodyAround(statement).parent?.field('declarator')?.is('pointer_declarator')) continue;
      const local = pointedTo(value);
      if (local && local.place !== 'static')
        yield {
          at: statement,
          issue: `This returns the address of \`${local.name.text}\`, which stops existing when the function returns.`,
        };
    }
  },
};
