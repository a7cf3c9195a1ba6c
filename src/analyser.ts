// The entry point of an analyser process. A job is one line here: handle(job, () => import(...).then(...)).
import { setFlagsFromString } from 'node:v8';
import { handle, serveJobs } from './core/jobs/serve-jobs.ts';
import { smellsJob } from './features/experts/smells/smell.ts';
import { validateSchemaJob } from './features/knowledge/schema-job.ts';
import { checkPatternsJob, matchContentJob } from './features/rules/content/jobs.ts';
import { matchSecretPatterns, secretPatternsJob } from './features/secrets/pattern-job.ts';
import { reviewC } from './languages/c/job.ts';
import { scriptImportsJob } from './languages/import.ts';
import { measureJob } from './languages/measure/measures.ts';
import { reviewPython } from './languages/python/job.ts';
import { reviewScript } from './languages/script/job.ts';

// Optimising Ruff's wasm takes V8 seconds of CPU in each process, and makes it barely faster than its first compile.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
// Most of its functions never run.
setFlagsFromString('--wasm-lazy-validation');

serveJobs([
  handle(reviewScript, () => import('./languages/script/analyse.ts').then((module) => module.analyseScript)),
  handle(reviewC, () => import('./languages/c/analyse.ts').then((module) => module.analyseC)),
  handle(reviewPython, () => import('./languages/python/analyse.ts').then((module) => module.analysePython)),
  handle(scriptImportsJob, () => import('./languages/script/imports.ts').then((module) => module.scriptImports)),
  handle(measureJob, () => import('./languages/measure/metrics.ts').then((module) => module.measure)),
  handle(smellsJob, () => import('./features/experts/smells/find.ts').then((module) => module.findSmells)),
  handle(matchContentJob, () => import('./features/rules/content/match.ts').then((module) => module.matchContent)),
  handle(checkPatternsJob, () => import('./features/rules/content/compile.ts').then((module) => module.checkPatterns)),
  handle(validateSchemaJob, () => import('./features/knowledge/apply-schema.ts').then((module) => module.applySchema)),
  handle(secretPatternsJob, async () => matchSecretPatterns),
]);
