import * as z from 'zod';
import { BylawError } from '../../core/errors.ts';
import { planChain } from '../chains/plan.ts';
import { runChain, STEP_STATUSES } from '../chains/run.ts';
import { stepSchema } from '../chains/step.ts';
import { CHAIN_TOOL, type ChainProblem, validateChain } from '../chains/validate.ts';
import { defineTool } from '../tool.ts';

const MODES = ['plan_only', 'validate_plan', 'plan_and_execute'] as const;
const MOST_STEPS = 50;

const faultSchema = z.object({ type: z.string(), message: z.string(), suggestions: z.array(z.string()) });

function refuse(problems: readonly ChainProblem[]): void {
  const first = problems.find(({ type }) => type === 'permission_denied') ?? problems[0];
  if (first)
    throw new BylawError(first.type, `No step ran. Step "${first.step}": ${first.message}`, first.suggestions, {
      problems,
    });
}

export const toolChainOrchestrator = defineTool({
  name: CHAIN_TOOL,
  title: 'Run several tools in a chain',
  description:
    'Plan a chain of Bylaw tools for a request, or validate and run your own steps. An argument such as "$find.adrs.0.id" takes its value from the result of an earlier step.',
  input: {
    userRequest: z.string().max(2000).optional().describe('What to plan for, when there are no steps.'),
    steps: z.array(stepSchema).max(MOST_STEPS).optional(),
    executionMode: z.enum(MODES).default('plan_only'),
  },
  unlisted: { maxSteps: z.int().min(1).default(MOST_STEPS), availableTools: z.array(z.string()).optional() },
  ignored: ['allowParallel', 'contextHints'],
  output: {
    executionMode: z.enum(MODES),
    valid: z.boolean(),
    problems: z.array(faultSchema.extend({ step: z.string() })),
    notUnderstood: z.array(z.string()).describe('The parts of userRequest that no step does.'),
    completed: z.boolean().describe('Every step ran and succeeded.'),
    steps: z.array(
      z.object({
        ...stepSchema.shape,
        status: z.enum(STEP_STATUSES),
        result: z.record(z.string(), z.unknown()).optional(),
        error: faultSchema.optional(),
      }),
    ),
  },
  effects: ['write'],
  // Each step is judged by itself.
  effectsOf: () => [],
  writeIsOptional: true,
  writesNoFiles: true,
  async run({ userRequest = '', steps: given, executionMode, maxSteps, availableTools }, call) {
    if (!given?.length && !userRequest.trim())
      throw new BylawError('invalid_argument', 'There is nothing to plan or run.', ['Give a userRequest, or steps.']);
    const { steps, notUnderstood } = given?.length
      ? { steps: given, notUnderstood: [] }
      : planChain(userRequest, availableTools, call);
    for (const wish of notUnderstood) call.warn(`"${wish}" was not understood, so no step does it.`);
    if (steps.length > maxSteps) {
      throw new BylawError('limit_exceeded', `The chain has ${steps.length} steps, and maxSteps is ${maxSteps}.`, [
        'Split it, or raise maxSteps.',
      ]);
    }
    const problems = validateChain(steps, call);
    const plan = {
      executionMode,
      valid: steps.length > 0 && problems.length + notUnderstood.length === 0,
      problems,
      notUnderstood,
    };
    const planned = {
      ...plan,
      completed: false,
      steps: steps.map((step) => ({ ...step, status: 'planned' as const })),
    };
    if (executionMode !== 'plan_and_execute' || steps.length === 0) return planned;
    refuse(problems);
    const onlyReading = { ...call, permissions: { ...call.permissions, write: false, execute: false } };
    if (steps !== given && validateChain(steps, onlyReading).length > 0) {
      call.warn('A plan made from words runs only if it just reads. Check these steps, and pass them as steps.');
      return planned;
    }
    const outcomes = await runChain(steps, steps === given ? call : onlyReading);
    return { ...plan, completed: plan.valid && outcomes.every(({ status }) => status === 'done'), steps: outcomes };
  },
});
