import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { BylawError } from '../../core/errors.ts';
import { enforceSize } from '../../core/limits.ts';
import { suggestDecisions } from '../../features/proposals/suggest.ts';
import { defineTool } from '../tool.ts';
import { adrDirectory } from './arguments.ts';

export const suggestAdrs = defineTool({
  name: 'suggest_adrs',
  title: 'Suggest decision records',
  description:
    'Draft ADRs for the changes of course in git history, and the decisions in the code or a change, that no record states, with their commits and rules. Writes nothing: pass a draft to generate_adr_from_decision.',
  input: {
    analysisType: z.enum(['implicit_decisions', 'code_changes', 'comprehensive']).optional(),
    beforeCode: z.string().optional(),
    afterCode: z.string().optional(),
    commitMessages: oneOrMany(z.string()).optional(),
  },
  unlisted: { changeDescription: z.string().optional(), existingAdrs: z.array(z.string()).optional(), adrDirectory },
  ignored: ['enhancedMode', 'learningEnabled', 'knowledgeEnhancement', 'conversationContext'],
  paths: ['adrDirectory'],
  output: {
    suggestions: z.array(
      z.object({
        title: z.string(),
        context: z.string(),
        decision: z.string(),
        consequences: z.string().optional(),
        evidence: z.array(z.string()),
        rules: z.array(z.record(z.string(), z.unknown())),
        supersedes: z.array(z.string()).optional(),
      }),
    ),
  },
  paged: 'suggestions',
  async run({ adrDirectory: directory, ...args }, call) {
    for (const name of ['beforeCode', 'afterCode'] as const) enforceSize('fileBytes', name, args[name] ?? '');
    if (args.analysisType === 'code_changes' && !(args.afterCode ?? args.commitMessages ?? args.changeDescription)) {
      throw new BylawError('invalid_argument', 'The analysis code_changes needs a change to look at.', [
        'Pass beforeCode and afterCode, or commitMessages.',
      ]);
    }
    return { suggestions: await suggestDecisions(call.workspace, { ...call, ...args, directory }) };
  },
});
