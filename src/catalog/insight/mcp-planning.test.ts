import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { daysIn } from '../../features/planning/duration.ts';

const PLAN = '.bylaw/plan.yaml';
const SHOP = {
  projectName: 'Shop',
  startDate: '2099-03-02',
  phases: [
    { name: 'Launch', duration: '2 days', dependencies: ['API', 'Web'] },
    { name: 'Design', duration: '1 week' },
    { name: 'API', duration: '3 weeks', dependencies: ['Design'], milestones: ['Title: <b>v1</b>; #1'] },
    { name: 'Web', description: 'In React', duration: '10d', dependencies: ['design'] },
  ],
  team: [
    { name: 'Ana', role: 'Developer', capacity: '40h' },
    { name: 'Bo', skills: ['React'] },
  ],
};
const planner =
  (project) =>
  (operation, args = {}) =>
    project.call('mcp_planning', { operation, ...args });

test.each([
  ['2 Weeks', 14],
  ['1.5 months', 45],
  ['1w 3d', 10],
  ['2-3 weeks', 21],
  ['soon', undefined],
  ['3 sprints', undefined],
  ['-2 days', undefined],
])('"%s" is %s days', (text, days) => {
  expect(daysIn(text)).toBe(days);
});

test('the critical path follows the durations', async () => {
  const plan = planner(
    createProject({ 'TODO.md': '# T\n## Phase 2: API\n### Auth\n- [x] A\n- [ ] B\n- [ ] C (depends on: b)\n' }),
  );
  const created = await plan('create_project', SHOP);
  expect(created).toMatchObject({
    project: { totalDays: 30, end: '2099-03-31' },
    criticalPath: ['design', 'api', 'launch'],
    taskChain: ['b', 'c'],
  });
  expect(created.phases.slice(2)).toMatchObject([
    { start: '2099-03-09', end: '2099-03-29', slackDays: 0, tasks: { percentComplete: 33 } },
    { end: '2099-03-18', slackDays: 11, tasks: { percentComplete: null } },
  ]);
  const longer = await plan('manage_phases', {
    action: 'update',
    phaseId: 'Web',
    phaseData: { estimatedDuration: '1 month' },
  });
  expect(longer).toMatchObject({ project: { totalDays: 39 }, criticalPath: ['design', 'web', 'launch'] });
  const without = await plan('manage_phases', { action: 'delete', phaseId: 'web' });
  expect(without.phases[0].dependencies).toEqual(['api', 'design']);
});

test('a report charts the phases, and names stay text', async () => {
  const plan = planner(createProject());
  await plan('create_project', SHOP);
  const { gantt, report } = await plan('generate_reports', { reportType: 'detailed', format: 'html' });
  expect(gantt).toContain(
    'API :crit, p2, 2099-03-09, 21d\n  #84;itle#58; #60;b#62;v1#60;/b#62;#59; #35;1 :milestone, after p2, 0d',
  );
  expect(report).toContain('<td>Title: &lt;b&gt;v1&lt;/b&gt;; #1</td>');
});

test('people are overloaded only by phases that overlap', async () => {
  const plan = planner(createProject());
  await plan('create_project', SHOP);
  const allocate = (phaseId, allocation) =>
    plan('manage_resources', { action: 'allocate', memberId: 'Ana', allocationData: { phaseId, allocation } });
  await allocate('design', 100);
  expect((await allocate('api', 70)).team[0].peakLoad).toBe(100);
  expect((await plan('manage_resources', { action: 'optimize' })).proposedAllocations).toMatchObject([
    { phaseId: 'launch', memberId: 'ana' },
    { phaseId: 'web', memberId: 'bo', reason: expect.stringContaining('knows React') },
  ]);
  await allocate('web', 60);
  expect((await plan('risk_analysis')).risks).toMatchObject([
    { subject: 'ana', severity: 'high', risk: 'Ana is allocated 130% while api and web overlap.' },
    { subject: 'launch' },
  ]);
});

test('risks come from the decisions, the tasks and the calendar', async () => {
  const plan = planner(
    createProject({
      'docs/adr/0001-cache.md': record('1. Cache pages', { status: 'Proposed' }),
      'TODO.md':
        '## Base (1 week)\n- [ ] Get keys (status: blocked)\n## Speed\n- [ ] Cache (adr: 1) (depends on: get-keys)\n',
    }),
  );
  expect(await plan('track_progress')).toMatchObject({
    file: null,
    project: { totalDays: null },
    phases: [
      { id: 'base', days: 7 },
      { id: 'speed', dependencies: ['base'], linkedAdrs: ['0001-cache'], end: null },
    ],
  });
  await plan('create_project', { startDate: '2020-01-01' });
  expect((await plan('risk_analysis')).risks.map(({ risk }) => risk)).toEqual([
    '"Cache pages" is proposed, and open work rests on it: speed, cache.',
    '"Base" was due on 2020-01-07, and holds up speed.',
    '"Get keys" is blocked, and holds up cache.',
  ]);
  expect(await planner(createProject())('risk_analysis')).toMatchObject({
    phases: [],
    risks: [],
    criticalPath: [],
    tasks: { percentComplete: null },
  });
});

test('a plan of version 1 opens, and an edit keeps its comments and line endings', async () => {
  const saved = formatFixture('plan-v1.yaml').replaceAll('\n', '\r\n');
  const project = createProject({ [PLAN]: saved });
  await planner(project)('manage_phases', { action: 'transition', phaseId: 'design', targetStatus: 'active' });
  expect(project.read(PLAN)).toBe(saved.replace('completed', 'active'));
});

test.each([
  [
    {},
    { action: 'update', phaseId: 'design', phaseData: { dependencies: ['billing'] } },
    'cycle: design -> billing -> design',
  ],
  [{}, { action: 'delete', phaseId: 'biling' }, 'no phase "biling"'],
  [{}, { action: 'create', phaseData: { name: 'QA', duration: 'soon' } }, 'expected a duration'],
  [{}, { action: 'allocate' }, 'manage_phases has no action allocate'],
  [{}, { operation: 'create_project' }, 'already holds a plan'],
  [
    { 'TODO.md': '- [ ] A (depends on: b)\n- [ ] B (depends on: a)' },
    { operation: 'track_progress' },
    'cycle: a -> b -> a',
  ],
  [{ [PLAN]: 'version: 2\n' }, { action: 'delete', phaseId: 'design' }, 'newer'],
])('with %j, %j is refused', async (files, args, message) => {
  const project = createProject({ [PLAN]: formatFixture('plan-v1.yaml'), ...files });
  const before = project.read(PLAN);
  expect((await project.fail('mcp_planning', { operation: 'manage_phases', ...args })).message).toContain(message);
  expect(project.read(PLAN)).toBe(before);
});
