import { posix } from 'node:path';
import { entriesAt, stringsAt, valueAt } from '../../../core/documents/document.ts';
import { parseYaml } from '../../../core/documents/yaml.ts';
import { orElse } from '../../../core/errors.ts';
import { groupBy } from '../../../core/strings.ts';
import { foldersAbove } from '../../../core/workspace/project-files.ts';
import type { Survey } from '../../commands/survey.ts';
import { asArgument, filesFor, type Step } from './step.ts';

const COMPOSE = /(?:^|\/)(?:docker-)?compose(?:[.-]([\w.-]+))?\.ya?ml$/;
const DOCKERFILE = /(^|\/)(Dockerfile(\.(?!dockerignore)[^/]+)?|[^/]+\.Dockerfile|Containerfile)$/;

const servicesIn = (survey: Survey, path: string): unknown[] =>
  entriesAt(
    orElse(() => parseYaml(survey.text(path), path).value, undefined),
    ['services'],
  ).map(([, service]) => service);

/** A file that builds the project, and does not mount its sources as one for development does. */
function runsTheProduct(survey: Survey, path: string): boolean {
  const built = servicesIn(survey, path).filter((service) => valueAt(service, ['build']));
  return (
    built.length > 0 &&
    !built.some((service) => stringsAt(service, ['volumes']).some((volume) => /^\.(\/(src|app)?)?:/.test(volume)))
  );
}

/** The Compose files of one folder that make up an environment. The override file is for development, and is never among them. */
function composeFiles(survey: Survey, paths: readonly string[], environment: string): string[] {
  const variant = (path: string): string | undefined => COMPOSE.exec(path)?.[1];
  const base = paths.find((path) => !variant(path));
  const wanted = environment.slice(0, 4) || 'prod';
  const own =
    paths.find((path) => variant(path)?.startsWith(wanted)) ?? paths.find((path) => variant(path) === 'deploy');
  if (!own) return base && runsTheProduct(survey, base) ? [base] : [];
  const standsAlone = servicesIn(survey, own).every(
    (service) => valueAt(service, ['image']) ?? valueAt(service, ['build']),
  );
  return base && !standsAlone ? [base, own] : [own];
}

function composeSteps(files: readonly string[]): Step[] {
  const start = ['docker', 'compose', ...files.flatMap((file) => ['--file', asArgument(file)])];
  const [evidence, named] = [`${files.at(-1)}:1`, files.join(' with ')];
  return [
    {
      phase: 'deploy',
      description: `Build and start the services of ${named}`,
      command: [...start, 'up', '--build', '--detach', '--wait'],
      evidence,
    },
    { phase: 'check', description: `See that the services of ${named} run`, command: [...start, 'ps'], evidence },
  ];
}

/** The nearest folder in which all that a Dockerfile copies is found. */
function contextOf(survey: Survey, path: string): string | undefined {
  const copies = [...survey.text(path).matchAll(/^(?:COPY|ADD) +(?!.*--from)(.+) +\S+\s*$/gm)];
  const sources = copies.flatMap(([, words = '']) => words.split(/ +/)).filter((word) => /^[\w.][\w./-]*$/.test(word));
  const has = (each: string): boolean => each === '.' || survey.files.has(each) || survey.folders.has(each);
  return foldersAbove(path).find((folder) => sources.every((source) => has(posix.join(folder, source, '.'))));
}

function imageStep(survey: Survey, path: string): Step {
  const context = contextOf(survey, path);
  const step = { phase: 'build' as const, description: `Build the image of ${path}`, evidence: `${path}:1` };
  if (!context)
    return { ...step, description: `${step.description}. Its context is unknown: no folder has all that it copies.` };
  return { ...step, command: ['docker', 'build', '--file', asArgument(path), asArgument(context)] };
}

/** Compose builds its own images, each in the context that it names. */
export function containerSteps(survey: Survey, environment: string): Step[] {
  const files = filesFor(environment, survey.files);
  const folders = groupBy(
    files.filter((path) => COMPOSE.test(path)),
    posix.dirname,
  );
  const stacks = [...folders.values()]
    .map((paths) => composeFiles(survey, paths, environment))
    .filter(({ length }) => length > 0);
  const isBuilt = stacks.flat().some((path) => servicesIn(survey, path).some((service) => valueAt(service, ['build'])));
  const images = isBuilt ? [] : files.filter((path) => DOCKERFILE.test(path)).map((path) => imageStep(survey, path));
  return [...images, ...stacks.flatMap(composeSteps)];
}
