import type { Binding } from './bindings.ts';
import { lastName } from './expressions.ts';
import { type PythonFile, perPythonFile } from './file.ts';
import type { Scope } from './scope.ts';

/** The attributes that a class declares in its body. */
export function fieldsOf(model: Scope): Binding[] {
  return [...model.bindings.values()].flatMap((bindings) => bindings.filter(({ kind }) => kind === 'assignment'));
}

/** The qualified name of a decorator, whether or not it is called. */
export function decoratorNames(file: PythonFile, scope: Scope): string[] {
  return scope.decorators.map((decorator) => file.callee(decorator) || file.qualify(decorator));
}

export function hasDecorator(file: PythonFile, scope: Scope, name: RegExp): boolean {
  return decoratorNames(file, scope).some((qualified) => name.test(lastName(qualified)));
}

export function isGenerator(scope: Scope): boolean {
  return scope.node.text.includes('yield') && scope.own('yield').length > 0;
}

export const isMigration = perPythonFile(({ text }) => /\balembic\b|migrations\.Migration\b/.test(text));

/** The class of this file that a qualified type names. */
export function classNamed(file: PythonFile, type: string | undefined): Scope | undefined {
  const [binding] = file.module.bindings.get(lastName(type)) ?? [];
  return binding?.kind === 'definition' ? file.enclosing(binding.node) : undefined;
}
