import type { SgNode } from '@ast-grep/napi';
import { anyKind, fieldOf, namesBelow, type Symbols } from '../symbols.ts';

const TYPE = ['type_identifier'];
const METHOD = {
  kind: 'function_item',
  inside: { kind: 'declaration_list', inside: anyKind('impl_item', 'trait_item') },
};

function* namesIn(tree: SgNode | null, above: string[]): Generator<[string, string]> {
  const path = [...above, ...(tree?.field('path')?.text().split('::') ?? [])];
  if (tree?.kind() === 'scoped_use_list') yield* namesIn(tree.field('list'), path);
  else if (tree?.kind() === 'use_list') for (const entry of tree.children()) yield* namesIn(entry, above);
  else if (tree?.kind() === 'use_as_clause') yield [tree.field('alias')?.text() ?? '', path.join('.')];
  else if (tree?.isNamed()) {
    const parts = [...above, ...tree.text().split('::')].filter((part) => part !== 'self');
    yield [parts.at(-1) ?? '', parts.join('.')];
  }
}

export const rustSymbols: Symbols = {
  identifiers: ['identifier', 'type_identifier'],
  members: {
    scoped_identifier: ['path', 'name'],
    scoped_type_identifier: ['path', 'name'],
    field_expression: ['value', 'field'],
  },
  notUses: {
    any: [{ inside: { kind: 'use_declaration', stopBy: 'end' } }, { inside: anyKind('function_item', 'attribute') }],
  },
  declarations: {
    class: fieldOf({ kind: 'struct_item' }, 'name', TYPE),
    interface: fieldOf({ kind: 'trait_item' }, 'name', TYPE),
    type: fieldOf({ kind: 'type_item' }, 'name', TYPE),
    enum: fieldOf({ kind: 'enum_item' }, 'name', TYPE),
    function: fieldOf({ kind: 'function_item', not: METHOD }, 'name'),
    method: fieldOf(METHOD, 'name'),
    parameter: fieldOf({ kind: 'parameter' }, 'pattern'),
    variable: fieldOf({ kind: 'let_declaration' }, 'pattern'),
    constant: fieldOf(anyKind('const_item', 'static_item'), 'name'),
  },
  aliases: (root, wanted) =>
    new Map(
      root
        .findAll({ rule: { kind: 'use_declaration' } })
        .flatMap((use) => [...namesIn(use.field('argument'), [])])
        .flatMap(([local, name]): [string, string][] =>
          local === '*'
            ? namesBelow(name.slice(0, -2), wanted).map((each) => [each, name.replace('*', each)])
            : [[local, name]],
        ),
    ),
};
