import * as z from 'zod';
import { compareProgress, progressSchema } from '../../features/planning/progress.ts';
import { adrDirectory } from '../decisions/arguments.ts';
import { defineTool } from '../tool.ts';

export const compareAdrProgress = defineTool({
  name: 'compare_adr_progress',
  title: 'Compare tasks, decisions and code',
  description:
    'Hold the tasks of TODO.md against the decisions (ADRs) that they cite and against the code: what is done, what is open, and what is ticked but still violated.',
  input: { todoPath: z.string().optional() },
  unlisted: { adrDirectory },
  ignored: [
    'environment',
    'environmentConfig',
    'validationType',
    'includeFileChecks',
    'includeRuleValidation',
    'deepCodeAnalysis',
    'functionalValidation',
    'strictMode',
    'environmentValidation',
  ],
  paths: ['todoPath', 'adrDirectory'],
  output: progressSchema.shape,
  run: ({ todoPath: path, adrDirectory: directory }, call) =>
    compareProgress(call.workspace, { ...call, path, directory }),
});
