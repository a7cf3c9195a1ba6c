import * as z from 'zod';
import { runCloudCommand } from '../../features/integrations/cloud.ts';
import { PROVIDERS } from '../../features/integrations/cloud-command.ts';
import { commandFor } from '../../features/integrations/cloud-drafting.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const llmCloudManagement = defineTool({
  name: 'llm_cloud_management',
  title: "Run a cloud provider's CLI",
  description:
    "Run a command of a cloud provider's own CLI (aws, az, gcloud). Known reads run at once; anything else needs the person's confirmation.",
  input: {
    provider: z.enum(PROVIDERS),
    action: nonBlank.max(200).optional().describe('The words of the command, such as "ec2 describe-instances".'),
    parameters: z
      .record(z.string(), z.unknown())
      .default({})
      .describe('Its options by long name. None may name an endpoint or a file.'),
    llmInstructions: z
      .string()
      .max(4000)
      .optional()
      .describe('What to do, in words, for the model to turn into a command.'),
  },
  ignored: ['researchFirst', 'adrDirectory'],
  output: {
    command: z.array(z.string()),
    ran: z.boolean(),
    reason: z.string().optional().describe('Why it did not run.'),
    exitCode: z.int().nullable().optional(),
    output: z.unknown().optional(),
    errors: z.string().optional(),
    truncated: z.boolean().optional(),
  },
  effects: ['execute', 'network'],
  async run(wish, call) {
    const planned = await commandFor(call.workspace, wish, call);
    const command = [planned.cli.program, ...planned.args];
    if (!planned.isRead) {
      const details = command.map((word) => (/^[\w=.,:/-]+$/.test(word) ? word : JSON.stringify(word))).join(' ');
      const { confirmed, reason } = await call.confirm({
        action: `Run a ${wish.provider} command that is not a known read`,
        details,
        impact: 'high',
      });
      if (!confirmed)
        return {
          command,
          ran: false,
          reason: `${reason} These run without confirmation: ${planned.cli.reads.join(', ')}.`,
        };
    }
    return { command, ran: true, ...(await runCloudCommand(call.workspace, planned, call.signal)) };
  },
});
