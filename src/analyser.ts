// The entry point of an analyser process. A job is one line here: handle(job, () => import(...).then(...)).
import { serveJobs } from './core/analysis/serve-jobs.ts';

serveJobs([]);
