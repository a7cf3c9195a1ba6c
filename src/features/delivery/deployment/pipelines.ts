import { posix } from 'node:path';
import * as z from 'zod';
import { abbreviate, oneLine } from '../../../core/strings.ts';
import { commandsIn, isLiteral, reachedFrom, type ShellCommand } from '../../commands/follow.ts';
import type { Survey } from '../../commands/survey.ts';
import type { Job, JobStep } from '../../commands/workflows.ts';
import { deploymentTable, isFor, namesEnvironment, type Step } from './step.ts';

export const workflowSchema = z.object({
  job: z.string(),
  does: z
    .enum(['deploy', 'publish', 'docs'])
    .describe('Whether it puts code into service, publishes a package or an image, or only puts documentation online.'),
  triggers: z.array(z.string()),
  needs: z.array(z.string()).describe('The secrets and variables that it takes from CI, by name.'),
  evidence: z.string(),
});

export interface Pipeline extends z.output<typeof workflowSchema> {
  /** What tells the environment that it is for. */
  names: string;
  steps: Step[];
}

const ABOUT_DEPLOYING = /deploy|\bcd\b|\bship\b|production/i;
const ABOUT_RELEASING = /deploy|\bcd\b|\bship\b|production|releas|publish/i;
const ABOUT_TESTING =
  /(^|[^a-z])(tests?|e2e|playwright|cypress|smoke|checks?|lint|bench\w*|verify|validate|cleanup|teardown)([^a-z]|$)/i;
/** Commands that only print, or move about. */
const TRIVIAL = /^(cd|echo|printf|ls|pwd|set|true|exit|sleep)$/;
const PHASE_WORDS: [Step['phase'], RegExp][] = [
  ['rollback', /roll ?back|rollout undo/i],
  ['migrate', /migrat|alembic|(prepare|upgrade|update) (the )?(database|db)\b/i],
  ['deploy', /^\W*(deploy|publish) /i],
  ['install', /\b(install|ci|sync|dependencies)\b/i],
  ['check', /health|smoke|verif|rollout status/i],
  ['test', /\b(tests?|pytest|lint|typecheck|pyright|mypy)\b/i],
  ['build', /build|compile|bundle|\bpack\b/i],
];

/** An action with its inputs, or each command that a step leads to. */
function doingsOf(survey: Survey, step: JobStep): string[] {
  if (step.uses)
    return [[step.uses.replace(/@.*/, ''), ...Object.entries(step.with).map((pair) => pair.join('='))].join(' ')];
  const reached = commandsIn(step.run ?? '', step.cwd).flatMap((command) => [...reachedFrom(survey, command)]);
  return reached.flatMap(({ stages }) =>
    stages.filter(([program = '']) => !TRIVIAL.test(program)).map((words) => words.join(' ')),
  );
}

function effectOf(survey: Survey, step: JobStep, job: Job): Pipeline['does'] | undefined {
  const { deploys, publishes, pretends } = deploymentTable();
  const doings = doingsOf(survey, step).filter((text) => !pretends.test(text));
  // Tests start containers too, so these count only in a job that says that it deploys.
  const isMeant =
    ABOUT_DEPLOYING.test(`${job.id} ${job.title} ${posix.basename(job.file)}`) || job.environment !== undefined;
  const reachesServer = (text: string): boolean =>
    /^(docker[ -]compose\b.* up\b|ssh |rsync |scp )|ssh-action|scp-action/.test(text);
  if (doings.some((text) => deploys.test(text) || (isMeant && reachesServer(text)))) return 'deploy';
  return doings.some((text) => publishes.test(text)) ? 'publish' : undefined;
}

