// The contract of a memory store. PostgreSQL takes part when .ci/run sets BYLAW_TEST_PEERS.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { entity, MEMORY, memoryCall, namesIn, referenceFile, relation } from '../../../test/support/memory.ts';
import { usePostgresql } from '../../../test/support/postgresql.ts';
import { createProject } from '../../../test/support/project.ts';
import { sharedDatabase } from '../../core/database/database.ts';
import { addObservations, createEntities, createRelations, deleteEntities } from './changes.ts';
import { DatabaseStore } from './database-store.ts';
import { FileStore } from './file-store.ts';
import { searchEntities } from './search.ts';

afterEach(() => vi.unstubAllEnvs());

const observe = (entityName, ...contents) => addObservations([{ entityName, contents }]);
const dataOf = async (store) => (await store.read()).data();

/** `prepare` makes an empty place. It gives a project that uses it, and `open`, which is another process's view of it. */
function contract(prepare) {
  test('what one process wrote, another reads at once, whatever the text', async () => {
    const { open } = await prepare();
    const [writer, reader] = [open(), open()];
    expect(await dataOf(reader)).toEqual({ entities: [], relations: [] });
    const odd = entity("'); --\0\ud800", 'a\\b "c" {d,e}\n', '日本😀', '');
    await writer.change(createEntities([odd]));
    await writer.change(createRelations([relation(odd.name, 'NULL')]));
    expect(await dataOf(reader)).toEqual({ entities: [odd], relations: [relation(odd.name, 'NULL')] });
    expect(searchEntities(await reader.read(), '本😀')).toEqual([odd]);
  });

  test('concurrent writers lose nothing, and only one of them creates a name', async () => {
    const { open } = await prepare();
    const stores = [open(), open(), open()];
    const created = await Promise.all(stores.map((store) => store.change(createEntities([entity('a')]))));
    expect(created.flat()).toEqual([entity('a')]);
    const facts = Array.from({ length: 60 }, (_, n) => `fact ${n}`);
    await Promise.all(facts.map((fact, n) => stores[n % 3].change(observe('a', fact))));
    for (const store of [...stores, open()])
      expect((await store.read()).entity('a').observations.toSorted()).toEqual(facts.toSorted());
  });

  test('a plan that throws stores nothing, and spares those that share its write', async () => {
    const { open } = await prepare();
    const store = open();
    const outcomes = await Promise.allSettled([
      store.change(createEntities([entity('a')])),
      store.change(addObservations(['a', 'b'].map((entityName) => ({ entityName, contents: ['x'] })))),
      store.change(observe('a', 'y')),
    ]);
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    expect((await dataOf(open())).entities).toEqual([entity('a', 'y')]);
  });

  test('the revision changes with the graph, and only then', async () => {
    const { open } = await prepare();
    const [writer, reader] = [open(), open()];
    const revisions = [await reader.revision()];
    for (const plan of [createEntities([entity('a')]), createEntities([entity('a')]), deleteEntities(['a'])]) {
      await writer.change(plan);
      revisions.push(await reader.revision());
    }
    expect(revisions.map((revision) => revisions.indexOf(revision))).toEqual([0, 1, 1, 3]);
    expect(await writer.revision()).toBe(revisions[3]);
  });

  test('the graph can be read as it stood at any time', async () => {
    const { open, project } = await prepare();
    const store = open();
    const times = [];
    for (const plan of [createEntities([entity('a')]), observe('a', 'x'), deleteEntities(['a'])]) {
      await store.change(plan);
      // A burst of writes dates its records a few milliseconds ahead.
      await sleep(150);
      times.push(new Date().toISOString());
      await sleep(2);
    }
    const observed = async (time) =>
      JSON.parse(await project.resource(`adr://memory/${time}`)).entities.map(({ observations }) => observations);
    expect(await Promise.all(['2020-01-01', ...times].map(observed))).toEqual([[], [[]], [['x']], []]);
    await expect(observed('yesterday')).rejects.toThrow('is not a time');
  });

  test('compaction frees room, and changes no graph, however far behind', async () => {
    const { open } = await prepare();
    const [store, behind] = [open(), open()];
    await store.change(createEntities([entity('kept'), entity('gone', 'x')]));
    await behind.read();
    await store.change(deleteEntities(['gone']));
    const { bytes } = await store.stats();
    const compaction = await store.compact();
    expect(compaction).toEqual({ recordsDropped: 1, bytesBefore: bytes, bytesAfter: (await open().stats()).bytes });
    expect(compaction.bytesAfter).toBeLessThan(bytes);
    await behind.change(createEntities([entity('new')]));
    for (const view of [store, behind, open()]) expect(namesIn(await dataOf(view))).toEqual(['kept', 'new']);
  });

  test('a large graph is imported once, and exported as it came', async () => {
    const { project } = await prepare();
    const entities = Array.from({ length: 12_000 }, (_, n) => entity(`e${n}`, `fact ${n}`));
    const file = referenceFile(entities, [relation('e1', 'e2')]);
    project.write({ 'graph.jsonl': file });
    expect(project.run(['memory', 'import', 'graph.jsonl']).stdout).toContain('Added 12,000 entities');
    expect(project.run(['memory', 'import', 'graph.jsonl']).stdout).toContain('Added 0 entities');
    expect(project.run(['memory', 'export']).stdout === `${file}\n`).toBe(true);
  });
}

describe('the file', () => {
  contract(async () => {
    const project = createProject();
    return { project, open: () => new FileStore(project.workspace, MEMORY) };
  });
});

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('PostgreSQL', () => {
  const server = usePostgresql();
  contract(async () => {
    vi.stubEnv('BYLAW_DATABASE_URL', await server.create());
    return { project: createProject(), open: () => new DatabaseStore(sharedDatabase()) };
  });

  test('random calls give what the file gives', async () => {
    const [url, project] = [await server.create(), createProject()];
    const answer = (database, [name, args]) => {
      vi.stubEnv('BYLAW_DATABASE_URL', database);
      return project.call(name, args).catch((error) => error.message);
    };
    for (const call of fc.sample(memoryCall, 400)) expect(await answer(url, call)).toEqual(await answer('', call));
  });
});
