import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createShop } from '../../test/support/dashboard.ts';
import { createProject, formatFixture } from '../../test/support/project.ts';
import { githubToken } from '../../test/support/secrets.ts';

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

test('a secret beside a forbidden import is masked, also when the baseline holds both', async () => {
  const token = githubToken();
  const project = await createShop({
    'shop/domain/keys.py': `from shop.web.views import TAX\nKEY = "${token}", TAX\n`,
  });
  project.run(['review', '--update-baseline']);
  project.write({ 'shop/domain/new.py': 'from shop.web.views import PRICE\n\ncost = PRICE\n' });
  const { violations } = await project.json('adr://rule_violations');
  expect(violations.map(({ file, baselined }) => [file, baselined])).toEqual([
    ['shop/domain/keys.py', true],
    ['shop/domain/new.py', false],
    ['shop/domain/order.py', true],
  ]);
  exportTo(project, 'site');
  expect(project.read('site/index.html')).toContain('TAX\\nKEY = ');
  expect(project.read('site/index.html')).not.toContain(token);
});
