import type { Job } from '../../core/jobs/job.ts';
import type { FileReport, Source } from '../reviewer.ts';

export const reviewC: Job<Source<null>, FileReport> = { name: 'review-c' };
