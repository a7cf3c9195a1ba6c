import * as z from 'zod';
import { PROPOSAL_SOURCES, proposeRules } from '../../features/proposals/propose.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

export const generateRules = defineTool({
  name: 'generate_rules',
  title: 'Propose rules',
  description:
    "Propose checkable rules from AGENTS.md and its like, ADRs and the code's patterns, each with its violations today. Saves nothing.",
  listed: true,
  input: { source: z.enum(PROPOSAL_SOURCES).optional() },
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
        sample: z
          .object({ files: z.int(), of: z.int() })
          .optional()
          .describe('Violations were counted in only so many files.'),
        examples: z.array(z.string()),
      }),
    ),
    unchecked: z.array(z.string()).describe('Records that have no rule, and whose text gives none.'),
    uncheckedStatements: z.int().describe('How many statements have neither a rule nor a proposal.'),
  },
  paged: 'rules',
  async run({ source, adrDirectory: directory, existingRules }, call) {
    const knownIds = existingRules?.map(({ id }) => id);
    const { rules, unchecked, uncheckedStatements } = await proposeRules(call.workspace, {
      ...call,
      source,
      directory,
      knownIds,
      isQuick: true,
    });
    return { rules, unchecked, uncheckedStatements };
  },
});
