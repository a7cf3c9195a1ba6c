import { uniqBy } from 'es-toolkit';
import { type Failure, logLines, withoutPrefix } from './failure.ts';
import { diagnostics, sanitizerFailures } from './native.ts';
import { nodeFailures } from './node.ts';
import { pytestFailures, pythonFailures } from './python.ts';

/** How pytest, unittest, Vitest, Jest, Node's test runner and Go name a test that failed. */
const FAILED_TEST = [
  /^(?:FAILED|ERROR) (\S+\.py(?:::[^\s[]+(?:\[.*?\])?)?)(?: - .*)?$/,
  /^(?:FAIL|ERROR): \w+ \(([\w.]+)\)/,
  /^\s*FAIL +(\S+\.[cm]?[jt]sx?(?: > .+)?)/,
  /^\s*not ok \d+ - (.+)/,
  /^\s*✖ (.+) \([\d.]+ms\)$/,
  /^\s*--- FAIL: (\S+)/,
];

/** The errors in the output of a program, a compiler or a test run, in order and each once. */
export function parseFailures(log: string): { failures: Failure[]; failedTests: string[] } {
  const lines = logLines(log).map(withoutPrefix);
  const all = [pythonFailures, pytestFailures, nodeFailures, diagnostics, sanitizerFailures].flatMap((parse) => [
    ...parse(lines),
  ]);
  all.sort((a, b) => a.logLine - b.logLine);
  const failures = uniqBy(all, ({ message, frames }) => `${message} ${frames[0]?.file}:${frames[0]?.line}`);
  const failedTests = lines.flatMap((line) => FAILED_TEST.flatMap((pattern) => pattern.exec(line)?.[1] ?? []));
  return { failures, failedTests: [...new Set(failedTests)] };
}
