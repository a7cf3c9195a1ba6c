import { runJob } from '../../core/jobs/pool.ts';
import type { Reviewer } from '../reviewer.ts';
import { reviewC } from './job.ts';

export const cReviewer: Reviewer<null> = {
  name: 'c',
  languages: ['c'],
  settings: () => () => null,
  analyse: (source, options) => runJob(reviewC, source, options),
};
