import { describe, expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { fullProject } from '../../../test/support/full-project.ts';
import { lacks, testOptions } from '../../../test/support/options.ts';

const elsewhere = { adrDirectory: 'notes' };
const prepare = (project) =>
  project.write({
    'notes/0007-store.md': record('7. Store', { decision: 'We use PostgreSQL instead of MongoDB.' }),
    'studies/disks.md': '# Disks\n\n## Findings\n\n- PostgreSQL needs half the disk.\n',
    'done.md': '- [x] Ship\n',
    '.python-version': '3.9\n',
  });

describe('analysis and research', () => {
  const twoSteps = { userRequest: 'list the decisions and then review the project' };
  testOptions(
    [
      ['analyze_project_ecosystem', {}, { includeEnvironment: false }, lacks('mismatches')],
      ['smart_score', {}, { component: 'task_completion' }, { overall: 50 }],
      ['smart_score', {}, { todoPath: 'done.md' }, { components: { task_completion: { score: 100 } } }],
      ['generate_research_questions', {}, elsewhere, lacks('0001-keep')],
      ['create_research_template', { title: 'Queues' }, { researchPath: 'studies' }, { path: 'studies/queues.md' }],
      ['incorporate_research', {}, { researchPath: 'studies' }, { applied: false, decisions: [{ adr: '0007-store' }] }],
      ['incorporate_research', {}, elsewhere, { unused: [{ path: 'docs/research/clients.md' }] }],
      ['tool_chain_orchestrator', twoSteps, { maxSteps: 1 }, { error: { type: 'limit_exceeded' } }],
      ['tool_chain_orchestrator', twoSteps, { availableTools: ['review_project'] }, lacks('_adrs')],
      [
        'get_workflow_guidance',
        { goal: 'help' },
        { primaryConcerns: ['security'] },
        { concerns: ['security'], state: { decisions: 3 } },
      ],
      ['get_development_guidance', { developmentPhase: 'setup' }, { technologyStack: ['redis'] }, /Decide on Redis/],
      ['get_development_guidance', { developmentPhase: 'setup' }, { focusAreas: ['security'] }, /sql-string/],
    ],
    prepare,
  );
});

describe('tasks', () => {
  const complete = { action: 'update', status: 'completed' };
  testOptions(
    [
      ['manage_todos', complete, { taskId: 'T2' }, { counts: { open: 0 } }],
      ['manage_todos', complete, { task_id: 'T2' }, { counts: { open: 0 } }],
      ['manage_todos', { action: 'add', title: 'Print' }, { dependsOn: ['T2'] }, { todos: [{ dependencies: ['T2'] }] }],
      ['manage_todos', { action: 'list' }, elsewhere, /"problems":\[\{[^\]]*0001/],
      ['compare_adr_progress', {}, elsewhere, /"problems":\[\{[^\]]*0001/],
    ],
    prepare,
  );
});

describe('the plan', () => {
  const [report, risks] = [{ operation: 'generate_reports' }, { operation: 'risk_analysis' }];
  const hire = { operation: 'manage_resources', action: 'add' };
  testOptions(
    [
      ['mcp_planning', hire, { memberData: { name: 'Bo', role: 'Tester' } }, /"name":"Bo","role":"Tester"/],
      ['mcp_planning', report, { includeCharts: false }, lacks('gantt')],
      ['mcp_planning', report, { includeVisuals: false }, lacks('gantt')],
      ['mcp_planning', risks, { includeAdrRisks: false }, lacks('"category":"decision"')],
      ['mcp_planning', risks, { includeDependencyRisks: false }, lacks('"category":"dependency"')],
      ['mcp_planning', risks, { includeResourceRisks: false }, lacks('"category":"resource"')],
      ['mcp_planning', risks, { generateMitigation: false }, lacks('mitigation')],
    ],
    (project) => {
      const begunEarly = '  launch: { name: Launch, status: active, dependencies: [billing] }\nteam:';
      project.write({ '.bylaw/plan.yaml': project.read('.bylaw/plan.yaml').replace('team:', begunEarly) });
    },
  );
  testOptions(
    [
      [
        'mcp_planning',
        { operation: 'create_project', projectName: 'Shop' },
        { importFromTodos: false },
        /^(?!.*Billing)/,
      ],
    ],
    (project) => project.git('rm', '.bylaw/plan.yaml'),
  );
});

describe('a planning session', () => {
  const start = { operation: 'start_session', input: 'Is httpx the right client?' };
  testOptions([['interactive_adr_planning', start, { autoResearch: false }, lacks('"research"')]]);

  test('can end in an accepted record and no tasks', async () => {
    const project = fullProject();
    const { sessionId } = await project.call('interactive_adr_planning', start);
    const step = (operation, args) => project.call('interactive_adr_planning', { operation, sessionId, ...args });
    await step('evaluate_options', { input: 'httpx\naiohttp' });
    await step('make_decision', { input: 'aiohttp because it is faster' });
    expect(JSON.stringify((await step('assess_impact')).impact)).toContain('0002-use-httpx');
    await step('plan_implementation', { input: 'Replace httpx' });
    await step('complete_session', { status: 'accepted', generateTodos: false });
    expect((await project.call('discover_existing_adrs')).adrs[2]).toMatchObject({ number: 3, status: 'accepted' });
    expect(project.read('TODO.md')).not.toContain('Replace httpx');
  });
});

test('manage_cache gives the share of reads that the cache answered', async () => {
  const project = fullProject();
  for (let read = 0; read < 4; read++) await project.resource('adr://adr_list');
  expect(await project.call('manage_cache', { action: 'stats' })).toMatchObject({ hits: 3, misses: 1, hitRate: 0.75 });
});
