import { omit } from 'es-toolkit';
import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { summarize } from '../decisions/summary.ts';
import { sentencesIn } from '../prose/sentences.ts';
import { type Pipeline, workflowSchema } from './deployment/pipelines.ts';
import { type Step, stepSchema } from './deployment/step.ts';
import { DEPLOYMENTS_PATH, loadDeployments } from './deployments.ts';
import { lastStanding } from './environments.ts';
import { projectSteps } from './steps.ts';

/** Whether a task or a decision bears on getting code into service. */
export const ABOUT_DELIVERY =
  /\b(?:(?:re)?deploy|releas|roll ?(?:out|back)|staging|production|docker|container|kubernetes|k8s|helm|terraform|migration|CI\b|pipeline|canary|blue.green|health.?check|hosting|hosted)/i;

export const guidanceSchema = z.object({
  workflows: z.array(workflowSchema).describe('The jobs of CI that deploy or publish. Each is a way of its own.'),
  steps: z.array(stepSchema),
  checks: z.array(stepSchema),
  rollback: z.array(stepSchema),
  decisions: z.array(z.object({ id: z.string(), title: z.string(), path: z.string(), quote: z.string() })),
  unknown: z.array(z.string()).describe('What the project does not say.'),
});
type Guidance = z.output<typeof guidanceSchema>;

async function deliveryDecisions(workspace: Workspace, options: LoadOptions): Promise<Guidance['decisions']> {
  const { adrs } = await loadDecisions(workspace, options);
  return adrs.flatMap((adr) => {
    const { id, title, path, status } = summarize(adr);
    if (status !== 'accepted' && status !== 'unknown') return [];
    const blocks = adr.sections.filter(({ role }) => role === 'decision').flatMap((section) => section.blocks);
    const sentences = sentencesIn(blocks).map(({ text }) => text);
    const relevant = ABOUT_DELIVERY.test(title) ? sentences : sentences.filter((text) => ABOUT_DELIVERY.test(text));
    return relevant.length > 0 ? { id, title, path, quote: abbreviate(relevant.join(' '), 500) } : [];
  });
}

function returnToLastGood(workspace: Workspace, environment: string): Step[] {
  const good = lastStanding(loadDeployments(workspace, environment));
  const name = good?.release ?? good?.commit;
  if (!good || !name) return [];
  const isCommit = /^[\da-f]+$/i.test(good.commit ?? '');
  return [
    {
      phase: 'rollback',
      description: `Deploy ${name} again, which succeeded in ${good.environment} at ${good.timestamp}`,
      ...(isCommit && { command: ['git', 'switch', '--detach', good.commit ?? ''] }),
      evidence: DEPLOYMENTS_PATH,
    },
  ];
}

function noDeployment(environment: string, elsewhere: readonly Pipeline[]): string {
  return elsewhere.length > 0
    ? `No job deploys to ${environment}. These are for other environments: ${elsewhere.map(({ job }) => job).join(', ')}.`
    : 'No file says how to deploy: there is no deploy script or job, Compose file for it, manifest or chart.';
}

/** How to deploy this project to an environment, or to any for `''`, and what its files do not say. */
export async function deploymentGuidance(
  workspace: Workspace,
  environment: string,
  options: LoadOptions & Control,
): Promise<Guidance> {
  const { steps: all, pipelines, elsewhere } = await projectSteps(workspace, environment, options);
  const checks = all.filter(({ phase }) => phase === 'check');
  const rollback = [...all.filter(({ phase }) => phase === 'rollback'), ...returnToLastGood(workspace, environment)];
  const unknown = [
    !all.some(({ phase }) => phase === 'deploy') && noDeployment(environment, elsewhere),
    pipelines.length > 0 &&
      pipelines.every(({ does }) => does !== 'deploy') &&
      'CI only publishes, as `workflows` says. No job puts the project into service.',
    checks.length === 0 &&
      'No file says how to tell that a deployment works: there is no health check or health route.',
    rollback.length === 0 &&
      'No way back is known. Once record_deployment has a success, it names the commit to return to.',
  ].filter((gap) => gap !== false);
  const steps = all.filter(({ phase }) => phase !== 'check' && phase !== 'rollback');
  const workflows = pipelines.map((pipeline) => omit(pipeline, ['names', 'steps']));
  return { workflows, steps, checks, rollback, decisions: await deliveryDecisions(workspace, options), unknown };
}
