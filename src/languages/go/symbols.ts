import { anyKind, fieldOf, type Symbols } from '../symbols.ts';

const typeOf = (kind: string): object => ({ kind: 'type_spec', has: { kind, field: 'type' } });

export const goSymbols: Symbols = {
  identifiers: ['identifier', 'package_identifier', 'type_identifier'],
  members: { selector_expression: ['operand', 'field'], qualified_type: ['package', 'name'] },
  notUses: { inside: anyKind('import_spec', 'package_clause', 'function_declaration') },
  declarations: {
    class: fieldOf(typeOf('struct_type'), 'name', ['type_identifier']),
    interface: fieldOf(typeOf('interface_type'), 'name', ['type_identifier']),
    type: fieldOf({ kind: 'type_spec' }, 'name', ['type_identifier']),
    function: fieldOf({ kind: 'function_declaration' }, 'name'),
    method: fieldOf({ kind: 'method_declaration' }, 'name', ['field_identifier']),
    parameter: fieldOf({ kind: 'parameter_declaration' }, 'name'),
    variable: {
      kind: 'identifier',
      inside: {
        any: [
          { kind: 'var_spec' },
          { kind: 'expression_list', inside: { kind: 'short_var_declaration', field: 'left' } },
        ],
      },
    },
    constant: fieldOf({ kind: 'const_spec' }, 'name'),
  },
  aliases: (root) =>
    new Map(
      root.findAll({ rule: { kind: 'import_spec' } }).map((entry) => {
        const path = entry.field('path')?.text().slice(1, -1) ?? '';
        return [entry.field('name')?.text() ?? path.replace(/\/v\d+$/, '').replace(/.*\//, ''), path];
      }),
    ),
};
