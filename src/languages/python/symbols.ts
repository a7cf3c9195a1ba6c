import type { SgNode } from '@ast-grep/napi';
import { lazy } from '../../core/async.ts';
import { readDataWords } from '../../core/package.ts';
import { anyKind, fieldOf, type Symbols } from '../symbols.ts';

const builtIns = lazy(() => new Set(readDataWords('python/built-ins.txt')));

const FUNCTION = { kind: 'function_definition' };
const IMPORT = anyKind('import_statement', 'import_from_statement');
const METHOD = {
  ...FUNCTION,
  inside: { kind: 'class_definition', stopBy: anyKind('class_definition', 'function_definition') },
};
const PARAMETERS = anyKind('parameters', 'typed_parameter');
const LITERAL = anyKind('integer', 'float', 'string', 'true', 'false');
const AT_TOP = { kind: 'expression_statement', inside: { kind: 'module' } };

function aliases(root: SgNode, wanted: readonly string[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const statement of root.findAll({ rule: IMPORT })) {
    const module = statement.field('module_name')?.text();
    const takesAll = statement.children().some((each) => each.kind() === 'wildcard_import');
    for (const name of takesAll ? wanted.filter((each) => each.startsWith(`${module}.`)) : []) {
      const [local = ''] = name.slice(`${module}.`.length).split('.');
      found.set(local, `${module}.${local}`);
    }
    for (const entry of statement.fieldChildren('name')) {
      const name = (entry.field('name') ?? entry).text();
      const local = entry.field('alias')?.text() ?? (module ? name : undefined);
      if (local) found.set(local, module ? `${module}.${name}` : name);
    }
  }
  return found;
}

export const pythonSymbols: Symbols = {
  identifiers: ['identifier'],
  members: { attribute: ['object', 'attribute'] },
  notUses: {
    any: [
      { inside: { ...IMPORT, stopBy: 'end' } },
      { inside: { ...anyKind('keyword_argument', 'function_definition', 'class_definition'), field: 'name' } },
      { inside: { kind: 'assignment', field: 'left' } },
    ],
  },
  declarations: {
    class: fieldOf({ kind: 'class_definition' }, 'name'),
    function: fieldOf({ ...FUNCTION, not: METHOD }, 'name'),
    method: fieldOf(METHOD, 'name'),
    parameter: {
      kind: 'identifier',
      any: [
        { inside: PARAMETERS },
        { inside: { ...anyKind('list_splat_pattern', 'dictionary_splat_pattern'), inside: PARAMETERS } },
        { inside: { ...anyKind('default_parameter', 'typed_default_parameter'), field: 'name' } },
      ],
    },
    variable: fieldOf(
      { kind: 'assignment', inside: { ...FUNCTION, stopBy: anyKind('function_definition', 'class_definition') } },
      'left',
    ),
    constant: fieldOf({ kind: 'assignment', inside: AT_TOP, has: { ...LITERAL, field: 'right' } }, 'left'),
  },
  aliases,
  isBuiltIn: (name) => builtIns().has(name),
  globals: ['builtins'],
  isDictated: (name) => /^(__\w+__|self|cls|(async)?([sS]etUp|[tT]earDown)\w*|(visit|do)_[A-Z]\w*)$/.test(name),
};
