import { isEqual } from 'es-toolkit';
import { valueAt } from '../../core/documents/document.ts';
import { type ErrorReport, reportError, throwIfCancelled } from '../../core/errors.ts';
import type { Call } from '../call.ts';
import { callTool } from '../pipeline/call-tool.ts';
import { follow, replaceCitations } from './citations.ts';
import type { Step } from './step.ts';

export const STEP_STATUSES = ['planned', 'done', 'failed', 'skipped'] as const;

export interface StepOutcome extends Step {
  status: (typeof STEP_STATUSES)[number];
  result?: Record<string, unknown>;
  error?: Omit<ErrorReport, 'details'>;
}

/** Runs the steps in order, and stops at the first that fails. */
export async function runChain(steps: readonly Step[], call: Call): Promise<StepOutcome[]> {
  const results = new Map<string, unknown>();
  const outcomes: StepOutcome[] = [];
  for (const step of steps) {
    throwIfCancelled(call.signal);
    if (results.size < outcomes.length) {
      outcomes.push({ ...step, status: 'skipped' });
      continue;
    }
    try {
      const args = replaceCitations(step.arguments, (citation) => follow(results.get(citation.step), citation));
      // No paths would mean the whole project.
      if (typeof step.arguments.paths === 'string' && isEqual(valueAt(args, ['paths']), [])) {
        call.warn(`Step "${step.id}" has no files to work on, since ${step.arguments.paths} is empty.`);
        outcomes.push({ ...step, status: 'skipped' });
        continue;
      }
      // A later step must never be handed a shortened value. The chain's own result is fitted to the budget.
      const result = await callTool(step.tool, args, { ...call, budget: Infinity, progress: undefined });
      results.set(step.id, result);
      outcomes.push({ ...step, status: 'done', result });
    } catch (error) {
      outcomes.push({ ...step, status: 'failed', error: reportError(error) });
    }
    call.progress?.(outcomes.length, steps.length);
  }
  return outcomes;
}
