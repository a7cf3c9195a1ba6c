import { readdirSync, symlinkSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { entity, MEMORY, namesIn, referenceFile, relation } from '../../../test/support/memory.ts';
import { createProject } from '../../../test/support/project.ts';
import { Workspace } from '../../core/workspace/workspace.ts';

afterEach(() => vi.unstubAllEnvs());

test('reading creates no file', async () => {
  const project = createProject();
  expect(await project.call('read_graph')).toEqual({ entities: [], relations: [], total: 0 });
  expect((await project.call('open_nodes', { names: ['a'] })).notFound).toEqual(['a']);
  expect(readdirSync(project.root)).toEqual([]);
});

test("text blocks are the reference server's", async () => {
  const client = await connect(['--root', createProject().root]);
  const text = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
  expect(JSON.parse(await text('create_entities', { entities: [entity('a', 'x')] }))).toEqual([entity('a', 'x')]);
  expect(await text('delete_entities', { entityNames: ['a'] })).toBe('Entities deleted successfully');
});

test('a name that is taken is left alone, with a warning', async () => {
  const project = createProject({ [MEMORY]: referenceFile([entity('a', 'x')]) });
  const result = await project.call('create_entities', {
    entities: [entity('a', 'y'), entity('b', '1'), entity('b', '2')],
  });
  expect(result).toEqual({
    entities: [entity('b', '1', '2')],
    warnings: [expect.stringContaining('add_observations: a')],
  });
});

test('a call that fails stores nothing, and does not fail those that share its write', async () => {
  const project = createProject({ [MEMORY]: referenceFile([entity('a')]) });
  const observations = ['a', 'b'].map((entityName) => ({ entityName, contents: ['x'] }));
  const [error] = await Promise.all([
    project.fail('add_observations', { observations }),
    project.call('create_entities', { entities: [entity('c')] }),
  ]);
  expect(error).toMatchObject({ type: 'not_found', message: 'Entity with name b not found.' });
  expect((await project.call('read_graph')).entities).toEqual([entity('a'), entity('c')]);
});

test('search finds parts of words and words in any order, names first', async () => {
  const entities = [
    entity('notes', 'the queue of billing is slow'),
    entity('Billing queue'),
    entity('billing', 'queued'),
    entity('other'),
  ];
  const project = createProject({ [MEMORY]: referenceFile(entities, [relation('other', 'notes')]) });
  const search = (query) => project.call('search_nodes', { query });
  expect(namesIn(await search('QUEUE billing'))).toEqual(['Billing queue', 'billing', 'notes']);
  expect(namesIn(await search('billing'))[0]).toBe('billing');
  expect(await search('s slo')).toMatchObject({
    entities: [{ name: 'notes' }],
    relations: [relation('other', 'notes')],
  });
  await project.call('delete_observations', {
    deletions: [{ entityName: 'notes', observations: entities[0].observations }],
  });
  expect(namesIn(await search('slow'))).toEqual([]);
});

test('pages hold each entity and relation once, within the budget', async () => {
  const entities = Array.from({ length: 900 }, (_, n) => entity(`e${n}`, 'x'.repeat(60)));
  const relations = [...entities.map((_, n) => relation(`e${n}`, `e${(n * 7) % 900}`)), relation('no', 'body')];
  const project = createProject({ [MEMORY]: referenceFile(entities, relations) });
  const pages = [await project.call('read_graph')];
  while (pages.at(-1).nextCursor) pages.push(await project.call('read_graph', { cursor: pages.at(-1).nextCursor }));
  expect(pages.length).toBeGreaterThan(4);
  expect(pages.flatMap((page) => page.entities)).toEqual(entities);
  expect(pages.flatMap((page) => page.relations.map((item) => JSON.stringify(item))).sort()).toEqual(
    relations.map((item) => JSON.stringify(item)).sort(),
  );
});

test('MEMORY_FILE_PATH may lie anywhere, and needs no project', async () => {
  const [project, elsewhere] = [createProject(), createProject()];
  project.request.workspace = new Workspace({ root: project.root, isProject: false });
  expect((await project.fail('read_graph')).message).toContain('--root');
  vi.stubEnv('MEMORY_FILE_PATH', elsewhere.path('new/graph.json'));
  expect((await project.call('read_graph')).total).toBe(0);
  await project.call('create_entities', { entities: [entity('a')] });
  expect(readdirSync(elsewhere.path('new'))).toEqual(['graph.json']);
  expect(readdirSync(project.root)).toEqual([]);
});

test('a project cannot point its memory file out of the root, or into .git', async () => {
  for (const target of [createProject({ f: '' }).path('f'), '../.git/config']) {
    const project = createProject({ '.bylaw/config.yaml': '', '.git/config': '' });
    symlinkSync(target, project.path(MEMORY));
    expect((await project.fail('create_entities', { entities: [entity('a')] })).type).toBe('permission_denied');
  }
});
