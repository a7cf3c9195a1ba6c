import * as z from 'zod';
import { findingSchema, severitySchema } from '../../core/finding.ts';
import { skippedSchema, unresolvedImportSchema } from '../../core/scope.ts';
import { reviewProject } from '../../features/review/project/review-project.ts';
import { suppressionSchema } from '../../features/review/project/suppression.ts';
import { defineTool } from '../tool.ts';
import { inPageOrder } from './page-order.ts';

export const reviewProjectTool = defineTool({
  name: 'review_project',
  title: 'Review the project',
  description: "Review the project's files against the practices and the team's decisions, as CI does.",
  listed: true,
  input: {
    paths: z.array(z.string()).optional(),
    changed: z.boolean().optional().describe('Only uncommitted changes.'),
    since: z.string().optional().describe('Only changes since this git ref.'),
  },
  unlisted: { all: z.boolean().optional(), only: z.array(z.string()).optional(), staged: z.boolean().optional() },
  paths: ['paths'],
  output: {
    violations: z.array(findingSchema),
    files: z.int(),
    skipped: z.array(skippedSchema),
    summary: z.string(),
    counts: z.record(severitySchema, z.int()),
    baselined: z.int(),
    rulesLeftOut: z.array(z.string()).optional(),
    unresolvedImports: z.array(unresolvedImportSchema).optional(),
    suppressions: z.array(suppressionSchema).optional(),
  },
  paged: 'violations',
  async run(args, call) {
    const review = await reviewProject(call.workspace, args, call);
    return { ...review, violations: inPageOrder(review.violations, args) };
  },
});
