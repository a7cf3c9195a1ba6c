import { runJob } from '../../core/jobs/pool.ts';
import type { Reviewer } from '../reviewer.ts';
import { answerAcrossFiles } from './calls/across-files.ts';
import type { PythonFacts } from './calls/facts.ts';
import { reviewPython } from './job.ts';
import { type PythonSettings, pythonSettings } from './settings.ts';

export const pythonReviewer: Reviewer<PythonSettings, PythonFacts> = {
  name: 'python',
  languages: ['python'],
  settings: pythonSettings,
  analyse: (source, options) => runJob(reviewPython, source, options),
  acrossFiles: answerAcrossFiles,
};
