import * as z from 'zod';
import {
  DEPLOYMENTS_PATH,
  deploymentSchema,
  environmentSchema,
  OUTCOMES,
  recordDeployment,
} from '../../features/delivery/deployments.ts';
import { defineTool } from '../tool.ts';

export const recordDeploymentTool = defineTool({
  name: 'record_deployment',
  title: 'Record a deployment',
  description: `Add how a deployment ended to ${DEPLOYMENTS_PATH}. Release gates and rollback guidance use this history.`,
  input: {
    environment: environmentSchema.default('production'),
    status: z.enum(OUTCOMES),
    release: z.string().max(200).optional().describe('Its version or tag.'),
    commit: z
      .string()
      .regex(/^[\da-f]{7,64}$/i)
      .optional()
      .describe('Default: HEAD.'),
    notes: z.string().max(5000).optional(),
  },
  aliases: { version: 'release', targetEnvironment: 'environment' },
  output: { deployment: deploymentSchema, path: z.string() },
  effects: ['write'],
  run: async (args, { workspace }) => ({ deployment: await recordDeployment(workspace, args), path: DEPLOYMENTS_PATH }),
});
