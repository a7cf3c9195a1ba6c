import * as z from 'zod';
import { lazy } from '../../../core/async.ts';
import { readDataTable } from '../../../core/package.ts';
import { isTestData } from '../../../languages/index.ts';

export const PHASES = ['install', 'test', 'build', 'migrate', 'deploy', 'check', 'rollback'] as const;

export const stepSchema = z.object({
  phase: z.enum(PHASES),
  description: z.string(),
  command: z.array(z.string()).optional().describe('A program and its arguments, unless only CI can run the step.'),
  cwd: z.string().optional().describe('Default: the project root.'),
  job: z.string().optional().describe('The entry of `workflows` that it belongs to.'),
  evidence: z.string(),
});

export type Step = z.output<typeof stepSchema>;

export const deploymentTable = lazy(() => {
  const patterns = z.array(z.string()).transform((list) => new RegExp(list.join('|'), 'is'));
  const recipe = z.strictObject({
    files: z.array(z.string()),
    holds: z.string().default(''),
    unless: z.string().optional(),
    steps: z.array(z.tuple([z.enum(PHASES), z.string()], z.string())),
  });
  return z
    .object({ deploys: patterns, publishes: patterns, pretends: patterns, recipes: z.array(recipe) })
    .parse(readDataTable('deployment-steps.yaml'));
});

const ENVIRONMENT_WORD =
  /(?<![a-z])(prod|stag|dev|qa|test|preview|nightly|canary|beta|alpha|snapshot|prerelease|candidate|local|sandbox)(?:uction|ing|e|elopment|pypi|s)?(?![a-z])/gi;

export const namesEnvironment = (name: string): boolean => name.search(ENVIRONMENT_WORD) >= 0;

/** A file, a job or a script that is named for other environments has no part in this one. */
export function isFor(environment: string, name: string): boolean {
  const named = [...name.matchAll(ENVIRONMENT_WORD)].map(([, word = '']) => word.toLowerCase());
  return environment === '' || named.length === 0 || named.some((word) => environment.startsWith(word));
}

const NOT_DEPLOYED = /(^|\/)(examples?|samples?|fixtures|cypress|e2e|\.devcontainer)\/|file\.(playwright|cypress|e2e)$/;

export const filesFor = (environment: string, files: Iterable<string>): string[] =>
  [...files].filter((path) => !isTestData(path) && !NOT_DEPLOYED.test(path) && isFor(environment, path));

/** A path that cannot be taken for an option. */
export const asArgument = (path: string): string => (path.startsWith('-') ? `./${path}` : path);
