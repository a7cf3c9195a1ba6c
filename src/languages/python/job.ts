import type { Job } from '../../core/jobs/job.ts';
import type { FileReport, Source } from '../reviewer.ts';
import type { PythonFacts } from './calls/facts.ts';
import type { PythonSettings } from './settings.ts';

export type PythonSource = Source<PythonSettings>;

export const reviewPython: Job<PythonSource, FileReport<PythonFacts>> = { name: 'review-python' };