/** A step's commands, if they are a plain list that a person could type. */
function typedCommands({ run = '', cwd }: JobStep): ShellCommand[] {
  const isPlain =
    isLiteral(run + cwd) &&
    !/[|<>*;(]|^\s*(if|for|while|case|export|source)\b|^\s*\w+=/m.test(run.replace(/^\s*#.*/gm, ''));
  return isPlain ? commandsIn(run, cwd).filter(({ wrapped: [program = ''] }) => !TRIVIAL.test(program)) : [];
}

const doesWork = ({ run = '', cwd }: JobStep): boolean =>
  commandsIn(run, cwd).some(({ wrapped: [program = ''] }) => program !== '' && !TRIVIAL.test(program));

/** A step's phase. Of those that only CI can run, the ones that fetch tools or send notices have none. */
function phaseOf(step: JobStep, isTyped: boolean, delivers: boolean, isAfter: boolean): Step['phase'] | undefined {
  const byWords = (text = ''): Step['phase'] | undefined => PHASE_WORDS.find(([, words]) => words.test(text))?.[0];
  const named = byWords(step.name) ?? (isTyped ? byWords(step.run) : undefined);
  const servesCi =
    !named && (/GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|slack|discord/i.test(step.run ?? '') || !doesWork(step));
  if (!delivers && !isTyped && (servesCi || step.uses)) return undefined;
  if (named === 'rollback' || /failure\(\)/.test(step.condition ?? '')) return 'rollback';
  if (delivers) return 'deploy';
  return named ?? (isAfter ? 'deploy' : 'build');
}

function stepsOf(step: JobStep, job: string, file: string, delivers: boolean, isAfter: boolean): Step[] {
  const commands = typedCommands(step);
  const phase = phaseOf(step, commands.length > 0, delivers, isAfter);
  if (!phase) return [];
  const shared = { phase, job, evidence: `${file}:${step.line}` };
  const description = `${step.name ?? 'A step'}${step.condition ? ` (if ${abbreviate(oneLine(step.condition))})` : ''}`;
  const lines = step.run?.replaceAll('\\\n', ' ').match(/^[ \t]*[^#\s].*/gm);
  const written = abbreviate(oneLine(lines?.join('; ') ?? `uses ${step.uses?.replace(/@.*/, '')}`), 200);
  if (commands.length === 0)
    return [
      { ...shared, description: `${description}: ${written}`, ...(step.run && step.cwd !== '.' && { cwd: step.cwd }) },
    ];
  return commands.map(({ wrapped, cwd }) => ({
    ...shared,
    description,
    command: wrapped,
    ...(cwd !== '.' && { cwd }),
  }));
}

function effectsOf(survey: Survey, job: Job): (Pipeline['does'] | undefined)[] {
  const effects = job.steps.map((step) => effectOf(survey, step, job));
  // A job that is called "deploy" does so, even by means that are unknown here.
  const last = job.steps.findLastIndex(({ run, uses }) => run ?? uses);
  if (!effects.some(Boolean) && /^deploy([-_](to[-_])?(prod|stag|dev)\w*)?$/i.test(job.id) && last >= 0)
    effects[last] = 'deploy';
  if (!effects.some(Boolean) && /\.ya?ml@/.test(job.steps[0]?.uses ?? '') && /releas|publish/.test(job.id))
    effects[0] = 'publish';
  return effects;
}

/** One job often has a step for each environment. Tests and a canary are steps on the way to any of them. */
const isStepFor = (environment: string, { name = '' }: JobStep, effect?: Pipeline['does']): boolean =>
  isFor(environment, effect === 'publish' ? name : name.replace(/\b(tests?|canary|local|dev)\b/gi, ''));

function kindOf({ file, id, title, steps }: Job, effects: readonly unknown[]): Pipeline['does'] {
  const said = [posix.basename(file), id, title, ...steps.map(({ cwd }) => cwd)].join(' ');
  if (!effects.includes('deploy')) return 'publish';
  return /(?<![a-z])(docs?|documentation|storybook)(?![a-z])/i.test(said) ? 'docs' : 'deploy';
}

function pipelineOf(survey: Survey, job: Job, environment: string): Pipeline[] {
  const name = posix.basename(job.file);
  const effects = effectsOf(survey, job);
  const first = effects.findIndex(Boolean);
  // A job of tests may deploy to a cluster of its own, but it publishes nothing.
  const onlyTests = ABOUT_TESTING.test(job.id) && !ABOUT_RELEASING.test(job.id.split(ABOUT_TESTING)[0] ?? '');
  if (first < 0 || (onlyTests && !(ABOUT_RELEASING.test(name) && effects.includes('publish')))) return [];
  const id = `${name}#${job.id}`;
  const inputs = job.steps.flatMap(({ run, env, with: given }) => [
    run,
    ...Object.values(env),
    ...Object.values(given),
  ]);
  const needs = new Set(inputs.join(' ').match(/(?<=\b(?:secrets|vars)\.)(?!GITHUB_TOKEN)\w+/g));
  const isPreview = job.triggers.length > 0 && job.triggers.every((event) => event.startsWith('pull_request'));
  const own = [job.environment, job.id].filter((text) => text && isLiteral(text)).join(' ');
  const names = namesEnvironment(own)
    ? own
    : `${ABOUT_TESTING.test(name) && !ABOUT_RELEASING.test(name) ? '' : name.replace(/test[-_]and|and[-_]test/, '')} ${isPreview ? 'preview' : ''}`;
  return [
    {
      job: id,
      does: kindOf(job, effects),
      triggers: job.triggers,
      needs: [...needs],
      evidence: `${job.file}:${job.line}`,
      names,
      steps: job.steps.flatMap((step, at) =>
        isStepFor(environment, step, effects[at])
          ? stepsOf(step, id, job.file, effects[at] !== undefined, at > first)
          : [],
      ),
    },
  ];
}

/** The jobs of CI that deploy or publish the project, those that deploy first. */
export function pipelinesOf(survey: Survey, jobs: readonly Job[], environment: string): Pipeline[] {
  const place = ({ does }: Pipeline): number => workflowSchema.shape.does.options.indexOf(does);
  return jobs.flatMap((job) => pipelineOf(survey, job, environment)).sort((a, b) => place(a) - place(b));
}
