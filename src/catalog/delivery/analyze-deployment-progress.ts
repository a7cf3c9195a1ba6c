import * as z from 'zod';
import { plural } from '../../core/strings.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import { deploymentSchema, loadDeployments } from '../../features/delivery/deployments.ts';
import { projectErrors } from '../../features/delivery/failures/diagnose.ts';
import { diagnosisSchema } from '../../features/delivery/failures/diagnosis.ts';
import { ABOUT_DELIVERY } from '../../features/delivery/guidance.ts';
import { pipelineStages, type Stage, stageSchema } from '../../features/delivery/pipeline-log.ts';
import { maskSecrets } from '../../features/secrets/mask.ts';
import { loadTasks } from '../../features/tasks/load.ts';
import { defineTool } from '../tool.ts';

const LATEST_DEPLOYMENTS = 10;
const isDone = ({ status }: { status: string }): boolean => /^(completed?|done)$/i.test(status);

function describePipeline(stages: readonly Stage[], errors: number, hasLog: boolean): string {
  if (!hasLog) return 'The pipeline is unknown: pass its log as cicdLogs.';
  const failed = stages.find(({ status }) => status === 'failed');
  if (failed) return `The pipeline failed at "${failed.name}", line ${failed.logLine} of the log.`;
  if (errors > 0) return `The log holds ${plural(errors, 'error')}.`;
  if (stages.length === 0) return 'The log shows no stage and no error that Bylaw knows.';
  return stages.at(-1)?.status === 'unknown' ? `The log ends during "${stages.at(-1)?.name}".` : 'The pipeline passed.';
}

export const analyzeDeploymentProgress = defineTool({
  name: 'analyze_deployment_progress',
  title: 'See how far a deployment has come',
  description:
    'The state of the deployment tasks in TODO.md, the stages and failures in a CI log, and the latest recorded deployments.',
  input: {
    cicdLogs: z.string().default('').describe('From GitHub Actions, GitLab CI, Jenkins, Azure Pipelines or Docker.'),
  },
  unlisted: {
    todoPath: z.string().optional(),
    deploymentTasks: z.array(z.object({ taskId: z.string(), taskName: z.string(), status: z.string() })).default([]),
  },
  ignored: [
    'analysisType',
    'adrDirectory',
    'pipelineConfig',
    'outcomeRules',
    'actualOutcomes',
    'cicdStatus',
    'environmentStatus',
  ],
  paths: ['todoPath'],
  output: {
    summary: z.string(),
    tasks: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        status: z.string(),
        line: z.int().optional(),
        asserted: z.boolean().optional().describe('The caller gave it.'),
      }),
    ),
    percentComplete: z.number().nullable().describe('Of those tasks. Null without any.'),
    stages: z.array(stageSchema),
    failures: diagnosisSchema.shape.errors,
    failedTests: z.array(z.string()),
    deployments: z.array(deploymentSchema).describe('Newest first.'),
  },
  async run({ cicdLogs, todoPath, deploymentTasks }, call) {
    const { workspace } = call;
    const listed = (await loadTasks(workspace, { ...call, path: todoPath }))?.tasks ?? [];
    const tasks = [
      ...listed.filter(
        ({ title, section = '', status }) => status !== 'cancelled' && ABOUT_DELIVERY.test(`${section} ${title}`),
      ),
      ...deploymentTasks.map(({ taskId, taskName, status }) => ({
        id: taskId,
        title: taskName,
        status,
        asserted: true,
      })),
    ];
    const done = tasks.filter(isDone).length;
    const stages = pipelineStages(await maskSecrets(cicdLogs));
    const files = cicdLogs ? await listFiles(workspace, '.', call) : [];
    const { errors, failedTests } = await projectErrors(workspace, cicdLogs, files, call);
    const pipeline = describePipeline(stages, errors.length, cicdLogs !== '');
    return {
      summary: `${pipeline} Deployment tasks done: ${done} of ${tasks.length}.`,
      tasks,
      percentComplete: tasks.length > 0 ? Math.floor((done * 100) / tasks.length) : null,
      stages,
      failures: errors,
      failedTests,
      deployments: loadDeployments(workspace).slice(-LATEST_DEPLOYMENTS).reverse(),
    };
  },
});
