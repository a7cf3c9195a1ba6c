import { spawnSync } from 'node:child_process';
import { existsSync, openSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BIN, createProject } from '../../../test/support/project.ts';
import { formatReview } from './index.ts';

const finding = (severity, line) => ({
  rule: 'r',
  severity,
  issue: 'Bad \x1b[2J.',
  recommendation: '',
  file: 'a.py',
  line,
  column: 1,
  endLine: line,
  endColumn: 2,
});
const crowded = (count) => ({
  violations: [...Array.from({ length: count }, (_, n) => finding('important', n + 1)), finding('critical', count + 1)],
  skipped: [],
  warnings: ['A rule is left out.'],
  summary: 'Many.',
});
const format = (name, report) => formatReview(name, report, createProject().workspace, {});

test('GitHub gets the worst ten as annotations, and the rest in the log', async () => {
  const text = await format('github', crowded(14));
  expect(text.match(/^::error .*/gm)).toHaveLength(10);
  expect(text).toMatch(
    /^::error file=a.py,line=15,.*\n[\s\S]*^::warning .*A rule is left out[\s\S]*^error a.py:14 .*\n.* 5 more/m,
  );
  expect(text).not.toContain('\x1b');
});

test('SARIF keeps the worst 25,000, and says so', async () => {
  const text = await format('sarif', crowded(25_001));
  const [{ results, invocations }] = JSON.parse(text).runs;
  expect([results.length, results[0].level]).toEqual([25_000, 'error']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('2 least severe');
  expect(text.includes('\\u001b')).toBe(false);
});

test("GitLab's fingerprints differ within a report, and stay when lines move", () => {
  const mistakes = 'def f(a=[]) -> None:\n    a.append(1)\n'.repeat(2);
  const project = createProject({ 'api/a.py': mistakes });
  project.commit();
  const report = () => JSON.parse(project.run(['review', '--root=api', '--format=gitlab']).stdout);
  const prints = report().map(({ fingerprint }) => fingerprint);
  expect(new Set(prints).size).toBe(prints.length);
  project.write({ 'api/a.py': `\n${mistakes}` });
  expect(report().map(({ fingerprint }) => fingerprint)).toEqual(prints);
  expect(report()[0]).toMatchObject({
    check_name: 'mutable-default-argument',
    location: { path: 'api/a.py', lines: { begin: 2 } },
  });
});

test.skipIf(!existsSync('/dev/full'))('a report that could not be written is exit 2', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { root } = createProject({ 'a.txt': '' });
  expect(spawnSync(process.execPath, [BIN, 'review'], { cwd: root, stdio, encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('disk is full'),
  });
});
