import * as z from 'zod';
import { environmentSchema } from '../../features/delivery/deployments.ts';
import { deploymentGuidance, guidanceSchema } from '../../features/delivery/guidance.ts';
import { defineTool } from '../tool.ts';

export const generateDeploymentGuidance = defineTool({
  name: 'generate_deployment_guidance',
  title: 'Say how to deploy this project',
  description:
    "The steps, checks and rollback of a deployment, as the project's CI does it, or else from its scripts, Docker and Kubernetes files, with its decisions and history. Runs nothing.",
  input: { environment: environmentSchema.default('production').describe('Or "all".') },
  unlisted: {
    adrDirectory: z.string().optional(),
    includeValidation: z.boolean().default(true),
    includeRollback: z.boolean().default(true),
    customRequirements: z.array(z.string()).default([]),
  },
  ignored: ['format', 'includeScripts', 'includeConfigs', 'technologyFilter', 'generateFiles'],
  paths: ['adrDirectory'],
  output: { environment: z.string(), ...guidanceSchema.shape },
  async run({ environment, adrDirectory, includeValidation, includeRollback, customRequirements }, call) {
    const guidance = await deploymentGuidance(call.workspace, environment === 'all' ? '' : environment, {
      ...call,
      directory: adrDirectory,
    });
    const asked = customRequirements.map((description) => ({
      phase: 'check' as const,
      description,
      evidence: 'customRequirements',
    }));
    return {
      ...guidance,
      environment,
      checks: [...(includeValidation ? guidance.checks : []), ...asked],
      rollback: includeRollback ? guidance.rollback : [],
    };
  },
});
