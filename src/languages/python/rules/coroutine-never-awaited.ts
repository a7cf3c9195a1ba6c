import type { Node } from '../../../core/syntax/tree.ts';
import { vocabulary } from '../../flow/vocabulary.ts';
import { isLibraryName } from '../calls/questions.ts';
import { quote, replace } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { isDjangoCoroutine } from '../semantic/django.ts';
import { calledName, receiver, userOf } from '../semantic/expressions.ts';
import { handlersOf, handlesRequests } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';
import { calleeOf } from '../semantic/types.ts';

/** The methods of strings, collections and loggers, and builtins, which make up most calls. */
const EVERYDAY =
  /^(append|extend|items|keys|values|strip|lower|split|join|startswith|format|debug|info|warning|error|exception|isinstance|len|str|int|list|dict|getattr|hasattr|model_\w+)$/;
const PASSES_ON = /(await |(iscoroutine|isawaitable|append|gather|task|future|wait_for)\()$/;
/** A test that expects the call to fail, or to warn that it was never awaited. */
const EXPECTS_TROUBLE = /raises|warn/i;
const LOOKAHEAD = 2000;

/** Whether the next use of a variable treats it as the result, where a coroutine would be awaited or passed on. */
function isUsedAsResult(file: PythonFile, assignment: Node): boolean {
  const name = assignment.children[0]?.text ?? '';
  if (!/^\w+$/.test(name)) return false;
  const rest = file.text.slice(assignment.end, Math.min(file.scopeOf(assignment).end, assignment.end + LOOKAHEAD));
  const uses = rest.split(new RegExp(`(?<![\\w.])${name}\\b(?!=)`));
  const isPassedOn = uses.slice(0, -1).some((before) => PASSES_ON.test(before.slice(-16)));
  const isRead = (after: string, index: number): boolean =>
    /^(\[|\.(?!close|send|throw|cr_|__)\w)/.test(after) ||
    (/^( is None)?:/.test(after) && / (if|not|in) $/.test(uses[index]?.slice(-5) ?? ''));
  // An argument that is named for data is no place for a coroutine.
  const isGivenAsData =
    uses.length === 2 && /[(,\s](?!\w*(coro|task|fut|aw|main|func|call|target))\w+=$/.test(uses[0]?.slice(-40) ?? '');
  return !isPassedOn && (uses.slice(1).some(isRead) || (isGivenAsData && !/coro|task|fut|await/.test(name)));
}

function isMisused(file: PythonFile, call: Node, scope: Scope): boolean {
  const user = userOf(call);
  // Code that tests an object's class, or is named as synchronous, may be calling a synchronous twin.
  if (!user || call.closest('if_statement')?.text.startsWith(`if isinstance(${receiver(call)?.text},`)) return false;
  if (!scope.isAsync && scope.name.endsWith('_sync') && /^self\.\w+\./.test(call.text)) return false;
  if (EXPECTS_TROUBLE.test(call.closest('with_statement')?.children[0]?.text ?? '')) return false;
  if (user.is('expression_statement', 'if_statement', 'elif_clause', 'while_statement', 'not_operator')) return true;
  if (user.is('attribute')) return !/\.(close|send|__await__)$/.test(user.text);
  if (!scope.isAsync) return false;
  if (user.is('return_statement')) return !/Awaitable|Coroutine/.test(scope.node.field('return_type')?.text ?? '');
  return user.is('subscript', 'comparison_operator') || (user.is('assignment') && isUsedAsResult(file, user));
}

function addAwait(call: Node): Rewrite {
  const needsParentheses = call.parent?.is('attribute', 'subscript');
  return replace(call, needsParentheses ? `(await ${call.text})` : `await ${call.text}`, 'Await it');
}

/** The cheap tests, which rule out most calls before anything is looked up. */
function mayBeCoroutine(file: PythonFile, call: Node, scope: Scope, coroutines: ReadonlySet<string>): boolean {
  if (/(await |with |[(,] ?)$/.test(file.text.slice(Math.max(call.start - 6, 0), call.start))) return false;
  if (/^(database_)?sync_to_async\(/.test(call.text)) return true;
  const name = calledName(call);
  if (!/^[a-z_]/.test(name) || EVERYDAY.test(name)) return coroutines.has(name);
  return scope.isAsync || coroutines.has(name) || handlersOf(file).has(scope);
}

function scopesToSearch(file: PythonFile): Scope[] {
  return file.mayBeAsync || handlesRequests(file) ? file.scopes : [];
}

export const coroutineNeverAwaited: Rule = {
  name: 'coroutine-never-awaited',
  *check(file) {
    const coroutines = new Set(Array.from(file.text.matchAll(/async def (\w+)/g), ([, name = '']) => name));
    for (const scope of scopesToSearch(file)) {
      for (const call of scope.calls.filter((candidate) => mayBeCoroutine(file, candidate, scope, coroutines))) {
        const reference = calleeOf(file, call);
        const isKnown = vocabulary().python.coroutines.test(reference) || isDjangoCoroutine(call);
        if ((!isKnown && isLibraryName(reference)) || !isMisused(file, call, scope)) continue;
        yield {
          at: call,
          issue: `${quote(call.field('function'))} is a coroutine function, and does nothing unless it is awaited.`,
          rewrite: scope.isAsync ? addAwait(call) : undefined,
          when: isKnown ? undefined : { ask: 'isCoroutineFunction', reference },
        };
      }
    }
  },
};
