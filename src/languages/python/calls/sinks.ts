import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { allArguments, argument, calledName } from '../semantic/expressions.ts';
import { handlersOf, uncheckedInput } from '../semantic/fastapi.ts';
import { type PythonFile, perPythonFile } from '../semantic/file.ts';
import { type Origin, originsOf } from '../semantic/flow.ts';
import { isChecked } from '../semantic/guards.ts';
import { choosesHost } from '../semantic/http.ts';
import type { Scope } from '../semantic/scope.ts';
import { templateOf } from '../semantic/templates.ts';
import { plainCallee } from './callee.ts';
import type { Sink } from './definition.ts';
import { isLibraryName, type Question } from './questions.ts';

function valuesIn(file: PythonFile, call: Node, kind: Sink['kind']): Node[] {
  const value = argument(call, kind, 0);
  if (!value || kind === 'path') return value ? [value] : [];
  return templateOf(file, value).holes.flatMap((hole) => (choosesHost(hole) ? hole.value : []));
}

/** The parameters that a call makes a file path or a host of, without a test on the way. */
export function sinksAt(file: PythonFile, scope: Scope, call: Node, callee: string): Sink[] {
  const { sinks } = vocabulary().python;
  const kind = (['path', 'url'] as const).find((candidate) => sinks[candidate].test(callee));
  if (!kind) return [];
  const parameters = scope.parameters.filter(({ name }) => name !== 'self' && name !== 'cls');
  return valuesIn(file, call, kind)
    .flatMap((value) => originsOf(file, value))
    .flatMap((origin) => {
      const position = origin.binding ? parameters.indexOf(origin.binding) : -1;
      return position < 0 || isChecked(file, origin, call)
        ? []
        : { kind, position, keyword: origin.node.text, call: calledName(call) };
    });
}

interface Handed {
  call: Node;
  origin: Origin;
  question(kind: Sink['kind']): Question;
}

/** What the client sent and a handler gives, unchecked, to another function of the project. */
export const inputsHandedOn = perPythonFile((file): Handed[] =>
  [...handlersOf(file)].flatMap(({ calls }) =>
    calls.flatMap((call) => {
      const reference = plainCallee(file, call);
      return (isLibraryName(reference) ? [] : allArguments(call)).flatMap((given, position) => {
        const keyword = given.is('keyword_argument') ? given.field('name')?.text : undefined;
        const origin = uncheckedInput(file, given, call);
        return origin
          ? {
              call,
              origin,
              question: (kind): Question => ({ ask: 'sinks', reference, kind, argument: keyword ?? position }),
            }
          : [];
      });
    }),
  ),
);
