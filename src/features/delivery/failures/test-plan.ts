import { posix } from 'node:path';
import { isTestFile, languageOfFile } from '../../../languages/index.ts';
import type { Diagnosis } from './diagnosis.ts';

type Plan = Diagnosis['testPlan'];

const MOST_TESTS = 10;

const stemOf = (path: string): string => posix.basename(path).replace(/^test[_-]|([._-](test|spec))?\.\w+$/g, '');

/** The command that runs only some test files, where the runner can. */
function commandFor(tests: readonly string[], suite: readonly string[] | undefined): string[] | undefined {
  const named = tests.map((test) => (test.startsWith('-') ? `./${test}` : test));
  if (tests.every((test) => /\.py($|::)/.test(test))) return ['python3', '-m', 'pytest', ...named];
  return suite?.[0] === 'npm' && tests.every((test) => /\.[cm]?[jt]sx?$/.test(test))
    ? [...suite, '--', ...named]
    : undefined;
}

/** Steps that name this failure's own tests, files and commits. */
export function testPlan(
  { errors, failedTests, commits, uncommitted }: Pick<Diagnosis, 'errors' | 'failedTests' | 'commits' | 'uncommitted'>,
  files: readonly string[],
  suite: string[] | undefined,
): Plan {
  const plan: Plan = [];
  const failed = failedTests.slice(0, MOST_TESTS);
  if (failed.length > 0) {
    const command = commandFor([...new Set(failed.map((test) => test.split(' > ')[0] ?? ''))], suite);
    plan.push({ description: `Reproduce it by running only ${failed.join(', ')}.`, command });
  }
  const [suspect] = errors.flatMap(({ kind, message, frames }) =>
    frames.filter(({ file }) => !isTestFile(file)).map((frame) => ({ ...frame, kind, message })),
  );
  const [latest] = commits;
  if (uncommitted.length > 0)
    plan.push({
      description: 'Read the changes that are not committed yet.',
      command: ['git', 'diff', 'HEAD', '--', ...uncommitted],
    });
  else if (latest)
    plan.push({
      description: `Read the last change to this code: "${latest.subject}".`,
      command: ['git', 'show', latest.commit, '--', ...latest.files],
    });
  if (suspect) {
    const { file, line, kind, message } = suspect;
    const place = `${file}:${line}`;
    if (kind === 'compiler')
      plan.push({ description: `Mend ${place} first, since later errors may follow from it: ${message}` });
    else if (failed.length === 0)
      plan.push({ description: `Write a test that reaches ${place} and fails with: ${message}` });
    const tests = files
      .filter((path) => isTestFile(path) && languageOfFile(path) && stemOf(path) === stemOf(file))
      .slice(0, MOST_TESTS);
    if (tests.length > 0)
      plan.push({
        description: `After the fix, run the tests of ${file}: ${tests.join(', ')}.`,
        command: commandFor(tests, suite),
      });
  }
  return suite && plan.length > 0 ? [...plan, { description: 'Then run the whole suite.', command: suite }] : plan;
}
