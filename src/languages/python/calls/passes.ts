import type { Node } from '../../../core/syntax/tree.ts';
import { allArguments } from '../semantic/expressions.ts';
import { handlersOf, uncheckedInput } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { type Origin, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';
import type { Scope } from '../semantic/scope.ts';
import { plainCallee } from './callee.ts';
import type { Definition } from './definition.ts';
import { isLibraryName, type Question } from './questions.ts';

const LONGEST_BUILDER = 600;
const BUILDS_TEXT = /\bf["']|\b(join|joinpath|format|Path)\(| [+/%] /;
/** A helper that refuses or rewrites some input may be a sanitiser. */
const MAY_CLEAN = /\b(raise|assert)\b|\.(replace|split|[lr]?strip)\(/;

/** The parameters of a short helper that end up in the text or the path that it builds. */
export function passedOn(file: PythonFile, scope: Scope): Definition['passes'] {
  const { text } = scope.body;
  if (text.length > LONGEST_BUILDER || !text.includes('return ') || !BUILDS_TEXT.test(text) || MAY_CLEAN.test(text))
    return undefined;
  const parameters = scope.parameters.filter(({ name }) => name !== 'self' && name !== 'cls');
  const results = parameters.length > 0 ? scope.own('return_statement').flatMap(({ children }) => children) : [];
  const passes = results.flatMap((result) =>
    originsOf(file, result).flatMap((origin) => {
      const position = origin.binding ? parameters.indexOf(origin.binding) : -1;
      return position < 0 || isChecked(file, origin, result) ? [] : [position, origin.node.text];
    }),
  );
  return passes.length > 0 ? [...new Set(passes)] : undefined;
}

/** What the client sent, and gives to a function of the project whose result is part of this expression. */
export function inputsThroughHelpers(
  file: PythonFile,
  expression: Node,
  use: Node,
): { origin: Origin; when: Question }[] {
  if (!handlersOf(file).has(file.scopeOf(use))) return [];
  return originsOf(file, expression).flatMap((result) => {
    const reference = result.node.is('call') ? plainCallee(file, result.node) : '';
    if (isLibraryName(reference) || isChecked(file, result, use)) return [];
    return allArguments(result.node).flatMap((given, position) => {
      const keyword = given.is('keyword_argument') ? given.field('name')?.text : undefined;
      const origin = uncheckedInput(file, given, use);
      return origin ? { origin, when: { ask: 'passes' as const, reference, argument: keyword ?? position } } : [];
    });
  });
}
