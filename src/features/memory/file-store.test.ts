import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { entity, MEMORY, memoryCall, namesIn, referenceFile, relation } from '../../../test/support/memory.ts';
import { createProject, formatFixture } from '../../../test/support/project.ts';

afterEach(() => {
  vi.unstubAllEnvs();
});

const create = (project, ...entities) => project.call('create_entities', { entities });
const observe = (project, entityName, ...contents) =>
  project.call('add_observations', { observations: [{ entityName, contents }] });
const remove = (project, ...entityNames) => project.call('delete_entities', { entityNames });
const graphOf = (content) => createProject({ [MEMORY]: content }).call('read_graph');

test('format version 1 opens', async () => {
  expect(await graphOf(formatFixture('memory-v1.jsonl'))).toEqual({
    entities: [
      { name: 'Ada', entityType: 'person', observations: ['Owns billing'] },
      { name: 'billing', entityType: 'service', observations: ['Rounds half to even'] },
    ],
    relations: [relation('Ada', 'billing', 'owns')],
    total: 2,
  });
});

test('a newer version is refused, and the file is not touched', async () => {
  const text = '{"type":"entity","name":"a","v":2}\n';
  const project = createProject({ [MEMORY]: text });
  expect((await project.fail('create_entities', { entities: [entity('b')] })).message).toContain(
    ':1: format version 2',
  );
  expect((await project.fail('compact_memory')).type).toBe('invalid_file');
  expect(project.read(MEMORY)).toBe(text);
});

const REFERENCE = referenceFile([entity('é', 'x'), entity('b')], [relation('é', 'b')]);

test.each([
  ['as it is', Buffer.from(REFERENCE)],
  ['with a BOM and CRLF', Buffer.from(`\ufeff${REFERENCE.replaceAll('\n', '\r\n')}\r\n`)],
  ['in UTF-16', Buffer.from(`\ufeff${REFERENCE}`, 'utf16le')],
  ['in Latin-1', Buffer.from(REFERENCE, 'latin1')],
])('a reference file %s opens, and is backed up before the first write', async (_how, bytes) => {
  const project = createProject({ [MEMORY]: bytes });
  expect(await project.call('read_graph')).toEqual(await graphOf(REFERENCE));
  await observe(project, 'é', 'y');
  await create(project, entity('c'));
  expect(readFileSync(project.path(`${MEMORY}.bak`))).toEqual(bytes);
  expect(await graphOf(readFileSync(project.path(MEMORY)))).toEqual({
    entities: [entity('é', 'x', 'y'), entity('b'), entity('c')],
    relations: [relation('é', 'b')],
    total: 3,
  });
});

test('damaged and torn lines are reported and kept, and hide nothing else', async () => {
  const torn = Buffer.from('{"type":"entity","name":"é').subarray(0, -1);
  const lines = `${referenceFile([entity('é')])}\n\0\0{oops\n{"type":"entity","name":1}\n${referenceFile([entity('b')])}\n`;
  const project = createProject({ [MEMORY]: Buffer.concat([Buffer.from(lines), torn]) });
  await create(project, entity('c'), entity('d'));
  await remove(project, 'd');
  const before = await project.call('read_graph');
  expect(before.warnings.map((warning) => warning.split(' ')[0])).toEqual([2, 3, 5].map((line) => `${MEMORY}:${line}`));
  expect((await project.call('compact_memory')).recordsDropped).toBe(1);
  expect(await project.call('read_graph')).toEqual(before);
  expect(namesIn(before)).toEqual(['é', 'b', 'c']);
  expect(readFileSync(project.path(MEMORY)).includes(torn)).toBe(true);
});

test('both sides of a conflict are read', async () => {
  const [a, b] = ['a', 'b'].map((name) => referenceFile([entity(name)]));
  const project = createProject({ [MEMORY]: `<<<<<<< HEAD\n${a}\n=======\n${b}\n>>>>>>> other\n` });
  expect((await project.call('read_graph')).warnings[0]).toContain('conflict marker');
  await project.call('compact_memory');
  expect(await project.call('read_graph')).toEqual({ entities: [entity('a'), entity('b')], relations: [], total: 2 });
});

test('an edit of the same size shows in the next request', async () => {
  const project = createProject();
  await create(project, entity('a', 'one'));
  project.write({ [MEMORY]: project.read(MEMORY).replace('one', 'two') });
  expect((await project.call('read_graph')).entities).toEqual([entity('a', 'two')]);
});

test('a write that would make the file too large to open is refused', async () => {
  vi.stubEnv('BYLAW_MAX_READ_BYTES', '500');
  const project = createProject();
  await create(project, entity('a'));
  expect((await project.fail('create_entities', { entities: [entity('b', 'x'.repeat(400))] })).type).toBe(
    'limit_exceeded',
  );
  expect(namesIn(await project.call('read_graph'))).toEqual(['a']);
});

test('neither the order of lines, their repetition nor compaction changes the graph', async () => {
  const history = fc.array(memoryCall, { minLength: 10, maxLength: 25 });
  const property = fc.asyncProperty(history, fc.infiniteStream(fc.nat()), async (calls, ranks) => {
    const project = createProject({ [MEMORY]: '' });
    await Promise.allSettled(calls.map(([name, args]) => project.call(name, args)));
    const graph = await project.call('read_graph');
    const before = project.read(MEMORY);
    await project.call('compact_memory');
    expect(await project.call('read_graph')).toEqual(graph);
    const ranked = `${before}${project.read(MEMORY)}`.split('\n').map((line) => [ranks.next().value, line]);
    expect(
      await graphOf(
        ranked
          .sort(([a], [b]) => a - b)
          .map(([, line]) => line)
          .join('\n'),
      ),
    ).toEqual(graph);
  });
  await fc.assert(property, { numRuns: 40 });
});

describe('two branches', () => {
  async function merged(ours, theirs) {
    const project = createProject();
    await create(project, entity('shared', 'old'));
    project.commit();
    project.git('checkout', '--quiet', '-b', 'other');
    await theirs(project);
    project.commit();
    project.git('checkout', '--quiet', 'main');
    expect((await project.call('read_graph')).entities).toEqual([entity('shared', 'old')]);
    await ours(project);
    project.commit();
    project.git('merge', '--quiet', '--no-edit', 'other');
    return project;
  }
  const entitiesOf = async (project) => (await project.call('read_graph')).entities;

  test('that create the same entity keep the observations of both', async () => {
    const project = await merged(
      (p) => create(p, entity('new', 'ours')),
      (p) => create(p, entity('new', 'theirs')),
    );
    expect(await entitiesOf(project)).toEqual([entity('shared', 'old'), entity('new', 'theirs', 'ours')]);
  });

  test('do not bring back what one deleted and compacted, though the other added to it with a fast clock', async () => {
    const project = await merged(
      async (p) => {
        await remove(p, 'shared');
        await p.call('compact_memory');
      },
      async (p) => {
        await observe(p, 'shared', 'late');
        p.write({ [MEMORY]: p.read(MEMORY).replace(/"at":"\d{4}/g, '"at":"2999') });
      },
    );
    expect(await entitiesOf(project)).toEqual([]);
    await create(project, entity('shared', 'fresh'));
    expect(await entitiesOf(project)).toEqual([entity('shared', 'fresh')]);
  });

  test('keep what one created again after both deleted it', async () => {
    const again = async (p) => {
      await remove(p, 'shared');
      await create(p, entity('shared', 'again'));
    };
    expect(await entitiesOf(await merged((p) => remove(p, 'shared'), again))).toEqual([entity('shared', 'again')]);
  });
});
