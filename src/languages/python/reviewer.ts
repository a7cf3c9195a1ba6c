import type { Reviewer } from '../reviewer.ts';
import { answerAcrossFiles } from './calls/across-files.ts';
import { filesAffectedBy } from './calls/affected.ts';
import type { PythonFacts } from './calls/facts.ts';
import { type PythonSettings, pythonSettings } from './settings.ts';

export const pythonReviewer: Reviewer<PythonSettings, PythonFacts> = {
  settings: pythonSettings,
  affectedBy: filesAffectedBy,
  acrossFiles: answerAcrossFiles,
};
