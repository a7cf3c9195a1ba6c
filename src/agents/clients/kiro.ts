import type { Adapter } from '../event.ts';
import { asJson, isBeforeTool, onStderr, paragraphs, SILENCE } from './replies.ts';

/** Stdout is the agent's context. Any exit code but 0 may block a tool, so before one the agent carries the notice. */
export const kiro: Adapter = {
  canAsk: false,
  briefsOn: 'written',
  reply({ objection, context, notice }, kind) {
    if (objection && isBeforeTool(kind)) return onStderr(2, objection, notice);
    if (objection && kind === 'stop') return asJson({ decision: 'block', reason: paragraphs(objection, notice) });
    if (notice && kind === 'stop') return onStderr(1, notice);
    const text = paragraphs(objection, context, notice && `Tell the person: ${notice}`);
    return text ? { stdout: `${text}\n`, stderr: notice ? `${notice}\n` : '', exitCode: 0 } : SILENCE;
  },
};
