import { expect, test } from 'vitest';
import { fullProject } from '../../../test/support/full-project.ts';
import { testOptions } from '../../../test/support/options.ts';

const owns = { from: 'Ada', to: 'billing', relationType: 'owns' };

testOptions([
  ['read_graph', {}, { limit: 1 }, { entities: { length: 1 }, total: 2 }],
  ['open_nodes', { names: ['Ada', 'billing'] }, { limit: 1 }, { entities: { length: 1 }, total: 2 }],
  ['search_nodes', { query: 'billing' }, { limit: 1 }, { entities: [{ name: 'billing' }], total: 2 }],
]);

test('relations come and go, in the tools and in the resource', async () => {
  const project = fullProject();
  const pays = { from: 'billing', to: 'Ada', relationType: 'pays' };
  expect(await project.call('create_relations', { relations: [owns, pays] })).toEqual({ relations: [pays] });
  expect(await project.call('delete_relations', { relations: [owns] })).toEqual({
    success: true,
    message: 'Relations deleted successfully',
  });
  expect((await project.json('memory://knowledge-graph')).relations).toEqual([pays]);
});

test.each([
  ['delete_entities', { entityNames: ['Bo'] }],
  ['delete_observations', { deletions: [{ entityName: 'Bo', observations: ['Left'] }] }],
  ['delete_relations', { relations: [{ ...owns, from: 'Bo' }] }],
])('%s succeeds on a missing entity, and names it', async (tool, args) => {
  expect(await fullProject().call(tool, args)).toMatchObject({ success: true, notFound: ['Bo'] });
});

test('the statistics and compaction measure the file', async () => {
  const project = fullProject();
  const location = '.bylaw/memory.jsonl';
  const bytes = project.read(location).length;
  expect(await project.call('get_memory_stats')).toMatchObject({
    relations: 1,
    entityTypes: { person: 1, service: 1 },
    damagedLines: 0,
    location,
    bytes,
  });
  const compacted = await project.call('compact_memory');
  expect(compacted).toMatchObject({ bytesBefore: bytes, bytesAfter: project.read(location).length });
});

test('memory_loading counts what it loads, and relates it', async () => {
  const project = fullProject();
  // The counts are the whole graph's: five relations of the records, and the one that was remembered.
  expect(await project.call('memory_loading', { action: 'load_adrs' })).toMatchObject({
    relations: { length: 5 },
    counts: { relations: 6 },
  });
  const { relations } = await project.call('memory_loading', { action: 'find_related', entityId: 'Ada' });
  expect(relations).toMatchObject([{ from: expect.stringContaining('Ada'), to: expect.stringContaining('billing') }]);
});
