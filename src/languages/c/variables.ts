import { groupBy } from '../../core/strings.ts';
import type { Node } from '../../core/syntax/tree.ts';
import { bodyAround } from './expressions.ts';

export interface Variable {
  name: Node;
  /** How many `*` its declarator has, unless it is an array of pointers. */
  stars: number;
  isArray: boolean;
  /** The length of an array, as written. */
  length?: string;
  place: 'parameter' | 'stack' | 'static';
  value?: Node;
}

const WRAPPERS = ['init_declarator', 'pointer_declarator', 'array_declarator'];

function variableOf(declarator: Node, place: Variable['place']): Variable[] {
  const layers: Node[] = [];
  let name: Node | undefined = declarator;
  for (; name?.is(...WRAPPERS); name = name.field('declarator')) layers.push(name);
  if (!name?.is('identifier')) return [];
  const array = layers.at(-1)?.is('array_declarator') ? layers.at(-1) : undefined;
  const stars = array ? 0 : layers.filter((layer) => layer.is('pointer_declarator')).length;
  return [
    {
      name,
      stars,
      isArray: array !== undefined,
      length: array?.field('size')?.text,
      place,
      value: declarator.field('value'),
    },
  ];
}

function declaredBy(declaration: Node): Variable[] {
  const isInFunction = bodyAround(declaration).parent?.is('function_definition') === true;
  const isLasting = !isInFunction || declaration.children.some(({ text }) => text === 'static' || text === 'extern');
  const place = declaration.is('parameter_declaration') ? 'parameter' : isLasting ? 'static' : 'stack';
  return declaration.children.flatMap((declarator) => variableOf(declarator, place));
}

const byScope = new WeakMap<Node, Map<string, Variable[]>>();

function variablesOf(scope: Node): Map<string, Variable[]> {
  const known = byScope.get(scope);
  if (known) return known;
  const declarations = scope.is('function_definition')
    ? (scope.field('declarator')?.find('parameter_list')[0]?.children ?? [])
    : scope.children.filter((child) => child.is('declaration'));
  const variables = groupBy(declarations.flatMap(declaredBy), ({ name }) => name.text);
  byScope.set(scope, variables);
  return variables;
}

/** The declaration that a name refers to, if this file shows it. */
export function variableAt(identifier: Node | undefined): Variable | undefined {
  if (!identifier?.is('identifier')) return undefined;
  for (let scope = identifier.parent; scope; scope = scope.parent) {
    if (
      !scope.is('compound_statement', 'for_statement', 'case_statement', 'function_definition', 'translation_unit') &&
      !scope.kind.startsWith('preproc_')
    )
      continue;
    const variable = variablesOf(scope)
      .get(identifier.text)
      ?.findLast(({ name }) => name.start <= identifier.start);
    if (variable) return variable;
  }
  return undefined;
}

/** An array whose size is its own. One that is a parameter is really a pointer. */
export function bufferAt(identifier: Node | undefined): Variable | undefined {
  const variable = variableAt(identifier);
  return variable?.isArray && variable.place !== 'parameter' ? variable : undefined;
}
