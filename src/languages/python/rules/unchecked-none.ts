import { countBefore, type Node } from '../../../core/syntax/tree.ts';
import { plainCallee } from '../calls/callee.ts';
import { isLibraryName } from '../calls/questions.ts';
import { quote } from '../rewrites.ts';
import type { Hit, Rule } from '../rule.ts';
import type { Binding } from '../semantic/bindings.ts';
import { mentionsOf } from '../semantic/control.ts';
import { calledName, indexOfName, positional, unwrap } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';

/** The row is often known to exist, so using these at once is a risk more than a mistake. */
const FINDS_OR_NONE = /^(a?first|one_or_none|scalar_one_or_none|find_one)$/;
const REACH = 1500;
const MEMBER_OF_RESULT = /[ \t](\w+)(?::[^=\n]+)? ?= ?[^\n]*\([\s\S]{0,4000}?\b\1[.[]/;

function givesNoneByDesign(call: Node): boolean {
  return call.text.startsWith('next(') && positional(call)[1]?.is('none') === true;
}

/** The next statement that mentions the variable, if no branch comes between and it only takes a member. */
function firstUse(assignment: Node, name: string): Node | undefined {
  const statements = assignment.parent?.parent?.children ?? [];
  const following = statements.slice(countBefore(statements, assignment.end));
  // Any test may be about the same thing in other words, and a handler may expect the failure.
  const use = following.find((next) => !next.is('expression_statement') || indexOfName(next.text, name) >= 0);
  if (
    !use?.is('expression_statement', 'return_statement') ||
    / (if|and|or) /.test(use.text) ||
    use.closest('try_statement')
  )
    return undefined;
  const users = mentionsOf(use, name).map(({ parent }) => parent);
  return users.every((user) => user?.is('attribute', 'subscript') && user.text.startsWith(name)) ? users[0] : undefined;
}

function* hitsAt(file: PythonFile, name: string, assignment: Node, call: Node): Generator<Hit> {
  const isKnown = givesNoneByDesign(call) || FINDS_OR_NONE.test(calledName(call));
  const reference = isKnown ? '' : plainCallee(file, call);
  const at = isKnown || !isLibraryName(reference) ? firstUse(assignment, name) : undefined;
  if (!at) return;
  const issue = `${quote(`${calledName(call)}()`)} can give \`None\`, and ${quote(at)} uses the result without a test.`;
  if (isKnown) return yield { at, issue, severity: givesNoneByDesign(call) ? undefined : 'nice-to-have' };
  yield { at, issue, when: { ask: 'givesNone', reference, how: 'by-falling-off' } };
  yield { at, issue, severity: 'nice-to-have', when: { ask: 'givesNone', reference, how: 'by-return' } };
}

/** The call whose result a variable gets, if the next thing done with the variable is to take a member. */
function callBehind(file: PythonFile, binding: Binding): Node | undefined {
  const { name, node, kind } = binding;
  if (kind !== 'assignment' || name.includes('.') || !node.text.endsWith(')') || !node.is('assignment'))
    return undefined;
  const following = file.text.slice(node.end, node.end + REACH);
  const next = indexOfName(following, name);
  const value = next >= 0 && /[.[]/.test(following[next + name.length] ?? '') ? binding.value : undefined;
  return value && unwrap(value);
}

export const uncheckedNone: Rule = {
  name: 'unchecked-none',
  *check(file) {
    if (!file.isParsed() && !file.mayHold(MEMBER_OF_RESULT)) return;
    for (const scope of file.scopes.filter(({ isFunction }) => isFunction)) {
      for (const binding of [...scope.assigned.values()].flat()) {
        const call = callBehind(file, binding);
        if (call?.is('call')) yield* hitsAt(file, binding.name, binding.node, call);
      }
    }
  },
};
