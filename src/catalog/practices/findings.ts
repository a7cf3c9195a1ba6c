import { withExcerpts } from '../../features/review/project/excerpts.ts';
import { reviewProject } from '../../features/review/project/review-project.ts';
import type { Resource } from '../resource.ts';

export const findings: Resource = {
  uri: 'adr://findings',
  name: 'Findings',
  description: 'What a review of the whole project finds, each with the code around it.',
  sources: ['decisions', 'files'],
  list: 'violations',
  async read(_variables, call) {
    const review = await reviewProject(call.workspace, {}, call);
    return { ...review, violations: await withExcerpts(review.violations, call.workspace, call) };
  },
};
