import { chmodSync, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { readFromGit } from './blobs.ts';
import { readGit } from './git.ts';
import { readLog, WITH_FILES } from './log.ts';

test.skipIf(process.platform === 'win32')('reading runs no program that the repository names', async () => {
  const project = createProject({ '.gitattributes': '* filter=a=b diff=spy\n', 'a.txt': 'one\n' });
  project.commit();
  const spy = createProject({ run: '#!/bin/sh\ntouch "$(dirname "$0")/ran"\n' });
  chmodSync(spy.path('run'), 0o755);
  for (const key of ['core.fsmonitor', 'core.pager', 'diff.external', 'diff.spy.textconv', 'filter.a=b.clean'])
    project.git('config', key, spy.path('run'));
  project.git('config', 'filter.a=b.required', 'true');
  project.write({ 'a.txt': 'two\n' });

  expect(String(await readGit(project.root, ['diff']))).toContain('+two');
  for (const args of [['status'], ['log', '--patch'], ['show'], ['blame', 'a.txt'], ['ls-files', '--modified']])
    await readGit(project.root, args);
  expect((await readFromGit(project.root, 'HEAD', 'a.txt')).text).toBe('one\n');
  expect(existsSync(spy.path('ran'))).toBe(false);

  project.git('status');
  expect(existsSync(spy.path('ran'))).toBe(true);
});

test('a folder outside git says so', async () => {
  await expect(readGit(createProject().root, ['status'])).rejects.toThrow('not in a git repository');
});

test('the log keeps merges, empty messages and files that are named like a status apart', async () => {
  const project = createProject({ M: 'one\n' });
  project.commit();
  project.git('checkout', '-qb', 'side');
  project.git('mv', 'M', 'R100');
  project.git('commit', '-q', '--allow-empty-message', '-m', '');
  project.git('checkout', '-q', '-');
  project.git('merge', '--no-ff', '-m', 'Merge\n\nA', 'side');

  const log = await readLog(project.root, ['--topo-order', ...WITH_FILES]);
  expect(log).toMatchObject([
    { subject: 'Merge', body: 'A', files: [] },
    { subject: '', files: [{ status: 'renamed', from: 'M', path: 'R100', isMoveOnly: true }] },
    { files: [{ status: 'added', path: 'M' }] },
  ]);
});
