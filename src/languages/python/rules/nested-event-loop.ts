import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { positional } from '../semantic/expressions.ts';

export const nestedEventLoop: Rule = {
  name: 'nested-event-loop',
  *check(file) {
    if (!file.mayBeAsync) return;
    if (file.text.includes('nest_asyncio')) return;
    for (const call of [...file.callsTo('asyncio.run'), ...file.callsNamed('run_until_complete')]) {
      const [coroutine] = positional(call);
      if (!coroutine || !file.scopeOf(call).isAsync) continue;
      yield {
        at: call,
        issue: `${quote(call.field('function'))} raises RuntimeError here, because a loop is already running.`,
        rewrite: replace(call, `await ${coroutine.text}`, 'Await the coroutine'),
      };
    }
  },
};
