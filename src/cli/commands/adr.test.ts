import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

test('a decision goes from prose to a rule, and is then superseded', () => {
  const project = createProject({
    'doc/adr/0001-store.md': record('1. Store "orders"', { decision: 'We use PostgreSQL instead of MongoDB.' }),
    'requirements.txt': 'pymongo\n',
  });
  const adr = (...args) => project.run(['adr', ...args]);
  const before = project.read('doc/adr/0001-store.md');
  expect(adr('suggest').stdout).toMatch(/line 15: "We use PostgreSQL.*id: no-mongodb.*1 violation today/s);
  expect(project.read('doc/adr/0001-store.md')).toBe(before);
  expect(adr('suggest', '--write').stdout).toContain('Added 1 rule to 1 record.');
  expect(adr('suggest', '--write').stdout).toContain('no new rule');
  expect(project.read('doc/adr/0001-store.md').startsWith(before)).toBe(true);
  expect(project.run(['context', 'requirements.txt']).stdout).toMatch(/Rules\n {2}no-mongodb.*requirements.txt:1/s);

  expect(adr('new', 'Allow', 'MongoDB').stdout).toBe('doc/adr/0002-allow-mongodb.md\n');
  expect(adr('accept', '2').stdout).toContain('is now accepted');
  expect(adr('supersede', '1', '2').status).toBe(0);
  expect(adr('list').stdout).toMatch(/^0001 {2}superseded .*superseded by 0002-allow-mongodb\)\n0002 {2}accepted/);
  expect(adr('graph').stdout).toMatch(/Store #34;orders#34;.*adr2 -->\|supersedes\| adr1/s);
  expect(JSON.parse(adr('show', 'ADR-0002', '--format', 'json').stdout).supersedes).toEqual(['0001-store']);
  expect(adr('lint')).toMatchObject({ status: 0, stdout: 'No problems in 2 records.\n' });
});

test('lint exits with 1 for a problem, and 2 for a broken rule', () => {
  const project = createProject({ 'adr/0001-a.md': record('A', { context: '[x](gone.md)' }) });
  expect(project.run(['adr', 'lint'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('adr/0001-a.md:11: important[dead-link]'),
  });
  project.write({ 'adr/0001-a.md': record('A', { rules: '- id: [' }) });
  expect(project.run(['adr', 'lint']).status).toBe(2);
});
