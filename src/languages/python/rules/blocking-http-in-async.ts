import { inThread, quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { calledName, userOf } from '../semantic/expressions.ts';
import { httpCalls } from '../semantic/http.ts';

const BLOCKS = /^(requests|urllib3?|httpx(?!\.Async))\./;

/** Ruff sees the libraries' functions, but not a session or client kept in a variable or on `self`. */
export const blockingHttpInAsync: Rule = {
  name: 'blocking-http-in-async',
  *check(file) {
    if (!file.mayBeAsync) return;
    for (const { call, callee } of httpCalls(file)) {
      if (!BLOCKS.test(callee) || !file.scopeOf(call).isAsync || userOf(call)?.is('await')) continue;
      const issue = `${quote(call.field('function'))} blocks the event loop until the server answers.`;
      yield { at: call, issue, rewrite: calledName(call) === 'stream' ? undefined : inThread(call) };
    }
  },
};
