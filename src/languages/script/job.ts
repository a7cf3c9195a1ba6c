import type { Job } from '../../core/jobs/job.ts';
import type { FileReport, Source } from '../reviewer.ts';

export type ScriptSource = Source<null>;

/** Bylaw's own rules for JavaScript and TypeScript. oxlint runs as a program of its own. */
export const reviewScript: Job<ScriptSource, FileReport> = { name: 'review-script' };
