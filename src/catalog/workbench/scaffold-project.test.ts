import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

test.each([
  ['fastapi', 'src/order_desk/api/bad.py', 'import sqlalchemy\n', 'routes-hold-no-queries'],
  ['python', 'src/order_desk/bad.py', 'print(1)\n', 'library-does-not-print'],
  ['typescript', 'src/core/bad.ts', "export * from 'node:fs/promises';\n", 'core-does-no-io'],
  ['c', 'src/bad.c', 'void stop(void) { exit(1); }\n', 'library-does-not-print-or-exit'],
])('%s starts clean, with rules that bite', async (template, path, contents, rule) => {
  const project = createProject();
  const { files } = await project.call('scaffold_project', { template, path: 'apps/new', name: 'OrderDesk' });
  expect(files).toContain('apps/new/.gitignore');
  expect(files.filter((file) => /\{\{|PACKAGE/.test(file + project.read(file)))).toEqual([]);
  const projectPath = 'apps/new';
  expect(await project.call('review_project', { projectPath })).toMatchObject({ violations: [], skipped: [] });
  const { violations } = await project.call('write_file', { projectPath, path, contents });
  expect(violations.map((finding) => finding.rule)).toContain(rule);
});

test('writes nothing if any of its files exists', async () => {
  const project = createProject({ 'app/README.md': 'Mine' });
  expect((await project.fail('scaffold_project', { template: 'c', path: 'app' })).message).toContain('app/README.md');
  expect([readdirSync(project.path('app')), project.read('app/README.md')]).toEqual([['README.md'], 'Mine']);
});

test.each(['../up', 'a"b', '3d', 'class', 'json', 'fastapi'])('refuses the name %j', async (name) => {
  const { type } = await createProject().fail('scaffold_project', { template: 'python', path: 'app', name });
  expect(type).toBe('invalid_argument');
});
