// The entry point of an analyser process. A job is one line here: handle(job, () => import(...).then(...)).
import { handle, serveJobs } from './core/analysis/serve-jobs.ts';
import { reviewPython } from './features/review/python/job.ts';

serveJobs([
  handle(reviewPython, () => import('./features/review/python/analyse.ts').then((module) => module.analysePython)),
]);
