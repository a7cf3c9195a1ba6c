import { addArgument, quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { argument, hasSplat } from '../semantic/expressions.ts';
import { httpCalls } from '../semantic/http.ts';

/** Ruff sees the functions of `requests`, but not a session's methods or `urlopen`. */
export const requestWithoutTimeout: Rule = {
  name: 'request-without-timeout',
  *check(file) {
    // An adapter, or the socket module, can set a timeout for every request.
    if (/setdefaulttimeout|Timeout\w*Adapter/.test(file.text)) return;
    for (const { call, callee } of httpCalls(file)) {
      const isUrlopen = callee === 'urllib.request.urlopen';
      if (!isUrlopen && !/^requests\.(sessions\.)?[Ss]ession\./.test(callee)) continue;
      if (hasSplat(call) || argument(call, 'timeout', isUrlopen ? 2 : undefined)) continue;
      yield {
        at: call,
        issue: `${quote(call.field('function'))} has no timeout, so a stalled server blocks it forever.`,
        rewrite: { description: 'Add a timeout', edits: [addArgument(call, 'timeout=10')] },
      };
    }
  },
};
