import { posix } from 'node:path';
import { uniqBy } from 'es-toolkit';
import * as z from 'zod';
import { type Control, lazy } from '../../core/async.ts';
import { readDataTable } from '../../core/package.ts';
import { skip } from '../../core/scope.ts';
import { Lines } from '../../core/syntax/lines.ts';
import { pathMatcher } from '../../core/workspace/globs.ts';
import { listFiles } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { isTestData } from '../../languages/index.ts';

const PHASES = ['install', 'test', 'build', 'migrate', 'deploy', 'check', 'rollback'] as const;

export const stepSchema = z.object({
  phase: z.enum(PHASES),
  description: z.string(),
  command: z.array(z.string()).optional().describe('A program and its arguments, run from the project root.'),
  evidence: z.string(),
});

export type Step = z.output<typeof stepSchema>;

const recipeSchema = z.strictObject({
  files: z.array(z.string()),
  holds: z.string().default(''),
  steps: z.array(z.tuple([z.enum(PHASES), z.string()], z.string())),
});

const recipes = lazy(() => z.array(recipeSchema).parse(readDataTable('deployment-steps.yaml')));

const ENVIRONMENT_WORD = /(?<![a-z])(prod|stag|dev|qa|test)(?:uction|ing|e|elopment)?(?![a-z])/gi;

/** A file or a script that is named for other environments has no part in this one. */
function isFor(environment: string, name: string): boolean {
  const named = [...name.matchAll(ENVIRONMENT_WORD)].map(([, word = '']) => word.toLowerCase());
  return environment === '' || named.length === 0 || named.some((word) => environment.startsWith(word));
}

function stepsOf(recipe: z.output<typeof recipeSchema>, path: string, text: string, environment: string): Step[] {
  const matches = recipe.holds
    ? [...text.matchAll(new RegExp(recipe.holds, 'gm'))]
    : [Object.assign([''], { index: 0 })];
  const lines = new Lines(matches.length > 0 ? text : '');
  return matches.flatMap(({ 1: name = '', index }) => {
    const safe = (value: string): string => (value.startsWith('-') ? `./${value}` : value);
    const values: Record<string, string> = { file: safe(path), folder: safe(posix.dirname(path)), name };
    const fill = (template: string): string => template.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? '');
    if (!isFor(environment, name)) return [];
    return recipe.steps.map(([phase, description, ...command]) => ({
      phase,
      description: fill(description),
      ...(command.length > 0 && { command: command.map(fill) }),
      evidence: `${path}:${lines.position(index).line}`,
    }));
  });
}

const NOT_DEPLOYED = /(^|\/)(examples?|cypress|e2e|\.devcontainer)\/|file\.(playwright|cypress|e2e)$/;

/** What the project's own files say about testing, building and deploying it, in the order of the phases. */
export async function projectSteps(workspace: Workspace, environment: string, control: Control): Promise<Step[]> {
  const files = (await listFiles(workspace, '.', control)).filter(
    (path) => !isTestData(path) && !NOT_DEPLOYED.test(path) && isFor(environment, path),
  );
  const steps = recipes().flatMap((recipe) =>
    files.filter(pathMatcher(recipe.files)).flatMap((path) => {
      try {
        return stepsOf(recipe, path, recipe.holds ? workspace.read(path).text : '', environment);
      } catch (error) {
        control.warn?.(skip(path, error).reason);
        return [];
      }
    }),
  );
  const distinct = uniqBy(steps, ({ command, description }) => command?.join('\0') ?? description);
  return distinct.sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase));
}
