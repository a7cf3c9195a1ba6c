import { expect, test } from 'vitest';
import { entity, MEMORY, referenceFile, relation } from '../../../test/support/memory.ts';
import { createProject } from '../../../test/support/project.ts';

const REFERENCE = referenceFile([entity('a', 'likes tea'), entity('b')], [relation('a', 'b')]);

test('a reference file goes in and comes out the same, and a second import adds nothing', () => {
  const project = createProject({ 'in.jsonl': REFERENCE });
  expect(project.run(['memory', 'import', 'in.jsonl']).stdout).toBe(
    'Added 2 entities, 1 observation and 1 relation.\n',
  );
  expect(project.run(['memory', 'import', 'in.jsonl']).stdout).toContain('0 entities, 0 observations and 0 relations');
  expect(project.run(['memory', 'export']).stdout).toBe(`${REFERENCE}\n`);
  expect(project.run(['memory', 'search', 'TEA']).stdout).toBe('a (note)\n  likes tea\n  a → uses → b\n');
});

test('nodes and edges are imported and exported', () => {
  const graph = {
    nodes: { r: { type: 'CodeReview', created_at: '2025-01-02', properties: { rating: 3, suggestions: ['x', 'y'] } } },
    edges: [{ source: 'r', target: 'code', type: 'reviews' }],
  };
  const project = createProject({ 'in.json': JSON.stringify(graph, null, 2) });
  project.run(['memory', 'import', 'in.json']);
  const observations = ['rating: 3', 'suggestions: x', 'suggestions: y', 'created_at: 2025-01-02'];
  expect(JSON.parse(project.run(['memory', 'export', '--format', 'json']).stdout)).toMatchObject({
    nodes: { r: { type: 'CodeReview', properties: { observations } } },
    edges: graph.edges,
  });
});

test('a damaged file imports nothing', () => {
  const project = createProject({ 'in.jsonl': `${REFERENCE}\n{"type":` });
  expect(project.run(['memory', 'import', 'in.jsonl'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in.jsonl:4'),
  });
  expect(project.workspace.stat(MEMORY)).toBeUndefined();
});

test('compact drops what was deleted, and keeps the graph', async () => {
  const project = createProject({ [MEMORY]: REFERENCE });
  await project.call('delete_entities', { entityNames: ['a'] });
  const graph = await project.call('read_graph');
  expect(project.run(['memory', 'compact']).status).toBe(0);
  expect(project.read(MEMORY)).not.toContain('likes tea');
  expect(await project.call('read_graph')).toEqual(graph);
});
