import { posix } from 'node:path';
import type { ParsedFile } from '../../language.ts';
import { PythonFile, perPythonFile } from '../semantic/file.ts';
import { type Definition, descend, type Resolve } from './definition.ts';
import { describe } from './describe.ts';
import { type Definitions, LOCAL } from './facts.ts';
import { type Answer, answer, isLibraryName, type Question } from './questions.ts';

const described = perPythonFile(() => new Map<string, Definition>());

function definitionNamed(file: PythonFile, name: string): Definition | undefined {
  const binding = file.nested.get(name) ?? file.module.bindings.get(name)?.at(-1);
  if (!binding) return undefined;
  const definition = described(file).get(name) ?? describe(file, binding);
  described(file).set(name, definition);
  return definition;
}

/** Answers from this file alone. `isOpen` says that another file of the project could change the answer. */
export function answerLocally(file: PythonFile, question: Question | undefined): { result: Answer; isOpen: boolean } {
  if (!question) return { result: true, isOpen: false };
  let isOpen = false;
  const resolve: Resolve = (reference) => {
    if (!reference.startsWith(LOCAL)) {
      isOpen ||= !isLibraryName(reference);
      return undefined;
    }
    const [name = '', ...path] = reference.slice(LOCAL.length).split('.');
    const definition = definitionNamed(file, name);
    return definition && descend({ definition, resolve }, path);
  };
  return { result: answer(question, resolve), isOpen };
}

export function definitionsOf(file: PythonFile): Definitions {
  const isPackage = posix.basename(file.path) === '__init__.py';
  const definitions: Definitions = [];
  for (const names of [file.module.bindings, file.nested]) {
    for (const name of names.keys()) {
      const definition = definitionNamed(file, name);
      const [type] = definition?.types ?? [];
      const isEmpty = definition?.kind === 'value' && type === undefined;
      const isLibrary = definition?.kind === 'import' && !isPackage && isLibraryName(type ?? '');
      if (definition && !isEmpty && !isLibrary) definitions.push([name, definition]);
    }
  }
  return definitions;
}

export function describeModule(parsed: ParsedFile): Definitions {
  return definitionsOf(new PythonFile(parsed));
}
