import type { Node } from '../../../core/syntax/tree.ts';
import { quote, replace } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { allArguments, argument, calledName, lastName, positional, receiver, unwrap } from '../semantic/expressions.ts';
import type { PythonFile } from '../semantic/file.ts';
import { calleeOf, typeOf } from '../semantic/types.ts';

const SCHEDULERS = ['add_task', 'BackgroundTask', 'run_in_threadpool', 'to_thread', 'run_in_executor', 'Thread'];
const MAKES_FUNCTION =
  /partial|^_?(make|wrap|bind)|^_?(build|create|get)_\w*(task|job|callback|handler|func|fn)$|factory|wrapper|getattr|^cast$|sync_to_async/;

/** An unknown method may well make a function, unless its name says that it does the work. */
const DOES_WORK =
  /^_?(send|notify|write|log|record|process|run|update|delete|remove|save|publish|sync|refresh|clean|generate|deliver|track|index|export|upload|purge|invalidate)/;

/** The argument that should be a function. */
function taskOf(file: PythonFile, call: Node): Node | undefined {
  const name = lastName(file.callee(call)) || calledName(call);
  if (name === 'Thread') return argument(call, 'target');
  if (name === 'run_in_executor') return positional(call)[1];
  const owner = receiver(call);
  const isFastApi =
    name !== 'add_task' || /background|^(bg_?)?tasks$|^bg$/i.test(typeOf(file, owner) || (owner?.text ?? ''));
  return isFastApi ? argument(call, 'func', 0) : undefined;
}

export const backgroundTaskCalled: Rule = {
  name: 'background-task-called',
  *check(file) {
    for (const call of file.callsNamed(...SCHEDULERS)) {
      const given = taskOf(file, call);
      const task = given && unwrap(given);
      if (!given || !task?.is('call')) continue;
      const parts = [task.field('function'), ...allArguments(task)].map((part) => part?.text).join(', ');
      const takesArguments = !given.parent?.is('keyword_argument') && calledName(call) !== 'run_in_executor';
      const name = calledName(task);
      const guess = receiver(task) ? DOES_WORK.test(name) : /^[a-z_]/.test(name) && !MAKES_FUNCTION.test(name);
      yield {
        at: task,
        issue: `${quote(task.field('function'))} is called here and now, so \`${calledName(call)}\` gets its result and not the function.`,
        rewrite: replace(given, takesArguments ? parts : `lambda: ${task.text}`, 'Pass the function and its arguments'),
        when: { ask: 'givesNoCallable', reference: calleeOf(file, task), guess },
      };
    }
  },
};
