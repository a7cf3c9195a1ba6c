import type { SgNode } from '@ast-grep/napi';
import { lazy } from '../../core/async.ts';
import { readDataWords } from '../../core/package.ts';
import { anyKind, fieldOf, namesBelow, type Symbols } from '../symbols.ts';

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

function* namesBoundBy(statement: SgNode, wanted: readonly string[]): Generator<[string, string]> {
  const module = statement.field('module_name')?.text();
  const takesAll = statement.children().some((each) => each.kind() === 'wildcard_import');
  for (const local of takesAll ? namesBelow(module ?? '', wanted) : []) yield [local, `${module}.${local}`];
  for (const entry of statement.fieldChildren('name')) {
    const name = (entry.field('name') ?? entry).text();
    const local = entry.field('alias')?.text() ?? (module ? name : undefined);
    if (local) yield [local, module ? `${module}.${name}` : name];
  }
}

function aliases(root: SgNode, wanted: readonly string[]): Map<string, string> {
  return new Map(root.findAll({ rule: IMPORT }).flatMap((statement) => [...namesBoundBy(statement, wanted)]));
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
