import { uniqBy } from 'es-toolkit';
import type { Control } from '../../core/async.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Command } from '../commands/command.ts';
import { type ProjectCommands, projectCommands } from '../commands/find.ts';
import { testSuites } from '../commands/suites.ts';
import { loadJobs } from '../commands/workflows.ts';
import { containerSteps } from './deployment/containers.ts';
import { type Pipeline, pipelinesOf } from './deployment/pipelines.ts';
import { recipeSteps } from './deployment/recipes.ts';
import { isFor, PHASES, type Step } from './deployment/step.ts';

const MOST_SUITES = 5;

function preparation(project: ProjectCommands): Step[] {
  const ofRoot = (wanted: string): Command[] =>
    project.commands.filter(({ purpose, cwd }) => purpose === wanted && cwd === '.');
  const { suites } = testSuites(project);
  const steps = (phase: Step['phase'], description: string, commands: Command[]): Step[] =>
    commands.flatMap(({ before = [], command, cwd, evidence }) =>
      [...before, command].map((words) => ({
        phase,
        description,
        command: words,
        ...(cwd !== '.' && { cwd }),
        evidence,
      })),
    );
  return [
    ...steps('install', 'Install the packages', ofRoot('install')),
    ...steps('test', 'Run the tests', suites.length > MOST_SUITES ? ofRoot('test') : suites),
    ...steps('build', 'Build the project', ofRoot('build')),
  ];
}

interface ProjectSteps {
  steps: Step[];
  /** The jobs of CI that deploy or publish, to this environment and to others. */
  pipelines: Pipeline[];
  elsewhere: Pipeline[];
}

/** How the project is deployed: as its CI does it or, where CI does not, as its other files say. */
export async function projectSteps(workspace: Workspace, environment: string, control: Control): Promise<ProjectSteps> {
  const project = await projectCommands(workspace, control);
  const all = pipelinesOf(project.survey, loadJobs(workspace, project.survey.files, {}), environment);
  const pipelines = all.filter(
    ({ names, steps }) => isFor(environment, names) && steps.some(({ phase }) => phase === 'deploy'),
  );
  const elsewhere = all.filter((pipeline) => !pipelines.includes(pipeline));
  const written = pipelines.flatMap(({ steps }) => steps);
  const implied = [...containerSteps(project.survey, environment), ...recipeSteps(project.survey, environment)];
  // Beside a workflow, any other way to build or deploy would contradict it. Checks and ways back do not.
  const programs = new Set(written.map(({ command }) => command?.[0]));
  const goesWith = ({ phase, command: [program, verb] = [] }: Step): boolean =>
    (phase === 'check' || phase === 'rollback') && (!program || (programs.has(program) && verb !== 'compose'));
  const others = uniqBy(
    all.some(({ does }) => does !== 'docs') ? implied.filter(goesWith) : [...preparation(project), ...implied],
    ({ command, cwd, description }) => (command ? [cwd, ...command].join('\0') : description),
  );
  others.sort((a, b) => PHASES.indexOf(a.phase) - PHASES.indexOf(b.phase));
  return { steps: [...written, ...others], pipelines, elsewhere };
}
