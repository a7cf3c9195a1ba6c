import { rmSync, symlinkSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const discover = (project, args) => project.call('discover_existing_adrs', args);
const ids = async (project, args) => (await discover(project, args)).adrs.map(({ id }) => id);

test("finds every folder of the project's own records, and no one else's", async () => {
  const project = createProject({
    '.adr-dir': 'notes\r\n',
    '.log4brains.yml': 'project:\n  packages:\n    - { name: web, adrFolder: ./web/log }\n',
    'notes/0001-a.md': '# A',
    'web/log/20240105-b.md': '# B',
    'api/docs/decisions/0001-a.md': '# A',
    'api/docs/decisions/README.md': '# Records',
    'api/docs/decisions/0000-template.md': '# Title',
    'design/004-d.md': record('D'),
    'guide/01-install.md': '# Install',
    'test/fixtures/adr/0001-x.md': record('X'),
    'vendor/lib/doc/adr/0001-x.md': record('X'),
    'shop/.bylaw/config.yaml': '',
    'shop/docs/adr/0001-x.md': record('X'),
  });
  const { adrs, skipped } = await discover(project);
  expect(adrs.map(({ id }) => id)).toEqual(['decisions/0001-a', '004-d', 'notes/0001-a', '20240105-b']);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('template'),
    expect.stringContaining('index'),
  ]);
  expect(JSON.parse(await project.resource(adrs[0].uri))).toMatchObject({ id: 'decisions/0001-a', content: '# A' });
  expect((await project.fail('validate_adr', { adrPath: 'ADR-0001' })).message).toContain(
    'decisions/0001-a, notes/0001-a',
  );
});

test('a record may be the page of its own folder', async () => {
  const project = createProject({
    'adr/lint/README.md': record('Lint'),
    'adr/lint/index.md': record('Lint'),
    'adr/README.md': record('How to write one'),
  });
  expect(await ids(project)).toEqual(['lint/README']);
});

test('a link to a record that was renumbered leads to it, not to the new holder of the number', async () => {
  const project = createProject({
    'adr/1-a.md': record('A', { status: 'Superseded by [ADR 2](2-c.md)' }),
    'adr/2-b.md': record('B'),
    'adr/3-c.md': record('C'),
  });
  expect((await discover(project)).adrs[0].supersededBy).toEqual(['3-c']);
});

test('adrDirectory and ADR_DIRECTORY choose one folder', async () => {
  const project = createProject({ 'docs/adr/0001-a.md': '# A', 'other/0002-b.md': '# B' });
  expect(await ids(project, { adrDirectory: 'other' })).toEqual(['0002-b']);
  expect((await project.fail('discover_existing_adrs', { adrDirectory: 'gone' })).type).toBe('not_found');
  vi.stubEnv('ADR_DIRECTORY', 'other');
  expect(await ids(project)).toEqual(['0002-b']);
  vi.unstubAllEnvs();
});

test('how a file is saved changes nothing, and a malformed one hides no other', async () => {
  const text = record('Café');
  const project = createProject({
    'adr/0001-plain.md': text,
    'adr/0002 café 決定.MD': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'adr/0003-wide.md': Buffer.from(`\ufeff${text}`, 'utf16le'),
    'adr/0004-latin.md': Buffer.from(text, 'latin1'),
    'adr/0005-binary.md': Buffer.from([0, 1, 2, 0, 0, 9, 0, 0]),
    'adr/0006-open.md': '# Open\n\n```\n## Status\n',
  });
  const { adrs, skipped } = await discover(project);
  expect(adrs.slice(0, 4)).toMatchObject(
    Array(4).fill({ title: 'Café', status: 'accepted', statusLine: 7, date: '2024-01-05' }),
  );
  expect(skipped).toEqual([{ path: 'adr/0005-binary.md', reason: expect.stringContaining('binary'), failed: true }]);
  expect(JSON.parse(await project.resource(adrs[1].uri)).number).toBe(2);
  expect((await project.call('validate_all_adrs')).problems.map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    'malformed adr/0005-binary.md',
    'malformed adr/0006-open.md',
  ]);
});

test('a successor retires a record once it is accepted, though the old one was not edited', async () => {
  const project = createProject({
    'adr/0001-old.md': record('Old'),
    'adr/0002-new.md': record('New', { status: 'Proposed\n\nSupersedes ADR-1' }),
  });
  expect((await discover(project)).adrs).toMatchObject([
    { standing: 'binding', supersededBy: [] },
    { supersedes: ['0001-old'] },
  ]);
  project.write({ 'adr/0002-new.md': record('New', { decision: 'This ADR supersedes [the old one](0001-old.md).' }) });
  expect((await discover(project)).adrs[0]).toMatchObject({
    status: 'accepted',
    standing: 'retired',
    supersededBy: ['0002-new'],
  });
});

test.skipIf(process.platform === 'win32')('a record that becomes a link out of the project is not read', async () => {
  const project = createProject({ 'adr/0001-a.md': record('A') });
  expect(await ids(project)).toEqual(['0001-a']);
  rmSync(project.path('adr/0001-a.md'));
  symlinkSync(createProject({ 'b.md': record('B') }).path('b.md'), project.path('adr/0001-a.md'));
  expect(await discover(project)).toMatchObject({
    adrs: [],
    skipped: [{ reason: expect.stringContaining('outside') }],
  });
});
