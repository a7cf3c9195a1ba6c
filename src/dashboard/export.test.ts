import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createShop } from '../../test/support/dashboard.ts';
import { createProject, formatFixture } from '../../test/support/project.ts';

const exportTo = (project, folder) => project.run(['ui', '--export', folder]);

test('an export is one file, names no path of this machine, and adds no finding to the project', async () => {
  const project = await createShop({ 'site/CNAME': 'example.com' });
  const findings = async () => (await project.json('adr://findings')).violations;
  const before = await findings();
  expect(exportTo(project, 'site')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(project.path('site')).sort()).toEqual(['CNAME', 'index.html']);
  expect(project.read('site/index.html')).toContain('Keep the domain pure');
  expect(project.read('site/index.html')).not.toContain(project.root);
  expect(await findings()).toEqual(before);
});

test.each([
  ['as it was written', (text) => text],
  ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('it replaces an earlier export %s', (_, save) => {
  const project = createProject({
    'TODO.md': '- [ ] Fresh task\n',
    'site/index.html': save(formatFixture('dashboard-v1.txt')),
  });
  expect(exportTo(project, 'site').status).toBe(0);
  expect(project.read('site/index.html')).toContain('Fresh task');
});

test("it leaves another's page, a link and a file in the folder's place alone", () => {
  const page = '<!doctype html>\n<p>Ours. <!-- bylaw ui -->';
  const project = createProject({ 'site/index.html': page });
  mkdirSync(project.path('linked'));
  symlinkSync('../absent.html', project.path('linked/index.html'));
  for (const folder of ['site', 'linked'])
    expect(exportTo(project, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining('another folder') });
  expect(exportTo(project, 'site/index.html')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name a folder'),
  });
  expect(project.read('site/index.html')).toBe(page);
  expect(readdirSync(project.root).sort()).toEqual(['linked', 'site']);
});

test('a resource that fails is a warning, and the rest is written', () => {
  const project = createProject({ '.bylaw/rules/own.yaml': '- id: broken\n', 'TODO.md': '- [ ] Fresh task\n' });
  expect(exportTo(project, 'site')).toMatchObject({ status: 0, stderr: expect.stringContaining('own.yaml:1') });
  expect(project.read('site/index.html')).toContain('Fresh task');
});
