import * as z from 'zod';
import { findingSchema } from '../../core/finding.ts';
import { modelPass, modelPassShape } from '../../features/experts/model-pass.ts';
import { reviewPasted } from '../../features/review/pasted/review-pasted.ts';
import { describeFindings, overallScore } from '../../features/review/summary.ts';
import { codeOf } from '../code-argument.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { inPageOrder } from './page-order.ts';

export const reviewCode = defineTool({
  name: 'review_code',
  title: 'Review code',
  description:
    "Review Python, JS, TS or C for bugs and bad practice. With filePath, the team's rules for that path apply too. Without code, that file is read.",
  listed: true,
  input: {
    code: nonBlank.optional(),
    filePath: z.string().optional(),
    language: z.string().optional(),
    context: z.enum(['general', 'fastapi']).optional(),
    useModel: z.boolean().optional(),
  },
  paths: ['filePath'],
  output: {
    violations: z.array(findingSchema),
    good_patterns: z.array(z.string()),
    overall_score: z.int(),
    summary: z.string(),
    context: z.string(),
    language: z.string().optional(),
    ...modelPassShape,
  },
  paged: 'violations',
  async run({ context, useModel, ...given }, call) {
    const pasted = { ...given, code: codeOf(call.workspace, given) };
    const review = await reviewPasted(call.workspace, pasted, call);
    return {
      violations: inPageOrder(review.findings, pasted),
      good_patterns: review.goodPatterns,
      overall_score: overallScore(review.findings),
      summary: `${describeFindings(review.findings)}.`,
      // Older clients send "general" with every call, so it cannot overrule what the code shows.
      context: context === 'fastapi' ? context : review.context,
      language: review.language,
      ...(useModel && (await modelPass(call.workspace, pasted, review.findings, call))),
    };
  },
});
