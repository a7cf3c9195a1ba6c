import * as z from 'zod';
import { OPERATIONS, runScoring, scoreReportShape, wouldSave } from '../../features/overview/scores/operations.ts';
import { byComponent, COMPONENTS } from '../../features/overview/scores/score.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import { defineTool } from '../tool.ts';

const componentOrAll = z.enum([...COMPONENTS, 'all']);
const weight = z.number().min(0).max(1).optional();
const weightsSchema = z.strictObject({
  taskCompletion: weight,
  deploymentReadiness: weight,
  architectureCompliance: weight,
  securityPosture: weight,
  codeQuality: weight,
});

const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

export const smartScore = defineTool({
  name: 'smart_score',
  title: 'Score the project',
  description:
    "The project's health as five scores: tasks, readiness to deploy, compliance with decisions, security and code quality. Each has its inputs and formula, or is null without evidence. Scores are recorded outside the project, for trends.",
  input: {
    operation: z
      .enum(OPERATIONS)
      .default('recalculate_scores')
      .describe('diagnose_scores also lists what lowers each score.'),
    components: z.array(componentOrAll).min(1).default(['all']),
    customWeights: weightsSchema.optional().describe('For this call. optimize_weights keeps them.'),
    intentId: z.string().optional().describe('For get_intent_scores: a task, a heading of TODO.md or a decision.'),
  },
  unlisted: {
    component: componentOrAll.default('all'),
    previewOnly: z.boolean().default(false),
    preserveHistory: z.boolean().default(true),
    todoPath: z.string().optional(),
  },
  paths: ['todoPath'],
  ignored: [
    'forceUpdate',
    'updateSources',
    'triggerTools',
    'rebalanceWeights',
    'includeHistory',
    'checkDataFreshness',
    'suggestImprovements',
    'analysisMode',
    'recalculateAfterReset',
  ],
  output: scoreReportShape,
  effects: ['write'],
  effectsOf: (args) => (wouldSave({ ...args, weights: args.customWeights }) ? ['write'] : []),
  writeIsOptional: true,
  async run({ component, customWeights, ...args }, call) {
    const named = component === 'all' ? args.components : [component];
    const given = new Map(Object.entries(customWeights ?? {}));
    const request = {
      ...args,
      components: COMPONENTS.filter((name) => named.includes('all') || named.includes(name)),
      weights: customWeights && byComponent((name) => given.get(camelCase(name))),
    };
    if (wouldSave(request) && !call.permissions.write) call.warn('Nothing was saved, because this call may not write.');
    if (args.operation === 'optimize_weights' && !customWeights)
      call.warn("The weights are unchanged. What matters most is the team's choice: give customWeights.");
    return runScoring(await surveyProject(call.workspace, call), request, call.permissions.write);
  },
});
