import { chmodSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';

const token = githubToken();
const ALLOWED = { allowExec: true, allowNetwork: true };

function withRemote(files = { 'a.txt': 'a\n' }) {
  const remote = createProject();
  remote.git('init', '--quiet', '--bare');
  const project = createProject(files, ALLOWED);
  project.commit();
  project.git('config', 'user.name', 'Test');
  project.git('config', 'user.email', 'test@example.com');
  project.git('remote', 'add', 'origin', remote.root);
  return {
    ...project,
    push: (args = {}) => project.call('smart_git_push', args),
    head: () => project.git('rev-parse', 'HEAD').trim(),
    published: () => remote.git('for-each-ref', '--format=%(refname:short) %(objectname)').trim(),
  };
}

test('makes a first push, without tags, and sets the upstream', async () => {
  const project = withRemote();
  project.git('config', 'push.followTags', 'true');
  project.git('tag', '--annotate', '--message', 'One', 'v1');
  expect(await project.push({ dryRun: true })).toMatchObject({ pushed: false, blockers: [], outgoing: 1 });
  expect(project.published()).toBe('');
  expect(await project.push()).toMatchObject({ pushed: true, blockers: [] });
  expect(project.published()).toBe(`main ${project.head()}`);
  expect(project.git('rev-parse', '--abbrev-ref', '@{upstream}').trim()).toBe('origin/main');
});

test('a secret that a later commit removed still blocks, whatever tracking branches and attributes say', async () => {
  const project = withRemote({ '.gitattributes': '* -diff\n' });
  project.write({ 'my config.txt': Buffer.from(`\ufeff\r\n${token}`, 'utf16le') });
  project.commit();
  const commit = project.head();
  rmSync(project.path('my config.txt'));
  project.commit();
  project.git('update-ref', 'refs/remotes/origin/main', 'HEAD');
  const result = await project.push();
  expect(result).toMatchObject({
    pushed: false,
    blockers: [{ kind: 'secret', commit, file: 'my config.txt', line: 2 }],
  });
  expect(JSON.stringify(result)).not.toContain(token);
  expect(project.published()).toBe('');
});

test('finds a secret that only a merge or a message adds', async () => {
  const project = withRemote();
  project.git('switch', '--quiet', '--create', 'side');
  project.commit(`Use ${githubToken(1)}`);
  project.git('switch', '--quiet', 'main');
  project.git('merge', '--no-ff', '--no-commit', 'side');
  project.write({ 'a.txt': token });
  project.commit();
  expect((await project.push()).blockers).toMatchObject([
    { file: 'a.txt', commit: project.head() },
    { message: expect.stringContaining('The message of') },
  ]);
});

test('only the person can skip a check, and what they published does not block again', async () => {
  const project = withRemote({ 'a.txt': `${token}\n` });
  expect(await project.push({ skipSecurity: true })).toMatchObject({ pushed: false, warnings: { length: 1 } });
  project.request.ask = vi.fn(async () => ({ confirmed: true, reason: '' }));
  expect((await project.push({ skipSecurity: true, testResults: { success: false } })).pushed).toBe(false);
  expect((await project.push({ skipSecurity: true })).pushed).toBe(true);
  expect(project.request.ask.mock.calls).toEqual([[expect.stringContaining('a.txt:1')]]);
  project.write({ 'a.txt': `${token}\nmore\n` });
  project.commit();
  expect((await project.push()).pushed).toBe(true);
});

test('text that is too large to scan blocks, and a large binary does not', async () => {
  vi.stubEnv('BYLAW_MAX_READ_BYTES', '10000');
  onTestFinished(() => void vi.unstubAllEnvs());
  const project = withRemote({ 'big.txt': 'a\n'.repeat(9000), 'big.bin': Buffer.alloc(20_000) });
  expect((await project.push()).blockers).toMatchObject([{ kind: 'unscanned', file: 'big.txt' }]);
});

test('commits what is staged, unless it holds a secret', async () => {
  const project = withRemote();
  const before = project.head();
  project.write({ 'b.txt': token });
  project.git('add', 'b.txt');
  expect((await project.push({ message: 'Add b' })).blockers).toMatchObject([{ file: 'b.txt' }]);
  expect(project.head()).toBe(before);
  project.write({ 'b.txt': 'b' });
  project.git('add', 'b.txt');
  expect(await project.push({ message: '--amend' })).toMatchObject({ pushed: true, outgoing: 2 });
  expect(project.published()).toBe(`main ${project.head()}`);
});

test('never forces, and tells why a push was rejected', async () => {
  const project = withRemote();
  await project.push();
  const published = project.published();
  project.git('commit', '--quiet', '--amend', '--message', 'Other');
  project.git('config', 'remote.origin.push', '+refs/heads/*:refs/heads/*');
  expect((await project.push({ forceUnsafe: true })).blockers).toEqual([
    { kind: 'rejected', message: expect.stringContaining('Pull') },
  ]);
  project.write({ '.git/hooks/pre-push': '#!/bin/sh\necho "Lint first" >&2\nexit 1\n' });
  chmodSync(project.path('.git/hooks/pre-push'), 0o755);
  project.git('switch', '--quiet', '--create', 'side');
  expect((await project.push()).blockers[0].message).toContain('Lint first');
  expect(project.published()).toBe(published);
});

test('explains a detached head, a bad branch name and a missing remote', async () => {
  const project = withRemote();
  for (const branch of ['--force', '+main', 'main:other', ':main', 'a b', ''])
    expect((await project.fail('smart_git_push', { branch })).type).toBe('invalid_argument');
  expect((await project.fail('smart_git_push', { branch: 'mian' })).suggestions[0]).toContain('main');
  project.git('switch', '--quiet', '--detach');
  expect((await project.push()).blockers).toMatchObject([{ kind: 'branch' }]);
  expect((await project.push({ branch: 'rescue' })).pushed).toBe(true);
  project.git('remote', 'remove', 'origin');
  expect((await project.push({ branch: 'main' })).blockers).toMatchObject([{ kind: 'remote' }]);
});

test('does not wait for a password', async () => {
  const server = createServer((_request, response) => response.writeHead(401, { 'www-authenticate': 'Basic' }).end());
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  const project = withRemote();
  project.git('remote', 'set-url', 'origin', `http://127.0.0.1:${server.address().port}/a.git`);
  project.git('config', 'http.proxy', '');
  expect((await project.push()).blockers).toEqual([
    { kind: 'remote', message: expect.stringContaining('prompts disabled') },
  ]);
});
