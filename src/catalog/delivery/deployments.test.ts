import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';

const junit = (inside = '') =>
  `\ufeff<?xml version="1.0"?>\r\n<testsuites><testsuite name="unit"><testcase name="a"/><testcase classname="shop" name="b">${inside}</testcase></testsuite></testsuites>`;
const lcov = (...hits) =>
  `SF:a.txt\r\n${hits.map((count, line) => `DA:${line + 1},${count}\r\n`).join('')}end_of_record\r\n`;
const HISTORY = '.bylaw/deployments.jsonl';

function healthy(files = {}, access = {}) {
  const base = {
    '.gitignore': 'out/\n',
    'a.go': 'package a\n',
    'out/junit.xml': junit(),
    'out/lcov.info': lcov(1, 2, 3, 4, 0),
  };
  const project = createProject({ ...base, ...files }, access);
  project.commit();
  const blocking = async (args = {}) => {
    const { ready, gates } = await project.call('deployment_readiness', args);
    const blocked = gates.filter(({ status }) => status !== 'pass');
    expect(ready).toBe(blocked.length === 0);
    return blocked;
  };
  return { ...project, blocking };
}

test('a project with evidence for every gate is ready', async () => {
  expect(await healthy({ 'TODO.md': '- [ ] Tidy up (not a blocker)\n' }).blocking()).toEqual([]);
});

test('the built command reads the reports too', () => {
  expect(JSON.parse(healthy().run(['call', 'deployment_readiness']).stdout).ready).toBe(true);
});

test.each([
  ['tests', 'fail', { 'out/junit.xml': junit('<failure/>') }],
  ['tests', 'fail', { 'out/more/TEST-b.xml': junit('<error/>') }],
  ['tests', 'unknown', { 'out/junit.xml': junit().slice(0, -20) }],
  ['tests', 'unknown', { 'out/junit.xml': '<testsuite tests="0"/>' }],
  ['coverage', 'fail', { 'out/lcov.info': lcov(1, 0) }],
  ['coverage', 'fail', { 'out/lcov.info': '', 'out/c.xml': '<coverage line-rate="0.42"/>' }],
  ['coverage', 'unknown', { 'out/lcov.info': '' }],
  ['findings', 'fail', { '.bylaw/rules/a.yaml': '- {id: no-go, forbid-file: a.go, message: No.}\n' }],
  ['secrets', 'fail', { 'notes.txt': githubToken() }],
  ['tasks', 'fail', { 'TODO.md': '## Release blockers\n- [ ] Fix checkout\n' }],
])('the %s gate is %s', async (name, status, files) => {
  expect(await healthy(files).blocking()).toMatchObject([{ name, status }]);
});

test("a report older than the code does not count, and the caller's word does not replace it", async () => {
  const project = healthy();
  utimesSync(project.path('out/junit.xml'), 1, 1);
  expect(await project.blocking({ testResults: { success: true } })).toMatchObject([
    { name: 'tests', status: 'unknown', asserted: true, evidence: [expect.stringContaining('older than a.go')] },
  ]);
});

test('uncommitted changes and recent failures block, each in its own environment', async () => {
  const project = healthy();
  for (const status of ['failed', 'success', 'rolled_back', 'failed'])
    await project.call('record_deployment', { status });
  expect(await project.blocking()).toMatchObject([{ name: 'history' }]);
  project.write({ 'new file.txt': '' });
  expect(await project.blocking({ targetEnvironment: 'Staging' })).toMatchObject([
    { name: 'git', evidence: ['new file.txt'] },
  ]);
});

test("runs the project's tests only with --allow-exec", async () => {
  const files = { 'package.json': '{"scripts": {"test": "node -e \\"process.exit(3)\\""}}' };
  expect((await healthy(files).fail('deployment_readiness', { runTests: true })).message).toContain('--allow-exec');
  expect(await healthy(files, { allowExec: true }).blocking({ runTests: true })).toMatchObject([
    { name: 'tests', summary: '"npm test" ended with exit code 3.' },
  ]);
});

