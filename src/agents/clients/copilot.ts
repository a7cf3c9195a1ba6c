import type { Adapter } from '../event.ts';
import { asJson, EVENT_NAMES, isBeforeTool, paragraphs } from './replies.ts';

/**
 * Copilot's CLI and cloud agent deny a tool on any exit code but 0. They read a decision at the top, and VS Code reads
 * it in `hookSpecificOutput`. Both run the same file and send much the same events, so it stands in both places.
 */
export const copilot: Adapter = {
  canAsk: true,
  briefsOn: 'written',
  reply({ objection, question, context, notice }, kind) {
    const reason = objection ?? question;
    const additionalContext = paragraphs(objection, context);
    // A line of progress is the CLI's only way to the person.
    if (!reason && !context) return asJson(notice ? { type: 'progress', message: notice, systemMessage: notice } : {});
    const fields =
      (kind === 'stop' && { decision: 'block', reason }) ||
      (isBeforeTool(kind)
        ? { permissionDecision: objection ? 'deny' : 'ask', permissionDecisionReason: reason }
        : { additionalContext });
    return asJson({
      ...fields,
      systemMessage: notice,
      hookSpecificOutput: { hookEventName: EVENT_NAMES[kind], ...fields },
    });
  },
};
