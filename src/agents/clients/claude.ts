import type { Adapter } from '../event.ts';
import { asJson, EVENT_NAMES, onStderr } from './replies.ts';

/** Stderr goes to the agent on exit code 2, and to the person on 1. An explicit "allow" would skip the person's prompt. */
export const claude: Adapter = {
  canAsk: true,
  briefsOn: 'write',
  reply({ objection, question, context, notice }, kind) {
    if (objection) return onStderr(2, objection, notice);
    if (!question && !context) return notice ? onStderr(1, notice) : asJson({});
    return asJson({
      systemMessage: notice,
      hookSpecificOutput: {
        hookEventName: EVENT_NAMES[kind],
        ...(question && { permissionDecision: 'ask', permissionDecisionReason: question }),
        additionalContext: context,
      },
    });
  },
};
