import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { isA } from '../calls/questions.ts';
import { quote } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import { mentionsOf } from '../semantic/control.ts';
import { calledName, userOf } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';

const KEEPS_IT = [
  'return_statement',
  'yield',
  'assignment',
  'with_item',
  'as_pattern',
  'pair',
  'tuple',
  'expression_list',
  'list',
];

/** Whoever is given it to keep, or gets it back, may be the one to close it. */
function escapes(mention: Node): boolean {
  const user = userOf(mention);
  const receiving = user?.is('attribute') ? undefined : user?.closest('call');
  return (
    user?.is(...KEEPS_IT) === true || (receiving !== undefined && /^[A-Z]|task|partial/.test(calledName(receiving)))
  );
}

function* leaksIn(file: PythonFile, scope: Scope): Generator<Hit> {
  for (const name of scope.assigned.keys()) {
    const [binding] = (/^(\w*(session|conn|connection)|db)$/.test(name) && scope.named(name)) || [];
    const call = binding?.node.is('assignment') ? binding.value : undefined;
    const reference = call ? file.callee(call) : '';
    if (!call || !reference || /close|\b(global|nonlocal|get_bind)\b|\bbind=\S*conn/.test(scope.body.text)) continue;
    if (mentionsOf(scope.body, name).some((mention) => mention.start > call.end && escapes(mention))) continue;
    yield {
      at: call,
      issue: `${quote(name)} is opened here and never closed, so \`${scope.name}\` holds its connection until it is collected.`,
      when: isA(reference, vocabulary().python.connections),
    };
  }
}

export const unclosedConnection: Rule = {
  name: 'unclosed-connection',
  check: (file) =>
    (file.isParsed() || file.mayHold(/(session|conn|connection|db)(:[^=\n]+)? ?= ?\S*\(/) ? file.scopes : []).flatMap(
      (scope) => (scope.isFunction ? [...leaksIn(file, scope)] : []),
    ),
};
