import type { Adapter } from '../event.ts';
import { asJson, paragraphs } from './replies.ts';

/** A denial after a tool would replace the tool's result, so findings go as context. Its "ask" is undocumented. */
export const gemini: Adapter = {
  canAsk: false,
  briefsOn: 'written',
  reply({ objection, context, notice: systemMessage }, kind) {
    if (objection && kind !== 'written') return asJson({ decision: 'deny', reason: objection, systemMessage });
    const additionalContext = paragraphs(objection, context);
    const hookEventName = kind === 'start' ? 'SessionStart' : 'AfterTool';
    return asJson({ systemMessage, hookSpecificOutput: additionalContext && { hookEventName, additionalContext } });
  },
};
