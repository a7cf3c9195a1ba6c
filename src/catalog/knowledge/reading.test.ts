import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { exampleBase, STATE, smallBase } from '../../../test/support/knowledge.ts';
import { createProject } from '../../../test/support/project.ts';

test.each(['get_state', 'next_action', 'validate_schemas', 'check_links'])(
  '%s says how to start a base',
  async (name) => {
    const { message, suggestions } = await createProject({ 'data/rows.csv': '' }).fail(name);
    expect(message).toContain('no knowledge base here');
    expect(suggestions[0]).toContain('data/identity.yaml');
  },
);

test('a client gets identity and state merged, with progress', async () => {
  const project = exampleBase();
  project.write({ [STATE]: `${project.read(STATE)}warnings: 3\n` });
  const client = await connect(['--root', project.root]);
  await client.listTools();
  expect((await client.callTool({ name: 'get_state' })).structuredContent).toMatchObject({
    asset: 'Workshop kiln',
    serial: 'K-20417',
    updated: '2026-02-09',
    current_firings: 163,
    target_firings: 200,
    firings_to_target: 37,
    firings_percent_of_target: 81.5,
    state_warnings: 3,
  });
});

test('a BOM, CRLF and .yml change nothing', async () => {
  const project = exampleBase();
  const clean = await project.call('get_state');
  project.write({ [STATE]: `\ufeff${project.read(STATE).replaceAll('\n', '\r\n')}` });
  renameSync(project.path(STATE), project.path('data/state.yml'));
  expect(await project.call('get_state')).toEqual(clean);
  expect(project.run(['kb', 'check'])).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['current_km: 5', { target_km: null, km_to_target: null, km_percent_of_target: null }],
  ['current_km: "0.1"\ntarget_km: 0.3', { current_km: 0.1, km_to_target: 0.2 }],
  ['current_km: 5\ntarget_km: 0', { km_to_target: -5, km_percent_of_target: null }],
  ['target_km: 9\ncurrent_km: 1,200', { km_to_target: null, warnings: [expect.stringContaining('state.yaml:2')] }],
  ['current_km: .nan\ntarget_km: 9', { current_km: '.nan', km_to_target: null }],
  ['disk: {current_gb: 1, target_gb: 4}', { disk: { gb_to_target: 3 } }],
  ['country: no\nserial: 00417\nversion: 1.10', { country: 'no', serial: '00417', version: '1.10' }],
])('the state %j', async (state, expected) => expect(await smallBase(state).call('get_state')).toMatchObject(expected));

test('the next action comes from the state, or else from TODO.md', async () => {
  const files = { 'TODO.md': '- [x] A\n- [ ] B (depends on: C)\n- [ ] C\n' };
  expect(await exampleBase(files).call('next_action')).toMatchObject({
    objective: 'Measure the resistance of each element',
    pending: ['Order a spare bottom element', 'Wash the shelves'],
  });
  expect(await createProject(files).call('next_action')).toMatchObject({
    objective: 'C',
    safety: null,
    pending: ['B'],
  });
});

test("the state has each field of the original server's answer, and the checks their verdicts", async () => {
  const project = exampleBase();
  expect(await project.call('get_state')).toMatchObject({
    last_event: 'EVT-0002',
    systems: { elements: 'worn' },
    open_issues: [{ id: 'R-001', refs: ['EVT-0002', 'CMP-0001'] }],
  });
  expect(await project.call('next_action')).toMatchObject({ source: 'data/state.yaml' });
  expect(await project.call('check_links')).toMatchObject({ intact: true, broken_links: [] });
});

test('next_action takes the most urgent task that waits for nothing', async () => {
  const list =
    '## Low priority\n- [ ] Tidy\n\n## High priority\n- [ ] Mend\n\n## Critical\n- [ ] Ship <!-- depends: tidy -->\n';
  const { objective, pending } = await createProject({ 'TODO.md': list }).call('next_action');
  expect([objective, pending]).toEqual(['Mend', ['Ship', 'Tidy']]);
});
