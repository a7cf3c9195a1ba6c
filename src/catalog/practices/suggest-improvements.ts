import * as z from 'zod';
import { severitySchema } from '../../core/finding.ts';
import { suggestImprovements } from '../../features/review/pasted/improvements.ts';
import { codeOf } from '../code-argument.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';

export const suggestImprovementsTool = defineTool({
  name: 'suggest_improvements',
  title: 'Suggest improvements',
  description: 'Get prioritised before-and-after changes to code or a file, with trade-offs, and the improved code.',
  listed: true,
  input: {
    code: nonBlank.optional(),
    filePath: z.string().optional(),
    focus_area: z.string().max(200).optional().describe('Such as security, async or error_handling.'),
    language: z.string().optional(),
  },
  paths: ['filePath'],
  roomy: true,
  output: {
    improvements: z.array(
      z.object({
        priority: severitySchema,
        rule: z.string(),
        line: z.int(),
        description: z.string(),
        before: z.string(),
        after: z.string(),
        change: z
          .enum(['safe', 'review', 'manual'])
          .describe(
            'safe: after keeps behaviour. review: it is a rewrite that may change behaviour. manual: it is an example to follow.',
          ),
        trade_offs: z.string(),
        related_practice: z.string(),
      }),
    ),
    improvedCode: z
      .string()
      .describe('The code with each safe and review change that still parses and adds no finding.'),
  },
  paged: 'improvements',
  run: ({ focus_area, ...given }, call) =>
    suggestImprovements(call.workspace, { ...given, code: codeOf(call.workspace, given) }, focus_area, call),
});
