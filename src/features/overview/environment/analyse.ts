import * as z from 'zod';
import { worstFirst } from '../../../core/finding.ts';
import type { Survey } from '../survey.ts';
import { mismatchSchema } from './mismatch.ts';
import { findRuntimes, isService, runtimeSchema } from './runtimes.ts';
import { describeSetupFile, findSetupFiles, type SetupFile, setupFileSchema } from './setup-files.ts';
import { analyseVariables, variableSchema } from './variables.ts';
import { versionMismatches } from './version-mismatches.ts';

export const environmentShape = {
  mismatches: z.array(mismatchSchema),
  runtimes: z.array(runtimeSchema),
  containers: z.array(setupFileSchema),
  ci: z.array(setupFileSchema),
  infrastructure: z.array(setupFileSchema),
  variables: z.array(variableSchema).describe('Names and places. Never a value.'),
};

export type Environment = z.output<z.ZodObject<typeof environmentShape>>;

/** Where and how a project says that it runs, and where its files disagree. */
export async function analyseEnvironment(survey: Survey): Promise<Environment> {
  const setup = findSetupFiles(survey);
  const versions = await findRuntimes(survey, setup);
  const { variables, mismatches } = await analyseVariables(survey, setup);
  const filesOf = (wanted: SetupFile['group']): Environment['ci'] =>
    setup.filter(({ group }) => group === wanted).map(describeSetupFile);
  return {
    mismatches: worstFirst([...versionMismatches(survey, versions), ...mismatches]),
    runtimes: versions.filter((version) => !isService(version)),
    containers: filesOf('containers'),
    ci: filesOf('ci'),
    infrastructure: filesOf('infrastructure'),
    variables,
  };
}
