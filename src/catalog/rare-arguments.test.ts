import { expect, test } from 'vitest';
import { fullProject } from '../../test/support/full-project.ts';
import { exampleBase } from '../../test/support/knowledge.ts';
import { entity } from '../../test/support/memory.ts';
import { createProject } from '../../test/support/project.ts';

test('add_practice keeps a bad example', async () => {
  const project = createProject();
  const { uri } = await project.call('add_practice', {
    topic: 'money',
    description: 'Use cents.',
    bad: 'price = 9.99',
  });
  expect(await project.resource(uri)).toMatch(/Bad.*price = 9\.99/s);
});

test('log_event writes the type', async () => {
  const project = exampleBase();
  const { path } = await project.call('log_event', { title: 'Fired', type: 'maintenance' });
  expect(project.read(path)).toContain('type: maintenance');
});

test('record_deployment takes a commit other than HEAD', async () => {
  const project = createProject();
  await project.call('record_deployment', { status: 'success', commit: 'abc1234' });
  expect(JSON.parse(project.read('.bylaw/deployments.jsonl'))).toMatchObject({ commit: 'abc1234' });
});

test('generate_deployment_guidance is for the environment that is named', async () => {
  const guidance = await fullProject().call('generate_deployment_guidance', { environment: 'staging' });
  expect(guidance.environment).toBe('staging');
});

test('generate_research_questions keeps to a topic', async () => {
  const count = async (args) => (await fullProject().call('generate_research_questions', args)).questions.length;
  expect(await count({})).toBeGreaterThan(0);
  expect(await count({ topic: 'gardening' })).toBe(0);
});

test.each(['expand_memory', 'expand_analysis_section'])('%s pages through a section', async (tool) => {
  const project = createProject();
  const entities = Array.from({ length: 400 }, (_, n) => entity(`e${n}`, 'x'.repeat(200)));
  const { expandableId, entities: shown } = await project.call('create_entities', { entities });
  const page = (more) => project.call(tool, { expandableId, section: 'entities', limit: 2, ...more });
  const first = await page();
  const second = await page({ cursor: first.nextCursor });
  expect([...first.items, ...second.items]).toEqual(entities.slice(shown.length, shown.length + 4));
});
