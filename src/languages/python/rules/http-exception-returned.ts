import type { Node } from '../../../core/syntax/tree.ts';
import { isA } from '../calls/questions.ts';
import { insert, replace } from '../rewrites.ts';
import type { Rewrite, Rule } from '../rule.ts';
import { calledName } from '../semantic/expressions.ts';
import { handlersOf, handlesRequests } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import type { Scope } from '../semantic/scope.ts';

const HTTP_EXCEPTION = /^(fastapi|starlette)\.(exceptions\.)?HTTPException$/;

/** A helper that only makes the exception, for its caller to raise, is fine. */
function mustRaise(file: PythonFile, scope: Scope): boolean {
  if (handlersOf(file).has(scope)) return true;
  const declared = scope.node.field('return_type')?.text;
  return declared !== undefined && !/Exception|Error|Any|object/.test(declared);
}

function mayMakeException(file: PythonFile, made: Node): boolean {
  if (!made.is('call')) return false;
  const name = calledName(made);
  return (
    /Exception|Error|not_?found|forbidden|unauthorized/i.test(name) ||
    file.definitionOf(made.field('function')) !== undefined
  );
}

function raiseInstead({ start, children }: Node): Rewrite | undefined {
  if (children[0]?.is('conditional_expression')) return undefined;
  return replace({ start, end: start + 'return'.length }, 'raise', 'Raise it');
}

export const httpExceptionReturned: Rule = {
  name: 'http-exception-returned',
  *check(file) {
    // Outside a web application, a function may well return an exception.
    if (!file.text.includes('HTTPException') && !handlesRequests(file)) return;
    for (const scope of file.scopes.filter((candidate) => candidate.isFunction && mustRaise(file, candidate))) {
      for (const statement of scope.own('return_statement')) {
        const [value] = statement.children;
        const branches = value?.is('conditional_expression') ? value.children : statement.children;
        const made = branches.map((branch) => file.valueOf(branch)).find((branch) => mayMakeException(file, branch));
        if (!made) continue;
        yield {
          at: statement,
          issue: 'The `HTTPException` is returned, not raised, so the client never gets its status.',
          rewrite: raiseInstead(statement),
          when: isA(file.callee(made), HTTP_EXCEPTION),
        };
      }
    }
    for (const call of file.callsNamed('HTTPException').filter(({ parent }) => parent?.is('expression_statement'))) {
      const rewrite = { description: 'Raise it', edits: [insert(call.start, 'raise ')] };
      yield { at: call, issue: 'The `HTTPException` is created but never raised, so the request goes on.', rewrite };
    }
  },
};
