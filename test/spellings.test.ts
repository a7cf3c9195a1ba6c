import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fullProject } from './support/full-project.ts';

const PLAN = ['.bylaw/plan.yaml', 'mcp_planning', { operation: 'track_progress' }];
const RULES = ['.bylaw/rules/api.yaml', 'validate_rules', {}];
const TASKS = ['TODO.md', 'manage_todos', { action: 'list' }];
const DECISION = ['docs/adr/0001-keep-the-domain-pure.md', 'discover_existing_adrs', {}];
const PRACTICE = ['.bylaw/practices/money.yaml', 'get_practice_by_category', { category: 'team' }];

function edited(file, from, to) {
  const project = fullProject();
  expect(project.read(file)).toContain(from);
  project.write({ [file]: project.read(file).replaceAll(from, to) });
  return project;
}

test.each([
  [' ', '\u00a0', ...TASKS],
  [' ', '\u00a0', ...DECISION],
  [' ', '\u00a0', 'docs/research/clients.md', 'incorporate_research', {}],
  ['2099-03-02', '2 March 2099', ...PLAN],
  ['2099-03-02', '02.03.2099', ...PLAN],
  ['2099-03-02', '2099/03/02', ...PLAN],
  ['80', '"80"', ...PLAN],
  ['version: 1', 'version: "1"', ...RULES],
  ['placeholder', 'Placeholder', '.bylaw/secrets.yaml', 'configure_output_masking', {}],
  ['up', 'UP', '.bylaw/votes.yaml', 'vote_practice', { topic: 'money', voter: 'fourth' }],
  ['"production"', '" production "', '.bylaw/deployments.jsonl', 'generate_deployment_guidance', {}],
])('%j written as %j in %s changes nothing', async (from, to, file, tool, args) => {
  const withoutDiffs = (result) => JSON.stringify(result, (key, value) => (key === 'diff' ? undefined : value));
  const [clean, other] = [await fullProject().call(tool, args), await edited(file, from, to).call(tool, args)];
  expect(withoutDiffs(other)).toBe(withoutDiffs(clean));
});

test.each([
  ['2099-03-02', '02/03/2099', 'plan.yaml:3: start: expected a date that has one reading', ...PLAN],
  ['name: Shop', 'name:', 'plan.yaml:2: name: expected text', ...PLAN],
  ['name: Shop', 'name:\u00a0Shop', 'plan.yaml:2: a no-break space', ...PLAN],
  ['version: 1', '```yaml\nversion: 1', 'plan.yaml:1: the text is inside a Markdown code fence', ...PLAN],
  ['title: Money is an integer', 'title:', 'money.yaml:2: title: expected string, but it is empty', ...PRACTICE],
])('%j written as %j is refused with "%s"', async (from, to, message, file, tool, args) => {
  expect((await edited(file, from, to).fail(tool, args)).message).toContain(message);
});

test('a task with no-break spaces can be ticked', async () => {
  const project = edited('TODO.md', ' ', '\u00a0');
  await project.call('manage_todos', { action: 'update', id: 'T2', status: 'completed' });
  expect((await project.call('manage_todos', { action: 'list' })).counts).toMatchObject({ total: 2, open: 0 });
});

test.each([RULES, PRACTICE, DECISION, ['.bylaw/experts/firmware.md', 'list_experts', {}]])(
  '%s is read with its extension in capitals',
  async (file, tool, args) => {
    const project = fullProject();
    const answer = async () => JSON.stringify(await project.call(tool, args)).toLowerCase();
    const clean = await answer();
    renameSync(project.path(file), project.path(file.replace(/\w+$/, (extension) => extension.toUpperCase())));
    expect(await answer()).toBe(clean);
  },
);
