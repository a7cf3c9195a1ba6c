import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { newRulesYaml } from '../../features/compliance/new-rules.ts';
import { adrSchema, summarize } from '../../features/decisions/summary.ts';
import { createAdr } from '../../features/decisions/write/create.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory, adrId, anyCase } from './arguments.ts';

const texts = z.array(z.string()).optional();

export const generateAdrFromDecision = defineTool({
  name: 'generate_adr_from_decision',
  title: 'Record a decision',
  description: 'Write a decision as a new ADR in the style of the others. Its rules are enforced once it is accepted.',
  listed: true,
  input: {
    decisionData: z.object({
      title: nonBlank,
      context: nonBlank,
      decision: nonBlank,
      consequences: z.string().optional(),
      alternatives: texts,
      evidence: texts,
    }),
    rules: z.array(z.looseObject({})).optional().describe('Like {id, in: glob, "forbid-import": [names]}'),
    appliesTo: oneOrMany(nonBlank).optional().describe('Globs of its files'),
    supersedes: oneOrMany(adrId).optional(),
    status: anyCase(z.enum(['proposed', 'accepted', 'rejected'])).optional(),
  },
  unlisted: { templateFormat: z.enum(['nygard', 'madr', 'custom']).optional(), adrDirectory },
  ignored: ['existingAdrs'],
  paths: ['adrDirectory'],
  output: { adr: adrSchema, changed: z.array(z.string()).describe('The files that were written.') },
  effects: ['write'],
  async run(
    { decisionData, rules = [], appliesTo, supersedes, status, templateFormat: template, adrDirectory: directory },
    call,
  ) {
    const rulesYaml = await newRulesYaml(call.workspace, rules, { status, supersedes }, call);
    const { adr, changed } = await createAdr(
      call.workspace,
      { ...decisionData, appliesTo, status, supersedes, rulesYaml },
      { ...call, directory, template },
    );
    return { adr: summarize(adr), changed };
  },
});
