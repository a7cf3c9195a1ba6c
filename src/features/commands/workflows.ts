import { posix } from 'node:path';
import type { Control } from '../../core/async.ts';
import { type Document, entriesAt, isRecord, stringsAt, valueAt } from '../../core/documents/document.ts';
import { parseYaml } from '../../core/documents/yaml.ts';
import { skip } from '../../core/scope.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';

export interface JobStep {
  name?: string;
  /** Shell lines, in which what only CI knows is left as `${{ … }}`. */
  run?: string;
  uses?: string;
  with: Record<string, string>;
  env: Record<string, string>;
  condition?: string;
  cwd: string;
  line: number;
}

/** A job of GitHub Actions or GitLab CI. */
export interface Job {
  file: string;
  line: number;
  id: string;
  /** Its own name and its workflow's. */
  title: string;
  environment?: string;
  triggers: string[];
  services: string[];
  steps: JobStep[];
}

const MOST_MATRIX_FOLDERS = 50;

function textsAt(value: unknown, keys: readonly string[]): Record<string, string> {
  const plain = entriesAt(value, keys).filter(([, entry]) => typeof entry !== 'object');
  return Object.fromEntries(plain.map(([name, entry]) => [name, String(entry)]));
}

function filled(text: string, context: object): string {
  return text.replace(/\$\{\{\s*([\w.-]+)\s*\}\}/g, (whole, name: string) => {
    const value = valueAt(context, name.split('.'));
    return typeof value === 'string' ? value : whole;
  });
}

/** A matrix matters here only where it chooses the folder. */
function matrixRows(job: unknown, folder: string): unknown[] {
  const key = /matrix\.([\w-]+)/.exec(folder)?.[1];
  const [values, included] = [key ?? '', 'include'].map((name) => valueAt(job, ['strategy', 'matrix', name]));
  const rows = [
    ...(Array.isArray(values) ? values.map((value) => ({ [key ?? '']: value })) : []),
    ...(key && Array.isArray(included) ? included : []),
  ];
  return rows.length > 0 ? rows.slice(0, MOST_MATRIX_FOLDERS) : [{}];
}

function githubSteps({ value, lineOf }: Document, id: string, job: unknown): JobStep[] {
  const steps = valueAt(job, ['steps']);
  return (Array.isArray(steps) ? steps : [job]).flatMap((step, index) => {
    const [folder = '.'] = [
      ...stringsAt(step, ['working-directory']),
      ...[job, value].flatMap((outer) => stringsAt(outer, ['defaults', 'run', 'working-directory'])),
    ];
    const env = { ...textsAt(value, ['env']), ...textsAt(job, ['env']), ...textsAt(step, ['env']) };
    const { name, run, uses, if: condition } = textsAt(step, []);
    const line = lineOf(['jobs', id, 'steps', index, run ? 'run' : 'uses']);
    return matrixRows(job, folder).map((matrix) => {
      const context = { matrix, env, github: { workspace: '.' } };
      const cwd = posix.join(filled(folder, context), '.');
      return { name, run: run && filled(run, context), uses, with: textsAt(step, ['with']), env, condition, cwd, line };
    });
  });
}

function githubTriggers(value: unknown): string[] {
  const described = entriesAt(value, ['on']).map(([event, filter]) => {
    const refs = ['branches', 'tags'].flatMap((key) => stringsAt(filter, [key]));
    return refs.length > 0 ? `${event} (${refs.join(', ')})` : event;
  });
  return [...stringsAt(value, ['on']), ...described];
}

function environmentOf(job: unknown): string | undefined {
  return [...stringsAt(job, ['environment']), ...stringsAt(job, ['environment', 'name'])][0];
}

function githubJobs(document: Document): Job[] {
  const { value, file, lineOf } = document;
  return entriesAt(value, ['jobs']).map(([id, job]) => ({
    file,
    line: lineOf(['jobs', id]),
    id,
    title: [job, value].flatMap((each) => stringsAt(each, ['name'])).join(' '),
    environment: environmentOf(job),
    triggers: githubTriggers(value),
    services: entriesAt(job, ['services']).map(([name]) => name),
    steps: githubSteps(document, id, job),
  }));
}

function gitlabJobs({ value, file, lineOf }: Document): Job[] {
  const jobs = entriesAt(value, []).filter(([id, job]) => !id.startsWith('.') && isRecord(job) && 'script' in job);
  return jobs.map(([id, job]) => {
    const run = ['before_script', 'script'].flatMap((key) => stringsAt(job, [key])).join('\n');
    const env = { ...textsAt(value, ['variables']), ...textsAt(job, ['variables']) };
    return {
      file,
      line: lineOf([id]),
      id,
      title: stringsAt(job, ['stage']).join(' '),
      environment: environmentOf(job),
      triggers: [...stringsAt(job, ['when']), ...stringsAt(job, ['only'])],
      services: stringsAt(job, ['services']),
      steps: [{ run, with: {}, env, cwd: '.', line: lineOf([id, 'script']) }],
    };
  });
}

const jobsIn = perFile(({ text, path }) =>
  (path.startsWith('.gitlab') ? gitlabJobs : githubJobs)(parseYaml(text, path)),
);

export function loadJobs(workspace: Workspace, files: Iterable<string>, { warn }: Control): Job[] {
  // A workflow that is compiled from another file is long, and is none of the project's own commands.
  const isWorkflow = (path: string): boolean =>
    /^\.github\/workflows\/[^/]+(?<!\.lock)\.ya?ml$|^\.gitlab-ci\.yml$/.test(path);
  return [...files].filter(isWorkflow).flatMap((path) => {
    try {
      return jobsIn(workspace.read(path));
    } catch (error) {
      const { reason } = skip(path, error);
      warn?.(reason);
      return [];
    }
  });
}
