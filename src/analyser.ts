import { embedJob } from './core/search/embed-job.ts';

// The entry point of an analyser process. A fact or a job is one entry here.

import { setFlagsFromString } from 'node:v8';
import { handle, serveJobs } from './core/jobs/serve-jobs.ts';
import { smellsJob } from './features/experts/smells/smell.ts';
import { validateSchemaJob } from './features/knowledge/schema-job.ts';
import { checkPatternsJob, matchesFact } from './features/rules/content/jobs.ts';
import { matchSecretPatterns, secretPatternsJob } from './features/secrets/pattern-job.ts';
import { checksFact, functionsFact, importsFact, namesFact } from './languages/facts/built-in.ts';
import { factsHandler, factsJob } from './languages/facts/fact.ts';
import { measureJob } from './languages/measure/measures.ts';
import { definitionsFact } from './languages/python/calls/definitions-fact.ts';
import { ruffFact } from './languages/python/ruff/fact.ts';
import { bundlerConfigFact } from './languages/script/bundler-config.ts';
import { moduleFact } from './languages/script/calls/reference.ts';
import { linterConfigFact } from './languages/script/own-linter.ts';

// Optimising Ruff's wasm takes V8 seconds of CPU in each process, and makes it barely faster than its first compile.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
// Without inlining, optimising the rules costs a fraction, and they run nearly as fast.
setFlagsFromString('--no-turbo-inlining');
// Most of its functions never run.
setFlagsFromString('--wasm-lazy-validation');

// The checks come last, since they keep more of a file that something has parsed.
const FACTS = [
  importsFact,
  bundlerConfigFact,
  functionsFact,
  namesFact,
  matchesFact,
  definitionsFact,
  moduleFact,
  linterConfigFact,
  checksFact,
  ruffFact,
];

serveJobs([
  handle(embedJob, () => import('./core/search/embed.ts').then((module) => module.embed)),
  handle(factsJob, () => factsHandler(FACTS)),
  handle(measureJob, () => import('./languages/measure/metrics.ts').then((module) => module.measure)),
  handle(smellsJob, () => import('./features/experts/smells/find.ts').then((module) => module.findSmells)),
  handle(checkPatternsJob, () => import('./features/rules/content/compile.ts').then((module) => module.checkPatterns)),
  handle(validateSchemaJob, () => import('./features/knowledge/apply-schema.ts').then((module) => module.applySchema)),
  handle(secretPatternsJob, async () => matchSecretPatterns),
]);
