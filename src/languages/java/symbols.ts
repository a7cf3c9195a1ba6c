import { anyKind, fieldOf, type Symbols } from '../symbols.ts';

const CONSTANT = { kind: 'field_declaration', has: { kind: 'modifiers', regex: 'static.*final|final.*static' } };

export const javaSymbols: Symbols = {
  identifiers: ['identifier', 'type_identifier'],
  members: { field_access: ['object', 'field'], method_invocation: ['object', 'name'] },
  notUses: { inside: { ...anyKind('import_declaration', 'package_declaration'), stopBy: 'end' } },
  declarations: {
    class: fieldOf(anyKind('class_declaration', 'record_declaration'), 'name'),
    interface: fieldOf({ kind: 'interface_declaration' }, 'name'),
    enum: fieldOf({ kind: 'enum_declaration' }, 'name'),
    method: fieldOf({ kind: 'method_declaration' }, 'name'),
    parameter: fieldOf({ kind: 'formal_parameter' }, 'name'),
    variable: fieldOf({ kind: 'variable_declarator', not: { inside: CONSTANT } }, 'name'),
    constant: fieldOf({ kind: 'variable_declarator', inside: CONSTANT }, 'name'),
  },
  aliases: (root) =>
    new Map(
      root
        .findAll({ rule: { kind: 'scoped_identifier', inside: { kind: 'import_declaration' } } })
        .map((name) => [name.field('name')?.text() ?? '', name.text()]),
    ),
  isDictated: (name) => name === 'serialVersionUID',
};
