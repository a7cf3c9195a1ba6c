import { expect, test } from 'vitest';
import { decisionData, record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const FORMS = [
  [
    'md',
    '\ufeff# A\r\n\r\n## Status\r\n\r\n**Proposed** (see the minutes)  \r\n\r\n## Context\r\nProposed.',
    'Proposed',
    'Accepted',
  ],
  ['md', '---\nstatus: "proposed" # note\n---\n# A\n', 'proposed', 'accepted'],
  ['md', '---\nstatus: draft\n---\n# A\n\n* Status: draft\n* Date: 2024-01-05\n', /draft/g, 'accepted'],
  ['md', '# A\n\n| | |\n|-|-|\n| Status | DRAFT |\n| Supersedes | N/A |\n', 'DRAFT', 'ACCEPTED'],
  ['md', '# A\n\n## Statut\n\n*Proposé*\n\n## Contexte\n', 'Proposé', 'Accepté'],
  ['md', '# A\n\n## Status\n\nOn hold\n', 'On hold', 'Accepted'],
  ['md', '# A\n\n- Status:\n- Date: 2024-01-05\n', 'Status:', 'Status: Accepted'],
  ['md', '# A\n\n## Context\n\nIt.\n', '## Context', '## Status\n\nAccepted\n\n## Context'],
  ['adoc', '= A\n:status: draft\n\n* Status: {status}\n', 'draft', 'accepted'],
  ['rst', 'A b\n===\n\nStatus\n------\n\nProposed\n\nContext\n-------\n', 'Proposed', 'Accepted'],
];

test.each(FORMS)('changes nothing but the status of %s %j', async (ending, text, before, after) => {
  const project = createProject({ [`adr/0001-a.${ending}`]: text });
  expect((await project.call('update_adr_status', { id: 1, status: 'Accepted' })).adr.status).toBe('accepted');
  expect(project.read(`adr/0001-a.${ending}`)).toBe(text.replace(before, after));
});

test.each(FORMS)('links both records of %s %j, once, and can undo the status', async (ending, text) => {
  const project = createProject({ [`adr/0001-a.${ending}`]: text, [`adr/0002 b (é).${ending}`]: text });
  await project.call('update_adr_status', { id: '2', status: 'accepted' });
  const change = { id: 'ADR-0001', status: 'superseded', supersededBy: '0002' };
  expect(await project.call('update_adr_status', change)).toMatchObject({
    adr: { supersededBy: ['0002 b (é)'] },
    changed: { length: 2 },
  });
  expect((await project.call('validate_all_adrs')).problems.filter(({ kind }) => !kind.startsWith('missing'))).toEqual(
    [],
  );
  expect((await project.call('update_adr_status', change)).changed).toEqual([]);
  expect(await project.call('update_adr_status', { id: 1, status: 'accepted' })).toMatchObject({
    adr: { status: 'accepted', standing: 'retired' },
    warnings: [expect.stringContaining('still says')],
  });
});

test('a status with a note stays above the successor', async () => {
  const project = createProject({
    'adr/1-a.md': record('A', { status: 'Accepted, and shipped in v7' }),
    'adr/2-b.md': record('B'),
  });
  await project.call('update_adr_status', { id: 1, status: 'superseded', supersededBy: 2 });
  expect(project.read('adr/1-a.md')).toBe(
    record('A', { status: 'Accepted, and shipped in v7\n\nSuperseded by [2. B](2-b.md)' }),
  );
});

test('accepting a successor retires the rules of the record that it supersedes', async () => {
  const project = createProject({
    'adr/0001-a.md': record('1. A', { rules: '- { id: no-keys, forbid-file: "*.pem" }' }),
    'a.pem': '',
  });
  await project.call('generate_adr_from_decision', { decisionData: decisionData(), supersedes: 1 });
  expect((await project.call('validate_all_adrs')).violations).toHaveLength(1);
  expect((await project.call('update_adr_status', { id: 2, status: 'accepted' })).changed).toHaveLength(2);
  expect(project.read('adr/0001-a.md')).toContain(
    '## Status\n\nSuperseded by [2. Use PostgreSQL](0002-use-postgresql.md)\n\n',
  );
  expect(await project.call('validate_all_adrs')).toMatchObject({ valid: true, problems: [], violations: [] });
  expect((await project.fail('update_adr_status', { id: 2, status: 'superseded', supersededBy: 1 })).message).toContain(
    'itself superseded',
  );
});

test('a status that would not read back is an error, and neither record changes', async () => {
  const files = { 'adr/0001-a.md': '# A\n\n```\nnever closed\n', 'adr/0002-b.md': record('B') };
  const project = createProject(files);
  expect((await project.fail('update_adr_status', { id: 1, status: 'superseded', supersededBy: 2 })).type).toBe(
    'invalid_file',
  );
  for (const [path, text] of Object.entries(files)) expect(project.read(path)).toBe(text);
});
