import type { SgNode } from '@ast-grep/napi';
import { escapeRegExp } from 'es-toolkit';
import { anyKind, fieldOf, type Symbols } from '../symbols.ts';

const FUNCTION_VALUE = anyKind('arrow_function', 'function_expression', 'generator_function');
const FUNCTION = anyKind('function_declaration', 'generator_function_declaration');
const DECLARATOR = { kind: 'variable_declarator' };
const HOLDS_FUNCTION = { has: { ...FUNCTION_VALUE, field: 'value' } };
const AT_TOP = {
  inside: { kind: 'lexical_declaration', regex: '^const', inside: anyKind('program', 'export_statement') },
};
/** Those of browsers that Node lacks. */
const BROWSER_GLOBALS = ['alert', 'confirm', 'prompt', 'document', 'window', 'localStorage', 'sessionStorage'];

const moduleOf = (source: SgNode | null | undefined): string =>
  (source?.text().slice(1, -1) ?? '').replace(/^node:/, '');

/** What `require('fs')`, `await import('fs')` or `process.env` stands for. */
function nameOfValue(value: SgNode | null): string | undefined {
  const inner = value?.kind() === 'await_expression' ? value.child(1) : value;
  if (inner?.kind() !== 'call_expression') return /^[\w$.]+$/.test(inner?.text() ?? '') ? inner?.text() : undefined;
  const isImport = /^(require|import)$/.test(inner.field('function')?.text() ?? '');
  return isImport ? moduleOf(inner.field('arguments')?.child(1)) : undefined;
}

function* declaredAliases(declarator: SgNode, owners: readonly string[]): Generator<[string, string]> {
  const [target, value] = [declarator.field('name'), declarator.field('value')];
  const name = nameOfValue(value);
  if (!target || !name) return;
  // `const env = process.env` is a use itself, but `const p = process` is not yet.
  if (target.kind() === 'identifier' && (name !== value?.text() || owners.includes(name))) yield [target.text(), name];
  for (const entry of target.kind() === 'object_pattern' ? target.children() : []) {
    const key = (entry.field('key') ?? entry).text();
    if (entry.isNamed()) yield [(entry.field('value') ?? entry).text(), key === 'default' ? name : `${name}.${key}`];
  }
}

function aliases(root: SgNode, wanted: readonly string[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const statement of root.findAll({ rule: { kind: 'import_statement' } })) {
    const module = moduleOf(statement.field('source'));
    const whole = { kind: 'identifier', inside: anyKind('import_clause', 'namespace_import') };
    for (const local of statement.findAll({ rule: whole })) found.set(local.text(), module);
    for (const entry of statement.findAll({ rule: { kind: 'import_specifier' } })) {
      const name = entry.field('name')?.text() ?? '';
      found.set(entry.field('alias')?.text() ?? name, name === 'default' ? module : `${module}.${name}`);
    }
  }
  const owners = wanted.flatMap((name) => [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index)));
  const isOwner = { has: { field: 'value', regex: `^(${owners.map(escapeRegExp).join('|')})$` } };
  const takesApart = {
    any: [isOwner, { has: { kind: 'object_pattern', field: 'name' } }, { regex: '^\\S+ = (await import|require)\\(' }],
  };
  for (const declarator of root.findAll({ rule: { ...DECLARATOR, ...takesApart } }))
    for (const [local, name] of declaredAliases(declarator, owners)) found.set(local, name);
  return found;
}

function inlineImports(root: SgNode): [SgNode, string][] {
  const rule = { kind: 'call_expression', has: { field: 'function', regex: '^(require|import)$' } };
  return root.findAll({ rule }).map((call) => [call, nameOfValue(call) ?? '']);
}

function partsAdded(outer: SgNode, inner: SgNode): string[] | undefined {
  const kind = String(outer.kind());
  if (!/^(subscript|parenthesized|as|satisfies|non_null|await)_expression$/.test(kind)) return undefined;
  if (
    outer
      .children()
      .find((each) => each.isNamed())
      ?.id() !== inner.id()
  )
    return undefined;
  if (kind !== 'subscript_expression') return [];
  const key = outer.field('index');
  return key?.kind() === 'string' ? [key.text().slice(1, -1)] : undefined;
}

function symbolsOf(isTyped: boolean): Symbols {
  const names = isTyped ? ['identifier', 'type_identifier'] : ['identifier'];
  const classes = anyKind('class_declaration', ...(isTyped ? ['abstract_class_declaration'] : []));
  const parameterLists = [
    { inside: { kind: 'formal_parameters' } },
    { inside: { kind: 'rest_pattern', inside: { kind: isTyped ? 'required_parameter' : 'formal_parameters' } } },
    { inside: { kind: 'arrow_function', field: 'parameter' } },
    isTyped
      ? { inside: { ...anyKind('required_parameter', 'optional_parameter'), field: 'pattern' } }
      : { inside: { kind: 'assignment_pattern', field: 'left', inside: { kind: 'formal_parameters' } } },
  ];
  return {
    identifiers: [...names, 'meta_property', 'shorthand_property_identifier'],
    members: {
      member_expression: ['object', 'property'],
      ...(isTyped && { nested_type_identifier: ['module', 'name'] }),
    },
    notUses: {
      any: [
        { inside: { kind: 'import_statement', stopBy: 'end' } },
        { inside: { any: [DECLARATOR, FUNCTION, classes], field: 'name' } },
        { inside: { kind: 'pair_pattern' } },
      ],
    },
    declarations: {
      class: fieldOf(classes, 'name', names),
      function: fieldOf({ any: [FUNCTION, { ...DECLARATOR, ...HOLDS_FUNCTION }] }, 'name'),
      method: fieldOf({ kind: 'method_definition', inside: { kind: 'class_body' } }, 'name', ['property_identifier']),
      parameter: { kind: 'identifier', any: parameterLists },
      variable: fieldOf({ ...DECLARATOR, not: { any: [HOLDS_FUNCTION, AT_TOP] } }, 'name'),
      constant: fieldOf(
        { ...DECLARATOR, ...AT_TOP, has: { ...anyKind('number', 'string', 'true', 'false'), field: 'value' } },
        'name',
      ),
      ...(isTyped && {
        interface: fieldOf({ kind: 'interface_declaration' }, 'name', names),
        type: fieldOf({ kind: 'type_alias_declaration' }, 'name', names),
        enum: fieldOf({ kind: 'enum_declaration' }, 'name'),
      }),
    },
    aliases,
    inlineImports,
    partsAdded,
    isBuiltIn: (name) => name in globalThis || BROWSER_GLOBALS.includes(name),
    globals: ['globalThis', 'window'],
    // JSX needs a capital for a component, and route handlers are named after their HTTP method.
    isDictated: (name, kind, path) =>
      /^(constructor|GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS)$/.test(name) ||
      (/x$/i.test(path) && /^[A-Z][a-z]/.test(name) && ['function', 'variable', 'parameter'].includes(kind)),
  };
}

export const javascriptSymbols = symbolsOf(false);
export const typescriptSymbols = symbolsOf(true);
