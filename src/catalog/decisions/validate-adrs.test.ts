import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const FILES = {
  'adr/0001-good.md': record('Good', {
    context: '[Code](../src/a.ts#L1), [a site](https://example.com/x.md), `[x](y.md)`.',
  }),
  'adr/0002-bare.md': '# Bare\n\nStatus: accepted\n',
  'adr/0003-links.md': record('Links', { context: 'See\n[this](gone.md).' }),
  'adr/0004-one.md': record('One'),
  'adr/0004-two.md': record('Two'),
  'adr/0005-new.md': record('New', { status: 'Accepted\n\nSupersedes [3](0003-links.md)' }),
  'adr/0006-torn.md': `---\nstatus: rejected\n---\n${record('Torn')}`,
  'adr/0007-rules.md': record('Rules', {
    rules:
      '- { id: a, in: gone/**, file-names: kebab-case }\n- { id: b, forbid-fil: x }\n- { id: c, forbid-file: src/a.ts }',
  }),
  'adr/README.md': '| ADR | Status |\n|-|-|\n| [Good](0001-good.md) | Proposed |\n',
  'src/a.ts': '',
};

test('names each kind of problem at its line, and the violations', async () => {
  const { valid, problems, violations } = await createProject(FILES).call('validate_all_adrs');
  expect(valid).toBe(false);
  expect(
    problems
      .filter(({ severity }) => severity === 'important')
      .map(({ path, line, kind }) => `${path}:${line} ${kind}`),
  ).toEqual([
    'adr/0002-bare.md:1 missing-section',
    'adr/0003-links.md:7 one-sided-supersession',
    'adr/0003-links.md:12 dead-link',
    'adr/0004-one.md:1 duplicate-number',
    'adr/0004-two.md:1 duplicate-number',
    'adr/0006-torn.md:2 conflicting-status',
    'adr/0007-rules.md:18 stale-rule',
    'adr/0007-rules.md:19 broken-rule',
    'adr/README.md:3 index',
  ]);
  expect(violations).toMatchObject([{ rule: 'c', file: 'src/a.ts', decision: 'adr://adr/0007-rules' }]);
});

test('checks one record by path or number, wherever it lies', async () => {
  const project = createProject({ ...FILES, 'notes/idea.md': record('Idea', { status: 'On hold' }) });
  expect(await project.call('validate_adr', { adrPath: '1' })).toMatchObject({
    valid: true,
    problems: [],
    violations: [],
  });
  expect((await project.call('validate_adr', { adrPath: 'notes/idea.md' })).problems).toMatchObject([
    { kind: 'unclear-status' },
  ]);
  expect((await project.call('validate_adr', { adrPath: 'adr/README.md' })).problems[0].kind).toBe('not-a-record');
  expect((await project.fail('validate_adr', { adrPath: 'adr/0099-x.md' })).type).toBe('not_found');
});
