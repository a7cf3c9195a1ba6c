import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { guidanceSchema, guide, type Wish } from '../../features/planning/guidance/guide.ts';
import { guidanceStepSchema } from '../../features/planning/guidance/step.ts';
import type { Call } from '../call.ts';
import { adrId } from '../decisions/arguments.ts';
import { parseArguments } from '../pipeline/arguments.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

const topics = oneOrMany(z.string().max(200)).default([]);

const needs = z
  .array(z.string())
  .optional()
  .describe('The permissions that the call needs: write, execute or network.');
const outputSchema = guidanceSchema.extend({ steps: z.array(guidanceStepSchema.extend({ needs })) });

async function guidanceFor(wish: Wish, call: Call): Promise<z.output<typeof outputSchema>> {
  const guidance = await guide(call.workspace, wish, call);
  if (guidance.steps.length === 0)
    call.warn(`Nothing in the project calls for a step on ${guidance.concerns.join(', ')}.`);
  const steps = guidance.steps.map((step) => {
    const tool = call.catalog.tool(step.tool);
    const effects = tool.effectsOf?.(parseArguments(tool, step.arguments).values) ?? tool.effects ?? [];
    return effects.length > 0 ? { ...step, needs: [...effects] } : step;
  });
  return { ...guidance, steps };
}

export const getWorkflowGuidance = defineTool({
  name: 'get_workflow_guidance',
  title: 'Find the next steps towards a goal',
  description:
    "The next steps towards a goal as ready tool calls, each with what calls for it in the project's present decisions, tasks, code and git state.",
  input: { goal: nonBlank.max(2000) },
  unlisted: { primaryConcerns: topics },
  ignored: ['projectContext', 'availableAssets', 'timeframe'],
  output: outputSchema.shape,
  paged: 'steps',
  run: ({ goal, primaryConcerns }, call) => guidanceFor({ goal: [goal, ...primaryConcerns].join(', ') }, call),
});

export const getDevelopmentGuidance = defineTool({
  name: 'get_development_guidance',
  title: 'Find the next steps in a phase of development',
  description:
    "The next steps in a phase of development as ready tool calls, each with what calls for it in the project's present decisions, tasks, code and git state.",
  input: {
    developmentPhase: z.enum([
      'planning',
      'setup',
      'implementation',
      'testing',
      'deployment',
      'maintenance',
      'refactoring',
    ]),
    adrsToImplement: oneOrMany(adrId).optional(),
    focusAreas: topics,
  },
  unlisted: { technologyStack: topics },
  ignored: ['currentProgress', 'teamContext', 'timeline'],
  output: outputSchema.shape,
  paged: 'steps',
  run: ({ developmentPhase: phase, adrsToImplement: adrs, focusAreas, technologyStack }, call) =>
    guidanceFor({ phase, adrs, goal: [...focusAreas, ...technologyStack].join(', ') }, call),
});
