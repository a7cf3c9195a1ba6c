import type { Node } from '../../../core/syntax/tree.ts';
import { addArgument, quote } from '../rewrites.ts';
import type { Rule } from '../rule.ts';
import { allArguments, calledName } from '../semantic/expressions.ts';

const LABELS_AS_UTC =
  /^\.(strftime\(\s*["'][^"']*(GMT|UTC|[S}f]Z|\+00:?00)["']|isoformat\([^()]*\) \+ ["']Z|replace\(tzinfo=[\w.]*(utc|UTC)\))/;
/** These read a time without a zone as UTC. */
const READS_AS_UTC = /^(freeze_time|timegm)$/;

function isTakenForUtc(time: Node, following: string): boolean {
  const user = time.parent?.is('argument_list') ? time.parent.parent : undefined;
  return LABELS_AS_UTC.test(following) || (user !== undefined && READS_AS_UTC.test(calledName(user)));
}

export const localTimeAsUtc: Rule = {
  name: 'local-time-as-utc',
  *check(file) {
    for (const call of file.callsTo('datetime.datetime.now', 'datetime.datetime.fromtimestamp')) {
      const hasZone = allArguments(call).length > (calledName(call) === 'now' ? 0 : 1);
      if (hasZone || !isTakenForUtc(call, file.text.slice(call.end, call.end + 120))) continue;
      yield {
        at: call,
        issue: `${quote(call)} is a naive local time that is then taken for UTC, so it is off by the machine's timezone.`,
        rewrite: {
          description: 'Ask for UTC',
          edits: [addArgument(call, 'timezone.utc')],
          imports: ['from datetime import timezone'],
        },
      };
    }
  },
};