test('an override needs a reason and the person, and is recorded', async () => {
  const project = healthy({ 'out/lcov.info': '' });
  const args = { operation: 'emergency_override', businessJustification: 'Checkout is down.' };
  expect((await project.fail('deployment_readiness', { emergencyBypass: true })).type).toBe('invalid_argument');
  expect(await project.call('deployment_readiness', args)).toMatchObject({
    ready: false,
    override: { confirmed: false },
  });
  project.request.ask = async () => ({ confirmed: true, reason: '' });
  expect((await project.fail('use_tool', { name: 'deployment_readiness', arguments: args })).type).toBe(
    'permission_denied',
  );
  expect((await project.call('deployment_readiness', args)).ready).toBe(true);
  expect(JSON.parse(project.read(HISTORY))).toMatchObject({
    version: 1,
    status: 'override',
    notes: 'Checkout is down.',
  });
});

test('opens version 1 of the history, and leaves a newer one alone', async () => {
  const project = createProject({ [HISTORY]: formatFixture('deployments-v1.jsonl').trim() });
  await project.call('record_deployment', { status: 'failed', notes: `Bad token ${githubToken()}` });
  const { deployments } = await project.call('analyze_deployment_progress');
  expect(deployments).toMatchObject([{ notes: 'Bad token [REDACTED]' }, {}, {}, { release: '1.4.0' }]);
  project.write({ [HISTORY]: '{"version":2}\n' });
  expect((await project.fail('record_deployment', { status: 'success' })).message).toContain('newer');
  expect(project.read(HISTORY)).toBe('{"version":2}\n');
});

test("guidance comes from the project's files, decisions and history", async () => {
  const deployment = (name) => `apiVersion: apps/v1\r\nkind: Deployment\r\nmetadata:\r\n  name: ${name}\r\n`;
  const project = createProject({
    [HISTORY]: formatFixture('deployments-v1.jsonl'),
    Dockerfile: 'FROM node\nEXPOSE 8080\n',
    'k8s/prod/shop.yaml': deployment('shop'),
    'k8s/staging/shop.yaml': deployment('trial'),
    'docs/adr/0001-a.md': record('Canaries', { decision: 'We like birds. Deploy to one node first.' }),
    'docs/adr/0002-b.md': record('Use tabs'),
  });
  const { steps, checks, rollback, decisions, unknown } = await project.call('generate_deployment_guidance');
  expect([...steps, ...rollback].map(({ command }) => command.join(' '))).toEqual([
    'docker build --file Dockerfile .',
    'kubectl apply --filename k8s/prod/shop.yaml',
    'kubectl rollout undo deployment/shop',
    'git switch --detach 3f2a9c1',
  ]);
  expect(checks.map(({ evidence }) => evidence)).toEqual(['Dockerfile:2', 'k8s/prod/shop.yaml:2']);
  expect(decisions).toMatchObject([{ quote: 'Deploy to one node first.' }]);
  expect(unknown).toEqual([]);
  expect(await createProject().call('generate_deployment_guidance')).toMatchObject({
    steps: [],
    unknown: { length: 3 },
  });
});

test.each([
  [
    'GitHub',
    ['##[group]Run build', '##[group]Run test', '##[error]Process completed with exit code 1.'].map(
      (line) => `2026-01-05T10:00:00.1234567Z ${line}`,
    ),
  ],
  [
    'GitLab',
    [
      '\x1b[0Ksection_start:1:build\r\x1b[0K',
      'section_start:2:test\r',
      'section_start:3:cleanup_file_variables\r',
      '\x1b[31;1mERROR: Job failed: exit code 1',
    ],
  ],
  [
    'Jenkins',
    [
      '[Pipeline] { (build)',
      '[Pipeline] { (test)',
      '[Pipeline] { (ship)',
      'Stage "ship" skipped due to earlier failure(s)',
      'Finished: FAILURE',
    ],
  ],
])('finds the stage that failed in a log of %s', async (_name, lines) => {
  const project = createProject({ 'TODO.md': '## Deployment\n- [x] DNS\n- [ ] TLS\n## Other\n- [ ] Logo\n' });
  const { stages, percentComplete } = await project.call('analyze_deployment_progress', {
    cicdLogs: lines.join('\r\n'),
  });
  expect(stages.slice(0, 2)).toMatchObject([
    { name: 'build', status: 'passed' },
    { name: 'test', status: 'failed' },
  ]);
  expect(percentComplete).toBe(50);
});
