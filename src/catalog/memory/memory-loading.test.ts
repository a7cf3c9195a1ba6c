import { join } from 'node:path';
import { expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { entity, MEMORY, referenceFile, relation } from '../../../test/support/memory.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { userFolder } from '../../core/workspace/user-folders.ts';

const ADR = 'docs/adr/0001-use-httpx.md';
const files = {
  [ADR]: record('Use httpx', {
    decision: 'We use httpx.',
    rules: '- id: no-requests\n  in: shop/**\n  forbid-import: [requests]',
  }),
  'requirements.txt': 'httpx==0.28.1\nredis==5.0.0\n',
  'shop/api/quotes.py': '',
  [MEMORY]: referenceFile(
    [
      entity('Timeouts', 'ADR-0001 forgot retries', 'Unrelated', 'See ADR-10'),
      entity(
        'Lessons',
        'Everything in shop/ is async',
        'shop/api/quotes.py:12 rounds twice.',
        'The shop is shut',
        'Mind `quotes.py`',
      ),
      entity('Others', 'old/api/quotes.py is gone', 'shop/api/quotes.pyi is generated', 'shop/apis/ is empty'),
      entity('shop\\api', 'Owned by Ada'),
    ],
    [relation('Lessons', 'Timeouts')],
  ),
};
const idsOf = async (project, args) => (await project.call('memory_loading', args)).entities.map(({ id }) => id);

test("a file's context has what names it, its folders or its decisions, closest first", async () => {
  const { memories } = await createProject(files).call('get_architectural_context', { filePath: 'shop/api/quotes.py' });
  expect(memories.map(({ observation }) => observation)).toEqual([
    'shop/api/quotes.py:12 rounds twice.',
    'Mind `quotes.py`',
    'Owned by Ada',
    'Everything in shop/ is async',
    'ADR-0001 forgot retries',
  ]);
});

test('a memory that cannot be read does not hold back the rules', async () => {
  const context = await createProject({ ...files, [MEMORY]: '{"v":9}' }).call('get_architectural_context', {
    filePath: 'shop/a.py',
  });
  expect(context).toMatchObject({ rules: [{ id: 'no-requests' }], warnings: [expect.stringContaining('version 9')] });
});

test('decisions, rules and technologies are nodes, read from their files each time', async () => {
  const project = createProject(files);
  expect(await idsOf(project, { action: 'find_related', entityId: 'ADR-1', maxDepth: 1 })).toEqual([
    'adr:0001-use-httpx',
    'technology:HTTPX',
    'rule:no-requests',
    'memory:Timeouts',
  ]);
  expect(await idsOf(project, { action: 'find_related', entityId: 'adr:0001-use-httpx' })).toContain('memory:Lessons');
  expect(await idsOf(project, { action: 'load_adrs' })).toEqual(['adr:0001-use-httpx']);
  expect(await idsOf(project, { action: 'get_entity', entityId: 'lessons' })).toEqual(['memory:Lessons']);
  const query = { textQuery: 'httpx', entityTypes: ['architectural_decision'] };
  for (const given of [query, JSON.stringify(query), 'use httpx']) {
    expect(await idsOf(project, { query: given })).toEqual(['adr:0001-use-httpx']);
  }

  project.write({ [ADR]: files[ADR].replace('Accepted', 'Deprecated') });
  expect((await project.call('memory_loading', { action: 'get_intelligence' })).intelligence).toMatchObject({
    technologiesWithoutDecisions: ['technology:Python', 'technology:Redis'],
    memoriesOfRetiredDecisions: ['memory:Timeouts'],
  });
  expect(project.read(MEMORY)).toBe(files[MEMORY]);
});

test('a snapshot keeps what is deleted later, and version 1 opens', async () => {
  const project = createProject(files);
  const { snapshot } = await project.call('memory_loading', { action: 'create_snapshot' });
  await project.call('delete_entities', { entityNames: ['Lessons'] });
  expect(await project.resource(snapshot)).toContain('memory:Lessons');
  expect(await project.resource('adr://memory_snapshots')).toContain(snapshot);
  const old = join(userFolder('state', project.root), 'snapshots-v1', '2026-03-02T09_00_00.000Z.json');
  await writeAtomically(old, formatFixture('snapshot-v1.json'));
  expect(await project.resource('adr://memory/2026-03-02T09:00:00Z')).toContain('memory:Ada');
});
