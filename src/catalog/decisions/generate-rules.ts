import * as z from 'zod';
import { proposeRules } from '../../features/proposals/propose.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

export const generateRules = defineTool({
  name: 'generate_rules',
  title: 'Propose rules',
  description:
    "Propose checkable rules from the prose of ADRs and the code's own patterns, each with its violations today. Saves nothing.",
  listed: true,
  input: { source: z.enum(['adrs', 'patterns', 'both']).optional() },
  unlisted: { adrDirectory, existingRules: z.array(z.object({ id: z.string() })).optional() },
  ignored: ['outputFormat'],
  paths: ['adrDirectory'],
  output: {
    rules: z.array(
      z.object({
        rule: z.record(z.string(), z.unknown()),
        adr: z.string().optional(),
        quote: z.string().optional(),
        path: z.string().optional(),
        line: z.int().optional(),
        violations: z.int(),
        examples: z.array(z.string()),
      }),
    ),
    unchecked: z.array(z.string()).describe('Records that have no rule, and whose text gives none.'),
  },
  paged: 'rules',
  run: ({ source, adrDirectory: directory, existingRules }, call) =>
    proposeRules(call.workspace, { ...call, source, directory, knownIds: existingRules?.map(({ id }) => id) }),
});
