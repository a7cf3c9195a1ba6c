import type { Rule } from '../rule.ts';
import { receiver } from '../semantic/expressions.ts';
import { typeOf } from '../semantic/types.ts';

/** Ruff sees `asyncio.create_task` and a variable named `loop`, but not a loop that is fetched in place. */
export const danglingTask: Rule = {
  name: 'dangling-task',
  needs: [/get_(running|event)_loop\(/, /create_task\(/],
  *check(file) {
    for (const call of file.callsNamed('create_task')) {
      if (!call.parent?.is('expression_statement') || !/^asyncio\.get_\w+_loop$/.test(typeOf(file, receiver(call))))
        continue;
      yield { at: call, issue: 'Nothing keeps this task, so it can be collected before it ends.' };
    }
  },
};
