import { plainCallee } from '../calls/callee.ts';
import { isLibraryName } from '../calls/questions.ts';
import { inThread } from '../rewrites.ts';
import type { Rule } from '../rule.ts';

/** Nothing else is on the loop yet while these run. */
const STARTS_UP = /^_?(a?main$|init|setup)|lifespan|start_?up|shutdown/;

export const blockingHelperInAsync: Rule = {
  name: 'blocking-helper-in-async',
  *check(file) {
    for (const scope of file.mayBeAsync ? file.scopes : []) {
      if (!scope.isAsync || STARTS_UP.test(scope.name)) continue;
      const seen = new Set<string>();
      for (const call of scope.calls) {
        const reference = file.text.endsWith('await ', call.start) ? '' : plainCallee(file, call);
        if (isLibraryName(reference) || seen.has(reference) || file.scopeOf(call) !== scope) continue;
        seen.add(reference);
        const hit = {
          at: call,
          issue: `\`async def ${scope.name}\` makes a synchronous call that blocks the event loop: {}.`,
          rewrite: inThread(call),
        };
        yield { ...hit, when: { ask: 'alwaysBlocks', reference } };
        // A branch that blocks is often the rare one: a cache miss, a first start or a retry.
        yield { ...hit, severity: 'nice-to-have', when: { ask: 'blocks', reference } };
      }
    }
  },
};
