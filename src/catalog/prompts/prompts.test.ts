import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';
import { readData, readDataTable } from '../../core/package.ts';
import { getPrompt } from '../pipeline/get-prompt.ts';

const shop = createProject({
  'docs/adr/0001-use-postgresql.md': record('1. Use PostgreSQL', {
    decision: 'We use PostgreSQL instead of MongoDB.',
    rules: '- id: no-mongo\n  forbid-import: pymongo',
  }),
  'docs/adr/0002-no-requests.md': record('2. Keep HTTP out', { decision: 'We must not use requests.' }),
  'docs/research/disks.md': '# Disks\n\n## Findings\n\n- PostgreSQL needs half the disk.\n',
  'TODO.md': '## Deployment\n\n- [x] Move the orders <!-- task-id: orders --> <!-- adr: 1 -->\n- [ ] Deploy the shop\n',
  ...Object.fromEntries(
    ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => [`shop/api/${name}_route.py`, 'from shop.store import orders\n']),
  ),
  'shop/store/orders.py': `import os\nimport pymongo\n\nURL = os.environ["SHOP_URL"]\nTOKEN = "${githubToken()}"\n`,
  'AGENTS.md': '- Name things after what they hold, and never after their type.\n',
  'requirements.txt': 'pymongo==4.6\nflask==3.0\n',
  Dockerfile: 'FROM python:3.11\n',
  '.github/workflows/ci.yml': 'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: pytest\n',
  '.bylaw/secrets.yaml': 'patterns:\n  - { name: shop-key, pattern: "shop_[0-9]{12}" }\n',
  '.bylaw/deployments.jsonl': '{"timestamp":"2025-01-01T00:00:00Z","environment":"eu","status":"failed"}\n',
});
shop.commit();
const empty = createProject();
const text = async (project, name, args = {}) => (await getPrompt(name, args, project.request)).text;

const NEEDED = { project_path: '.', ambiguous_items: 'orders', files: 'Dockerfile' };
/** A fact of the shop that each prompt must hold. */
const FACTS = {
  goal_specification: 'Flask',
  action_confirmation: 'branch: main',
  ambiguity_resolution: 'TODO.md:1',
  custom_rule_definition: 'no-mongo',
  enforce_instructions: 'Name things after what they hold',
  baseline_analysis: 'Flask',
  secret_prevention_guidance: 'SHOP_URL',
  todo_task_generation: 'verdict: violated',
  todo_status_management: 'Deploy the shop',
  todo_dependency_analysis: 'Deploy the shop',
  todo_estimation: 'Deploy the shop',
  technology_detection_prompt: 'Flask',
  pattern_detection_prompt: 'path: shop',
  comprehensive_analysis_prompt: 'still hold?',
  implicit_decision_detection_prompt: 'between the main folders',
  code_change_analysis_prompt: '0001-use-postgresql',
  adr_template_prompt: 'Keep HTTP out',
  deployment_task_identification_prompt: 'shop/store/orders.py',
  cicd_analysis_prompt: '.github/workflows/ci.yml',
  deployment_progress_calculation_prompt: 'percentComplete: 50',
  completion_verification_prompt: 'Move the orders',
  environment_spec_analysis_prompt: 'SHOP_URL',
  containerization_detection_prompt: 'python:3.11',
  adr_environment_requirements_prompt: 'docs/adr/0001-use-postgresql.md',
  environment_compliance_prompt: 'verdict: violated',
  research_topic_extraction_prompt: 'half the disk',
  research_impact_evaluation_prompt: 'half the disk',
  adr_update_suggestion_prompt: '+## Research',
  problem_knowledge_correlation_prompt: 'still hold?',
  relevant_adr_pattern_prompt: 'no-mongo',
  context_aware_research_questions_prompt: 'turns down MongoDB',
  research_task_tracking_prompt: 'docs/research/disks.md',
  rule_extraction_prompt: 'quote: We use PostgreSQL instead of MongoDB.',
  pattern_based_rule_prompt: 'shop/store',
  code_validation_prompt: 'shop/store/orders.py',
  rule_deviation_report_prompt: 'shop/store/orders.py',
  sensitive_content_detection_prompt: 'shop/store/orders.py',
  content_masking_prompt: 'shop/store/orders.py',
  custom_pattern_configuration_prompt: 'shop-key',
  validated_pattern_selection_prompt: 'Dockerfile',
  validated_pattern_integration_prompt: 'Dockerfile',
  validated_pattern_troubleshooting_prompt: 'environment: eu',
};
const entries = Object.values(readDataTable('prompts/prompts.yaml')).flatMap(Object.entries);

