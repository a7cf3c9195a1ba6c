// What BYLAW_DATABASE_URL does beyond the contract of a memory store, against a real PostgreSQL.
import { readdirSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/core/package.ts';
import { connect } from '../support/client.ts';
import { entity, namesIn } from '../support/memory.ts';
import { sql, usePostgresql } from '../support/postgresql.ts';
import { createProject, formatFixture } from '../support/project.ts';
import { freePort } from '../support/servers.ts';

afterEach(() => vi.unstubAllEnvs());

const VERSIONS = readdirSync(packagePath('data', 'migrations')).map((_, index) => ({ version: index + 1 }));
const versionsIn = (url) => sql(url, 'SELECT version FROM bylaw_migrations ORDER BY 1');
const create = (project, name) => project.call('create_entities', { entities: [entity(name)] });

test('a database that is not there, or is not PostgreSQL, is a clear error without the password', async () => {
  const failure = async (url) => {
    const { status, stdout, stderr } = createProject().run(['memory', 'search'], { env: { BYLAW_DATABASE_URL: url } });
    expect(status).toBe(2);
    expect(stdout + stderr).not.toContain('tulip');
    return stderr;
  };
  const place = `bylaw:tulip@127.0.0.1:${await freePort()}/bylaw`;
  expect(await failure(`postgresql://${place}`)).toContain('The database is unavailable: connect ECONNREFUSED');
  expect(await failure(`mysql://${place}`)).toContain('not a PostgreSQL URL');
});

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('with PostgreSQL', () => {
  const server = usePostgresql();
  const useDatabase = async (content = '') => {
    const url = await server.create();
    await sql(url, content);
    vi.stubEnv('BYLAW_DATABASE_URL', url);
    return url;
  };

  test('schema version 3 opens', async () => {
    await useDatabase(formatFixture('database-v3.sql'));
    expect((await createProject().call('read_graph')).entities).toEqual([entity('Ada', 'Owns billing')]);
  });

  test('servers that start together bring an older schema up to date once', async () => {
    const undo = 'DROP TABLE bylaw_shelves, bylaw_questions; DELETE FROM bylaw_migrations WHERE version > 1';
    const url = await useDatabase(`${formatFixture('database-v3.sql')}${undo}`);
    const clients = await Promise.all([1, 2, 3].map(() => connect(['--root', createProject().root])));
    const graphs = await Promise.all(clients.map((client) => client.callTool({ name: 'read_graph' })));
    expect(graphs.map(({ structuredContent }) => namesIn(structuredContent))).toEqual([['Ada'], ['Ada'], ['Ada']]);
    expect(await versionsIn(url)).toEqual(VERSIONS);
  });

  test('a newer schema is refused, and not touched', async () => {
    const url = await useDatabase('CREATE TABLE bylaw_migrations AS SELECT 99 AS version');
    expect((await createProject().fail('read_graph')).message).toContain('schema version 99');
    expect(await sql(url, "SELECT tablename FROM pg_tables WHERE tablename LIKE 'bylaw%'")).toHaveLength(1);
  });

  test('a write that the database refuses shows nowhere', async () => {
    const url = await useDatabase(formatFixture('database-v3.sql'));
    await sql(url, "ALTER TABLE bylaw_memory ADD CHECK (record NOT LIKE '%refused%')");
    const project = createProject();
    await expect(create(project, 'refused')).rejects.toThrow('The database is unavailable');
    await create(project, 'b');
    expect(namesIn(await project.call('read_graph'))).toEqual(['Ada', 'b']);
  });

  test('a running server follows a restore from a backup, even one that has been written to since', async () => {
    const url = await useDatabase(formatFixture('database-v3.sql'));
    const project = createProject();
    await create(project, 'lost');
    await sql(url, 'DELETE FROM bylaw_memory WHERE position > 1');
    project.run(['call', 'create_entities', JSON.stringify({ entities: [entity('later')] })]);
    expect(namesIn(await project.call('read_graph'))).toEqual(['Ada', 'later']);
  });

  test("one replica has another's long results and snapshots", async () => {
    await useDatabase();
    const [here, there] = [createProject(), createProject()];
    const long = 'x'.repeat(40_000);
    const { expandableId } = await here.call('create_entities', { entities: [entity('a', long)] });
    expect((await there.call('expand_memory', { expandableId })).total).toBe(long.length);
    expect((await there.fail('expand_memory', { expandableId: 'a\0' })).type).toBe('not_found');
    const { snapshot } = await here.call('memory_loading', { action: 'create_snapshot' });
    expect(await there.resource('adr://memory_snapshots')).toContain(snapshot);
    expect(readdirSync(here.root)).toEqual([]);
  });

  test('tools that write files are off, until the checkout is declared shared', async () => {
    await useDatabase();
    const write = { name: 'write_file', arguments: { path: 'a.txt', contents: 'a' } };
    const project = createProject();
    const listed = async (...flags) => {
      const client = await connect(['--root', project.root, '--toolsets', 'all', ...flags]);
      return (await client.listTools()).tools.map(({ name }) => name);
    };
    expect(await listed()).toEqual(expect.arrayContaining(['create_entities', 'use_write_tool', 'read_file']));
    expect(await listed()).not.toContain('generate_adr_from_decision');
    expect((await project.fail('use_write_tool', write)).suggestions[0]).toContain('--shared-checkout');
    expect((await project.call('ask_bob', { code: 'def f():\n    return 1\n' })).storedAs).toBeDefined();
    expect(readdirSync(project.root)).toEqual([]);

    expect(await listed('--shared-checkout')).toContain('generate_adr_from_decision');
    project.run(['call', write.name, JSON.stringify(write.arguments), '--shared-checkout']);
    expect(project.read('a.txt')).toBe('a');
  });
});
