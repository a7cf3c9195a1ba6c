import * as z from 'zod';
import { complianceSchema, reviewDecisions } from '../../features/compliance/compliance.ts';
import { proposeRules } from '../../features/proposals/propose.ts';
import { updatePlan } from '../../features/proposals/update-plan.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory, adrId } from './arguments.ts';

export const reviewExistingAdrs = defineTool({
  name: 'review_existing_adrs',
  title: 'Review the decisions against the code',
  description:
    'Say whether each decision (ADR) is upheld, violated or unchecked, with evidence. Shows drift between the technologies that it names and the manifests, and a plan to close it.',
  input: { specificAdr: adrId.optional().describe('The id or number of one record.'), adrDirectory },
  unlisted: { generateUpdatePlan: z.boolean().default(true) },
  ignored: ['analysisDepth', 'includeTreeSitter', 'conversationContext'],
  paths: ['adrDirectory'],
  output: {
    decisions: z.array(complianceSchema),
    counts: z.object({ upheld: z.int(), violated: z.int(), unchecked: z.int() }),
    updatePlan: z.array(z.object({ adr: z.string(), action: z.string() })).optional(),
  },
  paged: 'decisions',
  async run({ specificAdr, adrDirectory: directory, generateUpdatePlan }, call) {
    const options = { ...call, directory };
    const decisions = await reviewDecisions(call.workspace, options, specificAdr);
    const count = (wanted: string): number => decisions.filter(({ verdict }) => verdict === wanted).length;
    const proposed = generateUpdatePlan
      ? await proposeRules(call.workspace, { ...options, source: 'adrs' })
      : undefined;
    return {
      decisions,
      counts: { upheld: count('upheld'), violated: count('violated'), unchecked: count('unchecked') },
      updatePlan: proposed && updatePlan(decisions, proposed.rules),
    };
  },
});
