import { posix } from 'node:path';
import { Lines } from '../../../core/syntax/lines.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { callOf } from '../../commands/declared.ts';
import { pythonLauncher, type Survey } from '../../commands/survey.ts';
import { asArgument, deploymentTable, filesFor, isFor, type Step } from './step.ts';

type Recipe = ReturnType<typeof deploymentTable>['recipes'][number];

function stepsOf(survey: Survey, recipe: Recipe, path: string, environment: string): Step[] {
  const text = recipe.holds ? survey.text(path) : '';
  if (recipe.unless && text.includes(recipe.unless)) return [];
  const matches = recipe.holds
    ? [...text.matchAll(new RegExp(recipe.holds, 'gm'))]
    : [Object.assign([''], { index: 0 })];
  const lines = new Lines(matches.length > 0 ? text : '');
  return matches.flatMap(({ 1: name = '', index }) => {
    const values: Record<string, string> = { file: asArgument(path), folder: asArgument(posix.dirname(path)), name };
    const fill = (template: string): string => template.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? '');
    if (!isFor(environment, name)) return [];
    return recipe.steps.map(([phase, description, ...words]) => {
      const [cwd, command] = words[0] === 'cd' ? [posix.dirname(path), words.slice(1)] : ['.', words];
      const launcher = /^(python3|alembic)$/.test(command[0] ?? '') ? pythonLauncher(survey, posix.dirname(path)) : [];
      return {
        phase,
        description: fill(description),
        ...(command.length > 0 && { command: [...launcher, ...command.map(fill)] }),
        ...(cwd !== '.' && { cwd }),
        evidence: `${path}:${lines.position(index).line}`,
      };
    });
  });
}

function scriptSteps(survey: Survey, environment: string): Step[] {
  return (survey.scripts.get('.') ?? []).flatMap((script): Step[] => {
    const { name, file, line } = script;
    const phase = (['deploy', 'rollback'] as const).find((word) => new RegExp(`^${word}($|[:_-])`).test(name));
    if (!phase || !isFor(environment, name)) return [];
    return [
      { phase, description: `Run the project's ${name}`, command: callOf(survey, script), evidence: `${file}:${line}` },
    ];
  });
}

/** What the project's scripts, manifests and charts say. A deploy script of its own stands for all that they imply. */
export function recipeSteps(survey: Survey, environment: string): Step[] {
  const files = filesFor(environment, survey.files);
  const scripts = scriptSteps(survey, environment);
  const implied = deploymentTable().recipes.flatMap((recipe) =>
    files.filter(pathMatcher(recipe.files)).flatMap((path) => stepsOf(survey, recipe, path, environment)),
  );
  const hasOwn = scripts.some(({ phase }) => phase === 'deploy');
  return [...scripts, ...implied.filter(({ phase }) => !hasOwn || phase !== 'deploy')];
}
