import { anyKind, fieldOf, namesBelow, type Symbols } from '../symbols.ts';

const CONSTANT = { kind: 'field_declaration', has: { kind: 'modifiers', regex: 'static.*final|final.*static' } };

export const javaSymbols: Symbols = {
  identifiers: ['identifier', 'type_identifier'],
  members: { field_access: ['object', 'field'], method_invocation: ['object', 'name'] },
  notUses: {
    any: [
      { inside: { ...anyKind('import_declaration', 'package_declaration'), stopBy: 'end' } },
      { inside: { ...anyKind('variable_declarator', 'formal_parameter', 'method_declaration'), field: 'name' } },
      { inside: { kind: 'scoped_type_identifier' }, follows: { regex: '^\\.$' } },
    ],
  },
  declarations: {
    class: fieldOf(anyKind('class_declaration', 'record_declaration'), 'name'),
    interface: fieldOf({ kind: 'interface_declaration' }, 'name'),
    enum: fieldOf({ kind: 'enum_declaration' }, 'name'),
    method: fieldOf({ kind: 'method_declaration' }, 'name'),
    parameter: fieldOf({ kind: 'formal_parameter' }, 'name'),
    variable: fieldOf({ kind: 'variable_declarator', not: { inside: CONSTANT } }, 'name'),
    constant: fieldOf({ kind: 'variable_declarator', inside: CONSTANT }, 'name'),
  },
  aliases: (root, wanted) =>
    new Map(
      root
        .findAll({ rule: { kind: 'scoped_identifier', inside: { kind: 'import_declaration' } } })
        .flatMap((name): [string, string][] =>
          name.nextAll().some((each) => each.kind() === 'asterisk')
            ? namesBelow(name.text(), wanted).map((local) => [local, `${name.text()}.${local}`])
            : [[name.field('name')?.text() ?? '', name.text()]],
        ),
    ),
  partsAdded: (outer, inner) =>
    outer.kind() === 'scoped_type_identifier' && outer.child(0)?.id() === inner.id()
      ? [outer.children().at(-1)?.text() ?? '']
      : undefined,
  isDictated: (name) => name === 'serialVersionUID',
};
