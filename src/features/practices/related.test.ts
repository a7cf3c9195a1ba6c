import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const topicsIn = ({ matches, related }) => [...matches, ...related].map(({ topic }) => topic);

test.each([
  ['XSS', 'html_escaping'],
  ['SSRF', 'outbound_requests'],
  ['N+1', 'n_plus_one_queries'],
  ['how to avoid SQL injection', 'sql_injection'],
  ['coroutine-never-awaited', 'awaiting_coroutines'],
  ['B006', 'mutable_default_arguments'],
  ['pagniation', 'pagination'],
])('"%s" leads to %s', async (keyword, topic) => {
  expect(topicsIn(await createProject().call('search_best_practices', { keyword })).slice(0, 2)).toContain(topic);
});

test("a team's practice is found by its keywords, which make no exact match", async () => {
  const practice = 'description: Ask the platform group first.\nkeywords: [provisioning, 8080]\n';
  const project = createProject({ '.bylaw/practices/team/new_hosts.yaml': practice });
  const { matches, related } = await project.call('search_best_practices', { keyword: 'provisioning' });
  expect([matches, related]).toMatchObject([[], [{ category: 'team', topic: 'new_hosts' }]]);
});

test('nothing is related to an unrelated question, or beside five matches', async () => {
  for (const keyword of ['a recipe for bread', 'async'])
    expect((await createProject().call('search_best_practices', { keyword })).related).toEqual([]);
});

test('the tool that runs tests is the first for "run the tests"', async () => {
  const { tools } = await createProject().call('find_tools', { query: 'run the tests' });
  expect(tools[0].name).toBe('run_project_command');
});
