import * as z from 'zod';
import { loadDecisions } from '../../features/decisions/load.ts';
import { adrSchema, summarize } from '../../features/decisions/summary.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

export const discoverExistingAdrs = defineTool({
  name: 'discover_existing_adrs',
  title: 'List the decision records',
  description:
    "List the project's architecture decision records (ADRs) with status and rules. Finds their folders itself.",
  listed: true,
  input: { adrDirectory, includeContent: z.boolean().optional() },
  paths: ['adrDirectory'],
  output: {
    adrs: z.array(adrSchema.extend({ content: z.string().optional() })),
    skipped: z.array(z.object({ path: z.string(), reason: z.string(), failed: z.boolean().optional() })),
  },
  paged: 'adrs',
  async run({ adrDirectory: directory, includeContent }, call) {
    const { adrs, skipped } = await loadDecisions(call.workspace, { ...call, directory });
    return {
      adrs: adrs.map((adr) => ({ ...summarize(adr), ...(includeContent && { content: adr.file.text }) })),
      skipped: [...skipped],
    };
  },
});
