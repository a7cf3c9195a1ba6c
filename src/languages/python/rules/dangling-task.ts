import type { Rule } from '../rule.ts';
import { receiver } from '../semantic/expressions.ts';

/** Ruff sees `asyncio.create_task` and a variable named `loop`, but not a loop that is fetched in place or kept on `self`. */
export const danglingTask: Rule = {
  name: 'dangling-task',
  *check(file) {
    for (const call of file.callsNamed('create_task')) {
      if (!call.parent?.is('expression_statement') || !/loop(\(\))?$/.test(receiver(call)?.text ?? '')) continue;
      yield { at: call, issue: 'Nothing keeps this task, so it can be collected before it ends.' };
    }
  },
};
