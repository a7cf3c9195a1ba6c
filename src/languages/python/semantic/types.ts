import type { Node } from '../../../core/syntax/tree.ts';
import { readAnnotation } from './annotations.ts';
import type { Binding } from './bindings.ts';
import { argument, calledName, lastName, receiver, unwrap } from './expressions.ts';
import { type PythonFile, perPythonFile } from './file.ts';
import type { Scope } from './scope.ts';

const MOST_DEPTH = 6;

const attributeTables = perPythonFile(() => new Map<Scope, Map<string, Binding>>());

/** Where a class declares or first assigns each attribute of its instances. */
function attributesOf(file: PythonFile, owner: Scope): ReadonlyMap<string, Binding> {
  const known = attributeTables(file).get(owner);
  if (known) return known;
  const declared = [...owner.bindings.values()].flat().filter(({ kind }) => kind === 'assignment');
  const assigned = owner.children
    .flatMap((method) => [...method.assigned.values()].flat())
    .filter(({ name }) => /^self\.\w+$/.test(name));
  const table = new Map<string, Binding>();
  for (const binding of [...declared, ...assigned]) {
    const first = table.get(lastName(binding.name));
    if (!first || (!first.annotation && first.value?.is('none'))) table.set(lastName(binding.name), binding);
  }
  attributeTables(file).set(owner, table);
  return table;
}

export function typeOfBinding(file: PythonFile, { annotation, value, kind }: Binding, depth = 0): string {
  const [declared] = readAnnotation(file, annotation).types;
  if (declared) return declared;
  return value && kind !== 'part' ? typeOf(file, value, depth + 1) : '';
}

function typeOfCall(file: PythonFile, call: Node, depth: number): string {
  const name = calledName(call);
  const provider = name === 'Depends' ? argument(call, 'dependency', 0) : undefined;
  if (provider) return file.qualify(provider);
  const sessionClass = name === 'sessionmaker' ? argument(call, 'class_') : undefined;
  if (sessionClass) return file.qualify(sessionClass);
  const owner = receiver(call);
  // A cursor or a connection blocks, or does not, like the thing that made it.
  const maker = /^(cursor|connect|begin)$/.test(name) ? typeOf(file, owner, depth + 1) : '';
  if (maker.includes('.')) return maker;
  return calleeOf(file, call, depth + 1);
}

function typeOfName(file: PythonFile, name: Node, depth: number): string {
  if (name.text === 'self' || name.text === 'cls') {
    const owner = file.scopeOf(name).owner;
    return owner ? file.qualify(owner.node, owner.name) : '';
  }
  const binding = file.lookUp(name).find(({ value, annotation }) => annotation || !value?.is('none'));
  return binding && !binding.imported ? typeOfBinding(file, binding, depth) : file.qualify(name);
}

/**
 * The qualified name of an expression's class, or of what made it: a factory, an alias or an imported value.
 * The `isA` question follows such a name on to the class. Empty if nothing is known.
 */
export function typeOf(file: PythonFile, expression: Node | undefined, depth = 0): string {
  if (!expression || depth > MOST_DEPTH) return '';
  const node = unwrap(expression);
  if (node.is('call')) return typeOfCall(file, node, depth);
  if (node.is('identifier')) return typeOfName(file, node, depth);
  if (node.is('boolean_operator')) return typeOf(file, node.children[1], depth + 1);
  if (!node.is('attribute')) return '';
  const owner = node.field('object')?.text === 'self' ? file.scopeOf(node).owner : undefined;
  const attribute = owner && attributesOf(file, owner).get(lastName(node.text));
  return attribute ? typeOfBinding(file, attribute, depth) : file.qualify(node);
}

/** The qualified name of what is called. A method is named through the type of its object. */
export function calleeOf(file: PythonFile, call: Node, depth = 0): string {
  const direct = file.callee(call);
  const owner = receiver(call);
  if (!owner) return direct || typeOf(file, call.field('function'), depth + 1);
  const type = typeOf(file, owner, depth + 1);
  return type ? `${type}.${calledName(call)}` : direct;
}
