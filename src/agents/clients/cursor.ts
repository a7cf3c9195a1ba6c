import type { Adapter } from '../event.ts';
import { asJson, isBeforeTool, onStderr, paragraphs } from './replies.ts';

/** It accepts "ask" but does not enforce it, and its CLI gives the model the `user_message` of a denial. */
export const cursor: Adapter = {
  canAsk: false,
  briefsOn: 'written',
  reply({ objection, context, notice }, kind) {
    if (!objection && !context && notice) return onStderr(1, notice);
    const text = paragraphs(objection, context, notice);
    if (kind === 'stop') return asJson({ followup_message: text });
    if (!isBeforeTool(kind)) return asJson({ additional_context: text });
    return asJson(
      objection ? { permission: 'deny', agent_message: text, user_message: text } : { permission: 'allow' },
    );
  },
};
