import type { Node } from '../../../core/syntax/tree.ts';
import { readAnnotation } from '../semantic/annotations.ts';
import type { Binding } from '../semantic/bindings.ts';
import { argument, isLiteral, lastName, stringValue, unwrap } from '../semantic/expressions.ts';
import { dependenciesIn, handlesRequests, markerOf } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { decoratorNames, fieldsOf, isGenerator } from '../semantic/models.ts';
import type { Scope } from '../semantic/scope.ts';
import { typeOf, typeOfBinding } from '../semantic/types.ts';
import type { Definition } from './definition.ts';
import { ANY_PARAMETER, isLibraryName } from './questions.ts';
import { summarise } from './summary.ts';

/** Decorators after which a call still gives what the function returns. */
const TRANSPARENT = /^(staticmethod|classmethod|abstractmethod|override|cache|lru_cache|get|post|put|patch|delete)$/;
const PLAIN_DATA = /^(str|int|float|bool|bytes|dict|list|set|tuple|Dict|List)$|(Settings|Config|Session|Client|User)$/;

function resultsOf(scope: Scope): Node[] {
  return scope.own(isGenerator(scope) ? 'yield' : 'return_statement').flatMap(({ children }) => children.slice(0, 1));
}

function givesOf(file: PythonFile, scope: Scope, types: string[]): Definition['gives'] {
  if (!decoratorNames(file, scope).every((name) => TRANSPARENT.test(lastName(name)))) return undefined;
  if (isGenerator(scope)) return 'generator';
  if (scope.isAsync) return 'coroutine';
  if (scope.node.field('return_type')?.text === 'None' || PLAIN_DATA.test(lastName(types[0]))) return 'data';
  const results = resultsOf(scope).map((result) => file.valueOf(result));
  if (results.some((result) => result.is('lambda') || file.definitionOf(result))) return 'callable';
  return results.every((result) => isLiteral(result) || result.is('dictionary', 'list', 'string')) ? 'data' : undefined;
}

/** The names by which a request's values reach these parameters, and what the parameters depend on. */
export function describeParameters(
  file: PythonFile,
  parameters: Binding[],
): { parameters: string[]; dependencies: string[] } {
  if (!handlesRequests(file)) return { parameters: parameters.map(({ name }) => name), dependencies: [] };
  const names: string[] = [];
  const dependencies: string[] = [];
  for (const parameter of parameters) {
    const marker = markerOf(file, parameter);
    const alias = marker && (argument(marker.call, 'alias') ?? argument(marker.call, 'validation_alias'));
    names.push(stringValue(alias) ?? parameter.name);
    const provided = dependenciesIn(file, marker?.call);
    // Without a provider, the annotation may be a class that is its own dependency, or an alias that has one.
    const types = readAnnotation(file, parameter.annotation).types.filter((type) => !isLibraryName(type));
    dependencies.push(...(provided.length > 0 ? provided : types));
  }
  return { parameters: names, dependencies };
}

function describeFunction(file: PythonFile, scope: Scope): Definition {
  const declared = scope.node.field('return_type');
  const types = declared ? readAnnotation(file, declared).types : [typeOf(file, resultsOf(scope)[0])].filter(Boolean);
  return {
    kind: 'function',
    types,
    gives: givesOf(file, scope, types),
    ...describeParameters(file, scope.parameters),
    ...(scope.node.text.includes('path_params') && { parameters: [ANY_PARAMETER] }),
    ...summarise(file, scope),
  };
}

function fieldTypes(file: PythonFile, { name, annotation, node }: Binding): string[] {
  if (name.startsWith('_') || /\bexclude\s*=\s*True|\bClassVar\b|\bRelationship\(/.test(node.text)) return [];
  const { types, inner } = readAnnotation(file, annotation);
  return [...types, ...inner];
}

function describeClass(file: PythonFile, scope: Scope): Definition {
  const fields = fieldsOf(scope).filter(({ annotation }) => annotation);
  const methods = scope.children.filter(({ isFunction }) => isFunction);
  const entries = methods.filter(({ name }) => name === '__init__' || name === '__call__');
  const describeMethod = (method: Scope): Definition => ({
    kind: 'function',
    types: [],
    gives: method.isAsync ? givesOf(file, method, []) : undefined,
    ...summarise(file, method),
  });
  const described = fields.map((field): [string, string[]] => [field.name, fieldTypes(file, field)]);
  return {
    kind: 'class',
    types: scope.bases.flatMap((base) => readAnnotation(file, base).types),
    fields: described.filter(([name, types]) => /pass|pw/i.test(name) || types.some((type) => !isLibraryName(type))),
    members: methods.map((method) => [method.name, describeMethod(method)]),
    ...describeParameters(file, [...fields, ...entries.flatMap(({ parameters }) => parameters)]),
  };
}

export function describe(file: PythonFile, binding: Binding): Definition {
  if (binding.imported) return { kind: 'import', types: [binding.imported] };
  if (binding.kind === 'definition') {
    const scope = file.enclosing(binding.node);
    return scope.isClass ? describeClass(file, scope) : describeFunction(file, scope);
  }
  const value = binding.value && unwrap(binding.value);
  const isAlias = value?.is('subscript', 'generic_type');
  const types = isAlias ? readAnnotation(file, value).types : [typeOfBinding(file, binding)].filter(Boolean);
  const dependencies = dependenciesIn(file, value);
  return {
    kind: 'value',
    types,
    ...(isAlias && { parameters: [], dependencies: dependencies.length > 0 ? dependencies : types }),
  };
}
