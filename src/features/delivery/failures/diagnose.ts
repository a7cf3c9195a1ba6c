import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import type { Control } from '../../../core/async.ts';
import type { Finding } from '../../../core/finding.ts';
import { diffFiles } from '../../../core/git/changes.ts';
import { readLog } from '../../../core/git/log.ts';
import { findCommit } from '../../../core/git/revisions.ts';
import { skip } from '../../../core/scope.ts';
import { abbreviate, plural } from '../../../core/strings.ts';
import { Lines } from '../../../core/syntax/lines.ts';
import { listFiles } from '../../../core/workspace/listing.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { projectCommands } from '../../commands/find.ts';
import { reviewProject } from '../../review/project/review-project.ts';
import { maskSecrets } from '../../secrets/mask.ts';
import { maskForProject } from '../../secrets/output-masking.ts';
import type { Diagnosis, ProjectFrame } from './diagnosis.ts';
import { fileLocator } from './locate.ts';
import { relatedMemories } from './memories.ts';
import { parseFailures } from './parse.ts';
import { testPlan } from './test-plan.ts';

const MOST = { errors: 20, frames: 15, files: 10, commits: 5, memories: 10 };
const NEARBY_LINES = 10;

async function maskedLines(workspace: Workspace, file: string): Promise<Lines> {
  try {
    return new Lines(await maskForProject(workspace, workspace.read(file).text));
  } catch (error) {
    skip(file, error);
    return new Lines('');
  }
}

/** The errors of a log, with the frames that lie in the project and their code. */
export async function projectErrors(
  workspace: Workspace,
  log: string,
  files: readonly string[],
  control: Control,
  cwd = '.',
): Promise<Pick<Diagnosis, 'errors' | 'failedTests'>> {
  const { failures, failedTests } = parseFailures(await maskForProject(workspace, log, control));
  if (failures.length > MOST.errors) control.warn?.(`These are the first ${MOST.errors} of ${failures.length} errors.`);
  const locate = fileLocator(workspace.root, files);
  const locateFrom = (folder: string, printed: string): string | undefined =>
    (/^(\/|\w+:)/.test(printed) ? undefined : locate(posix.join(folder, printed))) ?? locate(printed);
  const linesOf = memoize((file: string) => maskedLines(workspace, file));
  const errors: Diagnosis['errors'] = [];
  for (const { folder = cwd, ...failure } of failures.slice(0, MOST.errors)) {
    // Recursion repeats a frame, which is shown once.
    const frames = new Map<string, ProjectFrame>();
    for (const frame of failure.frames) {
      const file = locateFrom(folder, frame.file);
      if (!file || frames.size >= MOST.frames || frames.has(`${file}:${frame.line}`)) continue;
      const lines = await linesOf(file);
      frames.set(`${file}:${frame.line}`, {
        ...frame,
        file,
        code: abbreviate(lines.at(frame.line).trim(), 200) || undefined,
      });
    }
    errors.push({
      ...failure,
      message: failure.message.replaceAll(`${workspace.root}/`, ''),
      frames: [...frames.values()],
    });
  }
  return { errors, failedTests };
}

async function recentChanges(
  root: string,
  files: string[],
  { signal }: Control,
): Promise<Pick<Diagnosis, 'commits' | 'uncommitted'>> {
  if (files.length === 0 || !(await findCommit(root))) return { commits: [], uncommitted: [] };
  // Without renames, git needs no old contents, which a partial clone lacks.
  const choice = ['--name-status', '--no-renames', '--relative', `--max-count=${MOST.commits}`, '--', ...files];
  const commits = (await readLog(root, choice, { signal })).map(async ({ hash, date, author, subject, files }) => ({
    commit: hash.slice(0, 10),
    date,
    author,
    subject: await maskSecrets(subject),
    files: files.map(({ path }) => path),
  }));
  const uncommitted = (await diffFiles(root, ['HEAD'], files)).map(({ path }) => path);
  return { commits: await Promise.all(commits), uncommitted };
}

async function findingsNear(
  workspace: Workspace,
  frames: ProjectFrame[],
  paths: string[],
  control: Control,
): Promise<Finding[]> {
  if (paths.length === 0) return [];
  const isNear = ({ file, line, severity }: Finding): boolean => {
    const there = frames.filter((frame) => frame.file === file);
    const reach = severity === 'nice-to-have' ? 0 : NEARBY_LINES;
    return there.length === 0 ? reach > 0 : there.some((frame) => Math.abs(frame.line - line) <= reach);
  };
  try {
    return (await reviewProject(workspace, { paths }, control)).violations.filter(isNear);
  } catch (error) {
    control.warn?.(`The files were not reviewed. ${skip('', error).reason}`);
    return [];
  }
}

function summarise({ errors, failedTests }: Pick<Diagnosis, 'errors' | 'failedTests'>): string {
  const first = errors.find(({ frames }) => frames.length > 0) ?? errors[0];
  const tests = failedTests.length > 0 ? ` ${plural(failedTests.length, 'test')} failed.` : '';
  if (!first)
    return `The cause is unknown: the text has no traceback, compiler error or sanitizer report.${tests} Pass the whole output as logOutput.`;
  const [frame] = first.frames;
  const place = frame ? `At ${frame.file}:${frame.line}` : "Outside the project's files";
  const compared = first.expected && first.received ? ` (expected ${first.expected}, received ${first.received})` : '';
  return `${place}: ${first.message}${compared}${errors.length > 1 ? ` (the first of ${errors.length} errors)` : ''}${tests && `.${tests}`}`;
}

/** Sets a failure's output against the project: its code, history, findings and memory. */
export async function diagnose(
  workspace: Workspace,
  log: string,
  affected: readonly string[],
  control: Control,
): Promise<Diagnosis> {
  const files = await listFiles(workspace, '.', control);
  const parsed = await projectErrors(workspace, log, files, control);
  const frames = parsed.errors.flatMap((error) => error.frames);
  const locate = fileLocator(workspace.root, files);
  const paths = [
    ...new Set([...frames.map(({ file }) => file), ...affected.flatMap((path) => locate(path) ?? [])]),
  ].slice(0, MOST.files);
  const changes = await recentChanges(workspace.root, paths, control);
  return {
    summary: summarise(parsed),
    ...parsed,
    ...changes,
    findings: await findingsNear(workspace, frames, paths, control),
    memories: (await relatedMemories(workspace, paths, parsed.errors, control)).slice(0, MOST.memories),
    testPlan: testPlan({ ...parsed, ...changes }, await projectCommands(workspace, control)),
  };
}
