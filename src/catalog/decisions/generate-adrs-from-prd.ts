import * as z from 'zod';
import { adrSchema, summarize } from '../../features/decisions/summary.ts';
import { draftFromPrd } from '../../features/proposals/prd.ts';
import { defineTool } from '../tool.ts';

const records = z.array(adrSchema.extend({ requirements: z.array(z.object({ text: z.string(), line: z.int() })) }));

export const generateAdrsFromPrd = defineTool({
  name: 'generate_adrs_from_prd',
  title: 'Draft decisions from requirements',
  description:
    'Write a proposed ADR for each architectural concern that a product requirements document (PRD) raises, quoting the requirements behind it. A rerun adds no duplicate.',
  input: { prdPath: z.string(), outputDirectory: z.string().optional() },
  aliases: { adrDirectory: 'outputDirectory' },
  ignored: ['enhancedMode', 'promptOptimization', 'knowledgeEnhancement', 'prdType', 'conversationContext'],
  paths: ['prdPath', 'outputDirectory'],
  output: {
    adrs: records.describe('The records that were written.'),
    existing: records.describe('Records that had already drafted or settled a concern.'),
  },
  effects: ['write'],
  async run({ prdPath, outputDirectory }, call) {
    const drafted = await draftFromPrd(call.workspace, prdPath, outputDirectory, call);
    const list = (wanted: boolean): z.input<typeof records> =>
      drafted
        .filter(({ isNew }) => isNew === wanted)
        .map(({ adr, requirements }) => ({ ...summarize(adr), requirements }));
    return { adrs: list(true), existing: list(false) };
  },
});
