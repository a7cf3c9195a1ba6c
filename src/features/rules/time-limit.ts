import { createContext, Script } from 'node:vm';
import { lazy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';

const LONGEST_MATCH_MS = 2000;

// Only a script's timeout can interrupt a regular expression. The script is this one call, never a team's text.
const sandbox = lazy(() => ({ callWork: new Script('work()'), context: createContext({}) }));

/** Runs a rule's regular expression on `subject`, and gives up quickly on one that runs away. */
export function withinTime<Result>(rule: string, subject: string, work: () => Result): Result {
  const { callWork, context } = sandbox();
  context.work = work;
  try {
    return callWork.runInContext(context, { timeout: LONGEST_MATCH_MS });
  } catch (error) {
    if (!String(error).includes('timed out')) throw error;
    throw new BylawError(
      'invalid_file',
      `rule ${rule}: its regular expression ran for over the limit of ${LONGEST_MATCH_MS / 1000} s on ${subject}.`,
      ['Remove nested repeats such as (a+)+ and a leading .*, or leave the file out with "except".'],
      { runaway: rule },
    );
  }
}
