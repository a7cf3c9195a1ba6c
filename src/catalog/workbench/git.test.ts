import { chmodSync, existsSync, rmSync, utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const ODD = '-é "q" [x] b/\ttab\nline *.txt';
const BODY = 'one\ntwo\nthree\nfour\n';
const token = () => `ghp_${'aB3dE6gH9jK2'.repeat(3)}`;

function repository(files = {}) {
  const project = createProject(files, { allowExec: true });
  project.git('init', '--quiet', '--initial-branch=main');
  project.git('config', 'user.name', 'Test');
  project.git('config', 'user.email', 'test@example.com');
  return project;
}

test('an empty repository has a status, an empty history and a first commit', async () => {
  const { call } = repository({ 'a.txt': BODY });
  expect(await call('git_status')).toMatchObject({ branch: 'main', commit: null, untracked: ['a.txt'], clean: false });
  expect(await call('git_log')).toEqual({ commits: [], total: 0 });
  expect((await call('git_diff', { staged: true })).files).toEqual([]);
  expect((await call('git_blame', { path: 'a.txt' })).lines).toMatchObject([{ line: 1, endLine: 4, commit: null }]);
  expect(await call('git_commit', { message: '#1 First\n\nWhy.', paths: ['.'] })).toMatchObject({
    branch: 'main',
    subject: '#1 First',
    body: 'Why.',
    files: [{ path: 'a.txt', status: 'added' }],
  });
});

test.each(['git_status', 'git_log', 'git_diff'])('%s says when there is no repository', async (name) => {
  expect((await createProject().fail(name)).message).toContain('not in a git repository');
});

test.skipIf(process.platform === 'win32')('odd names, renames and binary files come through every tool', async () => {
  const project = repository({ 'old name.txt': BODY, 'gone.txt': 'x\n', 'image.bin': Buffer.from([0, 1]) });
  project.commit('First');
  project.git('config', 'diff.noprefix', 'true');
  rmSync(project.path('old name.txt'));
  rmSync(project.path('gone.txt'));
  project.write({ [ODD]: `${BODY}++ five\n`, 'image.bin': Buffer.from([0, 2]), 'new b/empty': '' });
  project.git('add', '--all');
  const changes = [
    { path: ODD, status: 'renamed', from: 'old name.txt' },
    { path: 'gone.txt', status: 'deleted' },
    { path: 'image.bin', status: 'modified' },
    { path: 'new b/empty', status: 'added' },
  ];
  expect((await project.call('git_status')).staged).toEqual(changes);
  const { files } = await project.call('git_diff', { staged: true });
  expect(files).toMatchObject(changes);
  expect(files).toMatchObject([{ additions: 1, deletions: 0 }, { patch: '@@ -1 +0,0 @@\n-x\n' }, { binary: true }, {}]);

  const { hash, files: committed } = await project.call('git_commit', { message: 'Second', paths: [ODD] });
  expect(committed).toEqual(changes);
  expect((await project.call('git_diff', { ref: 'HEAD~1..HEAD' })).files).toEqual(files);
  const first = await project.call('git_log', { path: ODD, limit: 1 });
  expect(first).toMatchObject({ total: 2, commits: [{ hash, author: 'Test' }] });
  expect((await project.call('git_log', { path: ODD, cursor: first.nextCursor })).commits).toMatchObject([
    { subject: 'First' },
  ]);
  project.write({ [ODD]: `${BODY}++ five\nsix\n` });
  expect((await project.call('git_blame', { path: ODD, startLine: 3 })).lines).toMatchObject([
    { line: 3, endLine: 4, subject: 'First', text: 'three\nfour' },
    { line: 5, commit: hash },
    { line: 6, commit: null },
  ]);
});

test('a project may be one folder of a worktree', async () => {
  const project = repository({ 'app/a.txt': BODY, 'other.txt': '' });
  project.commit('First');
  project.git('worktree', 'add', '--quiet', '-b', 'topic', 'tree');
  project.write({ 'tree/app/a.txt': 'new\n', 'tree/other.txt': 'new\n' });
  const inApp = { projectPath: 'tree/app' };
  expect(await project.call('git_status', inApp)).toMatchObject({ branch: 'topic', unstaged: [{ path: 'a.txt' }] });
  expect((await project.call('git_diff', inApp)).files).toMatchObject([{ path: 'a.txt', deletions: 4 }]);
  await project.call('git_commit', { ...inApp, message: 'Second', paths: ['.'] });
  expect((await project.call('git_log', inApp)).commits.map(({ files }) => files.map(({ path }) => path))).toEqual([
    ['a.txt'],
    ['a.txt'],
  ]);
  project.git('-C', 'tree', 'add', 'other.txt');
  expect((await project.fail('git_commit', { ...inApp, message: 'Third' })).message).toContain('outside the project');
});

test('a conflict is shown, and a merge is committed once it is resolved', async () => {
  const project = repository({ 'a.txt': 'base\n' });
  project.commit();
  for (const side of ['theirs', 'ours']) {
    project.git('checkout', '--quiet', '-b', side, 'main');
    project.write({ 'a.txt': `${side}\n` });
    project.commit(side);
  }
  expect(() => project.git('merge', 'theirs')).toThrow();
  expect((await project.call('git_status')).conflicted).toEqual(['a.txt']);
  expect((await project.call('git_diff')).files).toMatchObject([
    { path: 'a.txt', patch: expect.stringContaining('+theirs') },
  ]);
  expect((await project.fail('git_commit', { message: 'Merge' })).message).toContain('still in conflict');
  project.write({ 'a.txt': 'ours\n' });
  await project.call('git_commit', { message: 'Merge', paths: ['a.txt'] });
  expect(await project.call('git_log')).toMatchObject({ total: 4, commits: [{ subject: 'Merge' }, {}, {}, {}] });
});

test('reading runs no program that the repository or a ref names', async () => {
  const project = repository({ '.gitattributes': '* diff=own filter=own\n', 'a.txt': BODY });
  project.commit();
  project.write({ 'a.txt': 'changed\n' });
  for (const key of ['core.fsmonitor', 'diff.external', 'diff.own.textconv', 'diff.own.command', 'filter.own.clean'])
    project.git('config', key, `touch ${project.path('ran')};`);
  await project.call('git_status');
  for (const name of ['git_diff', 'git_log', 'git_blame']) await project.call(name, { path: 'a.txt' });
  for (const name of ['git_diff', 'git_log'])
    expect((await project.fail(name, { ref: '--output=ran' })).type).toBe('not_found');
  expect(existsSync(project.path('ran'))).toBe(false);
});

test('reading leaves the index as it was', async () => {
  const project = repository({ 'a.txt': BODY, 'b.bin': Buffer.from([0, 1]) });
  project.commit();
  for (const path of ['a.txt', 'b.bin']) utimesSync(project.path(path), 1000, 1000);
  const index = project.read('.git/index');
  expect([(await project.call('git_diff')).total, (await project.call('git_status')).clean]).toEqual([0, true]);
  expect(project.read('.git/index')).toBe(index);
});

describe('git_commit', () => {
  test('refuses a secret that is staged, though it is gone from the disk', async () => {
    const project = repository({ 'a.py': `\nKEY = "${token()}"\n` });
    project.git('add', '--all');
    project.write({ 'a.py': 'KEY = None\n' });
    const refusal = await project.fail('git_commit', { message: 'Add' });
    expect(refusal.details.secrets).toMatchObject([{ file: 'a.py', line: 2 }]);
    expect(JSON.stringify(refusal)).not.toContain(token());
    expect((await project.call('git_commit', { message: 'Add', paths: ['a.py'] })).totalFiles).toBe(1);
    expect((await project.fail('git_commit', { message: 'Again' })).message).toContain('Nothing is staged');
  });

  test('does not blame a change for a secret that was committed before', async () => {
    const project = repository({ 'a.py': `KEY = "${token()}"\n` });
    project.commit();
    project.write({ 'a.py': `import os\nKEY = "${token()}"\n` });
    expect((await project.call('git_commit', { message: 'Import', paths: ['a.py'] })).subject).toBe('Import');
  });

  test.skipIf(process.platform === 'win32')("heeds the repository's hooks", async () => {
    const project = repository({ 'a.txt': BODY });
    project.write({ '.git/hooks/pre-commit': '#!/bin/sh\necho "lint failed $OLLAMA_HOST."\nexit 1\n' });
    chmodSync(project.path('.git/hooks/pre-commit'), 0o755);
    expect((await project.fail('git_commit', { message: 'Add', paths: ['.'] })).message).toContain('lint failed .');
  });
});
