import { contains, type Node } from '../../../core/syntax/tree.ts';
import { replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { handlerOf } from '../semantic/exceptions.ts';
import { argument } from '../semantic/expressions.ts';
import { routeByHandler } from '../semantic/fastapi.ts';
import type { PythonFile } from '../semantic/file.ts';
import { type Origin, originsOf } from '../semantic/flow.ts';

/** Exceptions whose text is written for developers. An application's own errors are often meant for its users. */
const UNEXPECTED =
  /^(Exception|BaseException|OSError|IOError|(SQLAlchemy|Database|DBAPI|Integrity|Operational|Programming|PyMongo|Postgres)Error)$/;
/** What goes wrong in parsing the client's own input is the client's to know. */
const ONLY_PARSES = /^(\w+(: \S+)? = )?(await )?([A-Z]\w+\(\*\*|[\w.]*(validat|loads|safe_load|json|parse)\w*\()/;
/** A handler that answers so expects what it catches to be about the request. */
const BLAMES_CLIENT = /\b(400|422)\b|BAD_REQUEST|UNPROCESSABLE/;
const RESPONSES = ['HTTPException', 'JSONResponse', 'ORJSONResponse', 'PlainTextResponse', 'HTMLResponse', 'Response'];

function isUnexpected(file: PythonFile, { node, binding }: Origin): boolean {
  if (!binding) return /^traceback\.format_/.test(file.callee(node));
  if (/^\.(detail|status_code|code|__class__)\b/.test(file.text.slice(node.end, node.end + 12))) return false;
  const clause = binding.node.parent;
  if (clause?.is('except_clause')) {
    // Under a test of its class or its message, the exception is an expected one.
    const test = node.closest('if_statement', 'conditional_expression', 'except_clause');
    const condition = test?.children[test.is('conditional_expression') ? 1 : 0];
    const isNarrowed =
      test !== clause && new RegExp(`(isinstance|in str)\\(${binding.name}\\b`).test(condition?.text ?? '');
    const tried = clause.parent?.field('body');
    const onlyParses =
      tried?.children.length === 1 && ONLY_PARSES.test(tried.text) && !/\b500\b|_500_/.test(clause.text);
    return (
      contains(clause, node) &&
      !isNarrowed &&
      !onlyParses &&
      handlerOf(clause).caught.some((name) => UNEXPECTED.test(name))
    );
  }
  const scope = file.enclosing(binding.node);
  return (
    scope.parameters[1] === binding &&
    scope.decorators.some(({ text }) => /exception_handler\((Exception|500)\)/.test(text))
  );
}

function* sentValues(file: PythonFile): Generator<Node> {
  for (const call of file.callsNamed(...RESPONSES)) {
    const value = argument(call, 'detail') ?? argument(call, 'content', /Exception/.test(file.callee(call)) ? 1 : 0);
    if (value && /^(fastapi|starlette)\./.test(file.callee(call))) yield value;
  }
  for (const handler of routeByHandler(file).keys()) {
    if (handler.body.text.includes('except'))
      yield* handler.own('return_statement').flatMap(({ children }) => children);
  }
}

export const exceptionTextLeaked: Rule = {
  name: 'exception-text-leaked',
  *check(file) {
    for (const value of sentValues(file)) {
      if (!originsOf(file, value).some((origin) => isUnexpected(file, origin))) continue;
      const message = value.is('dictionary') ? '{"detail": "Internal server error"}' : '"Internal server error"';
      yield {
        at: value,
        severity: !file.isPasted && BLAMES_CLIENT.test(value.closest('call')?.text ?? '') ? 'nice-to-have' : undefined,
        issue: 'The text of an unexpected exception is sent to the client, and can reveal SQL, paths or credentials.',
        rewrite: replace(value, message, 'Send a fixed message, and log the exception'),
      };
    }
  },
};
