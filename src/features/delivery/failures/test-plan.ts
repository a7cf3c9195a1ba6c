import { posix } from 'node:path';
import { pick } from 'es-toolkit';
import { isTestFile, languageOfFile } from '../../../languages/index.ts';
import type { Command } from '../../commands/command.ts';
import { commandFor, type ProjectCommands } from '../../commands/find.ts';
import { narrowed } from '../../commands/narrow.ts';
import type { Diagnosis } from './diagnosis.ts';

type Plan = Diagnosis['testPlan'];
type Found = Pick<Diagnosis, 'errors' | 'failedTests' | 'commits' | 'uncommitted'>;

const MOST_TESTS = 10;

const stemOf = (path: string): string => posix.basename(path).replace(/^test[_-]|([._-](test|spec))?\.\w+$/g, '');

function step(description: string, command: Command | undefined): Plan[number] {
  return { description, ...(command && pick(command, ['command', 'cwd', 'before', 'env'])) };
}

/** The failed tests by the suite of the package that each lies in. */
function bySuite({ errors, failedTests }: Found, project: ProjectCommands): Map<Command | undefined, string[]> {
  const suites = new Map<Command | undefined, string[]>();
  for (const test of failedTests.slice(0, MOST_TESTS)) {
    const own = errors.filter((error) => error.test === test);
    const files = (own.length > 0 ? own : errors).flatMap(({ frames }) => frames.map(({ file }) => file));
    const named = `/${test.split(/::| > /)[0]}`;
    const path = [...files, ...project.survey.files].find((file) => `/${file}`.endsWith(named)) ?? files.at(-1);
    const suite = commandFor(project, 'test', path ?? '.');
    suites.set(suite, [...(suites.get(suite) ?? []), test]);
  }
  return suites;
}

function lastChange({ commits: [latest], uncommitted }: Found): Plan {
  if (uncommitted.length > 0)
    return [
      {
        description: 'Read the changes that are not committed yet.',
        command: ['git', 'diff', 'HEAD', '--', ...uncommitted],
      },
    ];
  if (!latest) return [];
  const command = ['git', 'show', latest.commit, '--', ...latest.files];
  return [{ description: `Read the last change to this code: "${latest.subject}".`, command }];
}

/** Steps that name this failure's own tests, files and commits, with the commands of its own package. */
export function testPlan(found: Found, project: ProjectCommands): Plan {
  const { survey } = project;
  const failed = bySuite(found, project);
  const plan = [...failed].map(([suite, tests]) =>
    step(`Reproduce it by running only ${tests.join(', ')}.`, suite && narrowed(survey, suite, tests)),
  );
  plan.push(...lastChange(found));
  const frames = found.errors.flatMap(({ kind, message, frames }) =>
    frames.map((frame) => ({ ...frame, kind, message })),
  );
  const suspect = frames.find(({ file }) => !isTestFile(file));
  const suite = frames[0] && commandFor(project, 'test', (suspect ?? frames[0]).file);
  if (suspect) {
    const { file, line, kind, message } = suspect;
    const place = `${file}:${line}`;
    if (kind === 'compiler')
      plan.push({ description: `Mend ${place} first, since later errors may follow from it: ${message}` });
    else if (failed.size === 0)
      plan.push({ description: `Write a test that reaches ${place} and fails with: ${message}` });
    const tests = [...survey.files]
      .filter((path) => isTestFile(path) && languageOfFile(path) && stemOf(path) === stemOf(file))
      .filter((path) => commandFor(project, 'test', path) === suite)
      .slice(0, MOST_TESTS);
    if (tests.length > 0)
      plan.push(
        step(`After the fix, run the tests of ${file}: ${tests.join(', ')}.`, suite && narrowed(survey, suite, tests)),
      );
  }
  const suites = [...new Set([...failed.keys(), suite])].filter((each) => each !== undefined);
  return [...plan, ...suites.map((each) => step('Then run the whole suite.', each))];
}
