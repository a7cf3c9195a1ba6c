import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { orElse } from '../errors.ts';
import { readCacheFile } from './cache-file.ts';
import { listFiles } from './listing.ts';
import { projectFiles } from './project-files.ts';
import { Survey } from './survey.ts';

afterEach(() => vi.useRealTimers());

const path = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
const CHANGES = {
  write: (project, first) => project.write({ [`${first}/f.py`]: '' }),
  ignore: (project, first, second) => project.write({ [`${dirname(first)}/.gitignore`]: second }),
  remove: (project, first) => rmSync(project.path(first), { recursive: true }),
  link: (project, first) => symlinkSync(project.root, project.path(`${first}/link`)),
  move(project, first, second) {
    mkdirSync(dirname(project.path(second)), { recursive: true });
    renameSync(project.path(first), project.path(second));
  },
};
const change = fc.tuple(fc.constantFrom('write', 'move', ...Object.keys(CHANGES)), path, path);

test.each(['watched', 'in memory', 'on disk'])('a survey that is kept %s lists what a fresh walk does', async (how) => {
  const project = createProject();
  let survey = new Survey(project.root, undefined, how);
  let most = 0;
  for (const changes of fc.sample(fc.array(change, { maxLength: 4 }), 200)) {
    for (const [name, first, second] of changes) orElse(() => CHANGES[name](project, first, second), undefined);
    if (how === 'on disk') survey = new Survey(project.root, readCacheFile(project.root, 'listing'), how);
    await survey.update();
    expect(survey.files, JSON.stringify(changes)).toEqual(await listFiles(project.workspace));
    most = Math.max(most, survey.files.length);
  }
  survey.close();
  expect(most).toBeGreaterThan(8);
});

test('folders that have settled are not read or stored again', async () => {
  const project = createProject({ 'a/b/c.py': '' });
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 10_000 });
  const first = new Survey(project.root, undefined, 'in memory');
  await first.update();
  const second = new Survey(project.root, first.state, 'on disk');
  await second.update();
  expect(second.files).toEqual(['a/b/c.py']);
  expect(readCacheFile(project.root, 'listing')).toBeUndefined();
});

test('a listing stays the same object when a file is saved by a rename, or laid over', async () => {
  const project = createProject({ 'a/b.py': '' });
  const before = await projectFiles(project);
  project.write({ 'a/b.py.tmp': 'x' });
  renameSync(project.path('a/b.py.tmp'), project.path('a/b.py'));
  expect(await projectFiles(project)).toBe(before);
  expect(await projectFiles({ workspace: project.workspace.showing(new Map([['a/b.py', Buffer.from('')]])) })).toBe(
    before,
  );
});
