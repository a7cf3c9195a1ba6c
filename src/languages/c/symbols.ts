import { anyKind, fieldOf, type Symbols } from '../symbols.ts';

const TYPE = ['type_identifier'];
const declaredIn = (kind: string): object => ({
  ...fieldOf(anyKind(kind, 'pointer_declarator', 'array_declarator', 'init_declarator'), 'declarator'),
  all: [{ inside: { kind, stopBy: anyKind(kind, 'function_declarator') } }],
});

export const cSymbols: Symbols = {
  identifiers: ['identifier'],
  members: { field_expression: ['argument', 'field'] },
  notUses: { inside: anyKind('function_declarator', 'preproc_def', 'preproc_function_def') },
  declarations: {
    class: fieldOf({ kind: 'struct_specifier', has: { kind: 'field_declaration_list' } }, 'name', TYPE),
    enum: fieldOf({ kind: 'enum_specifier', has: { kind: 'enumerator_list' } }, 'name', TYPE),
    type: fieldOf({ kind: 'type_definition' }, 'declarator', TYPE),
    function: fieldOf({ kind: 'function_declarator' }, 'declarator'),
    parameter: declaredIn('parameter_declaration'),
    variable: declaredIn('declaration'),
    constant: fieldOf({ kind: 'preproc_def' }, 'name'),
  },
};
