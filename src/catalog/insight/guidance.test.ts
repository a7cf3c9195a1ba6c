import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const RULE = '- id: no-requests\n  in: app/**\n  forbid-import: [requests]';
const shop = () =>
  createProject({
    'requirements.txt': 'psycopg==3.2\n',
    'docs/adr/0001-one-client.md': record('1. One client', { rules: RULE }),
    'docs/adr/0002-postgresql.md': record('2. Use PostgreSQL', { decision: 'We use PostgreSQL instead of MongoDB.' }),
    'docs/adr/0003-soap.md': record('3. Speak SOAP', { status: 'Deprecated' }),
    'app/invoices.py': 'import requests\n\n\ndef send_invoice(url: str) -> None:\n    requests.post(url, timeout=5)\n',
    'TODO.md':
      '- [x] Drop requests (adr: 1)\n- [ ] Tidy\n- [ ] Index orders [high]\n- [ ] Ship (depends on: tidy) [critical]\n- [ ] WSDL (adr: 3)\n',
  });
const tool = () =>
  createProject({
    'package.json': '{"scripts": {"test": "node --test"}}',
    'src/run.js': "import { exec } from 'node:child_process';\nexport const run = (name) => exec('ls ' + name);\n",
  });
const titles = ({ steps }) => steps.map(({ title }) => title);
const inPhase = (project, developmentPhase, more = {}) =>
  project.call('get_development_guidance', { developmentPhase, ...more });
const towards = (project, goal) => project.call('get_workflow_guidance', { goal });

test('each step is a call that runs, and goes once its cause has gone', async () => {
  const project = shop();
  const guidance = await inPhase(project, 'implementation');
  expect(titles(guidance)).toEqual([
    'Bring the code in line with "One client"',
    'Reopen "Drop requests"',
    'Cancel "WSDL"',
    'Start "Index orders"',
    'Start "Tidy"',
    'Know the 2 decisions in force',
    'Add 2 tasks',
  ]);
  expect(guidance.steps.slice(0, 2)).toMatchObject([
    { reason: expect.stringContaining('app/invoices.py:1') },
    { needs: ['write'] },
  ]);
  for (const step of guidance.steps) await project.call(step.tool, step.arguments);
  project.write({ 'app/invoices.py': '' });
  expect(titles(await inPhase(project, 'implementation')).slice(0, 2)).toEqual([
    'Finish "Index orders"',
    'Finish "Tidy"',
  ]);
});

test('one goal gives two projects different steps', async () => {
  expect(titles(await towards(shop(), 'Get ready for the release'))).toEqual([
    'Bring the code in line with "One client"',
    'Reopen "Drop requests"',
    'Cancel "WSDL"',
    'Finish the tasks that block a release',
    'Give the project a test command',
  ]);
  expect((await towards(tool(), 'Get ready for the release')).steps).toMatchObject([
    { title: 'Fix 1 finding of shell-injection', arguments: { paths: ['src/run.js'] } },
    { title: 'Run the tests', needs: ['execute'] },
  ]);
});

test('a goal is held against the decisions and the code', async () => {
  const [against] = (await towards(shop(), 'Migrate to MongoDB')).steps;
  expect(against.reason).toMatch(/"Use PostgreSQL" turns down MongoDB\. It has PostgreSQL \(requirements.txt:1\)/);
  expect((await towards(tool(), 'Migrate to MongoDB')).steps[0].reason).toContain('no record chooses it');
  expect((await towards(shop(), 'Improve the invoices')).steps[0].arguments).toEqual({ filePath: 'app/invoices.py' });
  expect(titles(await towards(tool(), 'Choose a queue'))).toEqual(['Work out the decision']);
});

test('a decision to implement is judged by where it stands', async () => {
  const project = shop();
  expect(titles(await inPhase(project, 'testing', { adrsToImplement: [3] }))[0]).toBe('Do not implement "Speak SOAP"');
  const error = await project.fail('get_development_guidance', {
    developmentPhase: 'testing',
    adrsToImplement: ['ADR-9'],
  });
  expect(error.message).toBe('There is no decision record "ADR-9".');
});

test('an empty project calls for nothing but its setup', async () => {
  const project = createProject();
  for (const phase of ['planning', 'implementation', 'testing', 'deployment', 'maintenance', 'refactoring'])
    expect((await inPhase(project, phase)).steps).toEqual([]);
  expect(titles(await inPhase(project, 'setup'))).toEqual(['Start the decision log']);
});