describe.each(entries)('%s', (name, entry) => {
  const declared = Object.entries(entry.arguments ?? {});

  test("holds the project's own data, and nothing of another's", async () => {
    const needed = declared.filter(([, { required }]) => required).map(([key]) => [key, NEEDED[key] ?? 'list']);
    const [full, bare] = [
      await text(shop, name, Object.fromEntries(needed)),
      await text(empty, name, Object.fromEntries(needed)),
    ];
    expect(full).toContain(FACTS[name]);
    expect(bare).not.toContain(FACTS[name]);
    expect(full + bare).not.toMatch(/\{\{|undefined|\n{3}/);
    expect(full).not.toContain(githubToken());
    expect(shop.git('status', '--porcelain')).toBe('');
  });

  test('uses each of its arguments and data, and names only real tools', () => {
    const template = readData(`prompts/${name}.md`);
    const placeholders = [...template.matchAll(/\{\{[#^/]?(\w+)\}\}/g)].map(([, key]) => key);
    const known = [...declared.map(([key]) => key), ...Object.keys(entry.data)];
    expect(known).toEqual(expect.arrayContaining(placeholders));
    const isUsed = (key) => placeholders.includes(key) || JSON.stringify(entry.data).includes(`{${key}}`);
    expect(known.filter((key) => !isUsed(key) && key !== 'projectPath')).toEqual([]);
    for (const tool of template.replace(/\{\{.*?\}\}/g, '').match(/\b[a-z]+(_[a-z]+)+\b/g) ?? [])
      expect(shop.request.catalog.tool(tool).name).toBe(tool);
  });
});

test.each([
  ['todo_estimation', { taskId: 'orders' }, 'title: Move the orders'],
  [
    'technology_detection_prompt',
    { technology: 'flask', projectContext: 'A shop.' },
    /requirements\.txt.*from me: A shop\.$/s,
  ],
  ['adr_template_prompt', { title: 'Disks for PostgreSQL' }, 'docs/research/disks.md:3'],
  [
    'code_change_analysis_prompt',
    { beforeCode: 'import flask', afterCode: 'import fastapi' },
    /import flask.*FastAPI/s,
  ],
  ['content_masking_prompt', { content: `key ${githubToken()}` }, 'key [REDACTED]'],
  ['cicd_analysis_prompt', { logs: 'FAILED tests/test_a.py::test_b - assert 1 == 2' }, 'test_b'],
  ['validated_pattern_troubleshooting_prompt', { error: 'KeyError: SHOP_PORT' }, 'SHOP_PORT'],
  ['adr_environment_requirements_prompt', { adrId: '2' }, 'We must not use requests'],
  ['baseline_analysis', { project_path: 'shop/api' }, /^(?!.*Flask)/s],
])('%s follows %j', async (name, args, expected) => {
  expect(await text(shop, name, args)).toMatch(expected);
});

test('a client sees a menu of prompts or all 46, completes their arguments, and hears of a wrong one', async () => {
  const [client, all] = await Promise.all([
    connect(['--root', shop.root]),
    connect(['--root', shop.root, '--toolsets', 'all']),
  ]);
  expect([(await client.listPrompts()).prompts.length, (await all.listPrompts()).prompts.length]).toEqual([16, 46]);
  const complete = async (name, argument, value) =>
    (await client.complete({ ref: { type: 'ref/prompt', name }, argument: { name: argument, value } })).completion
      .values;
  expect(await complete('todo_estimation', 'taskId', 'ord')).toEqual(['orders']);
  expect(await complete('code_validation_prompt', 'filePath', 'shop/store')).toEqual(['shop/store/orders.py']);
  expect(await complete('todo_status_management', 'newStatus', 'in_')).toEqual(['in_progress']);
  await expect(client.getPrompt({ name: 'todo_estimation', arguments: { taskId: 'order' } })).rejects.toThrow(
    'no task',
  );
});
