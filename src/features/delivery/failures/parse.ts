import { uniqBy } from 'es-toolkit';
import { type Failure, logLines, withoutPrefix } from './failure.ts';
import { goFailures } from './go.ts';
import { diagnostics, sanitizerFailures } from './native.ts';
import { nodeFailures } from './node.ts';
import { pytestFailures, pythonFailures } from './python.ts';
import { rustFailures } from './rust.ts';
import { jestFailures, tapFailures, vitestFailures } from './script-tests.ts';

/** Test runners come first, and blank the lines that they have read, so that what a test merely logged is no error. */
const PARSERS: ((lines: string[]) => Iterable<Failure>)[] = [
  ...[jestFailures, vitestFailures, tapFailures, pytestFailures, goFailures, rustFailures],
  ...[pythonFailures, nodeFailures, diagnostics, sanitizerFailures],
];

/** How pytest, unittest, Vitest, Jest, Node's test runner, Go, Cargo and CTest name a test that failed. */
const FAILED_TEST = [
  /^(?:FAILED|ERROR) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - .*)?$/,
  /^(?:FAIL|ERROR): \w+ \(([\w.]+)\)/,
  /^\s*FAIL +(\S+\.[cm]?[jt]sx?(?: > .+)?)/,
  /^\s*✖ (.+) \([\d.]+ms\)$/,
  /^\s*--- FAIL: (\S+)/,
  /^test (\S+) \.\.\. FAILED$/,
  /^\s+\d+ - (\S+) \((?:Failed|SEGFAULT|Timeout|(?:Subprocess|Child) aborted|ILLEGAL|Not Run)\)/,
];

/** Where pytest and Vitest say that they run. Their paths start there. */
const RUN_FOLDER = /^(?:rootdir: |\s*RUN +v[\d.]+ )([^\s,]+)/;

/** A file or a test that failed only through a test inside it is not counted again. */
function innermost(tests: readonly string[]): string[] {
  const parents = new Set(
    tests.flatMap((test) => [...test.matchAll(/ > |\//g)].map(({ index }) => test.slice(0, index))),
  );
  return [...new Set(tests)].filter((test) => !parents.has(test));
}

/** The errors in the output of a program, a compiler or a test run, in order and each once. */
export function parseFailures(log: string): { failures: Failure[]; failedTests: string[] } {
  const lines = logLines(log).map(withoutPrefix);
  const folders = lines.flatMap(
    (text, line) =>
      RUN_FOLDER.exec(text)
        ?.slice(1)
        .map((path) => ({ path, line })) ?? [],
  );
  const all = PARSERS.flatMap((parse) => [...parse(lines)]).sort((a, b) => a.logLine - b.logLine);
  const failures = uniqBy(
    all,
    ({ test, message, frames }) => `${test} ${message} ${frames[0]?.file}:${frames[0]?.line}`,
  ).map((failure) => ({ ...failure, folder: folders.findLast(({ line }) => line < failure.logLine)?.path }));
  const named = lines.flatMap((line) => FAILED_TEST.flatMap((pattern) => pattern.exec(line)?.[1] ?? []));
  return { failures, failedTests: innermost([...failures.flatMap(({ test }) => test ?? []), ...named]) };
}
