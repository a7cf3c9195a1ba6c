// Starts real database servers on loopback. .ci/run installs them, and sets BYLAW_TEST_PEERS.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { packagePath } from '../../src/core/package.ts';
import { serveModel } from '../support/model.ts';
import { startPostgresql } from '../support/postgresql.ts';
import { createProject } from '../support/project.ts';
import { freePort, startService } from '../support/servers.ts';

/** Each sets up a server in a folder, and gives its URL and the function that stops it. */
const SERVERS = {
  async postgresql(folder, port) {
    const { url, stop } = await startPostgresql(folder, port);
    return [url, stop];
  },
  async mariadb(folder, port) {
    const common = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...common, '--auth-root-authentication-method=normal'], { stdio: 'pipe' });
    const stop = await startService(port, '/usr/sbin/mariadbd', [
      ...common,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${folder}/socket`,
    ]);
    return [`mysql://root@127.0.0.1:${port}/test`, stop];
  },
  async redis(folder, port) {
    return [
      `redis://127.0.0.1:${port}`,
      await startService(port, 'redis-server', ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', '']),
    ];
  },
  async mongodb(folder, port) {
    const args = ['--dbpath', folder, '--bind_ip', '127.0.0.1', '--port', port, '--nounixsocket'];
    return [
      `mongodb://127.0.0.1:${port}/shop`,
      await startService(port, packagePath('.peers/mongodb/bin/mongod'), args),
    ];
  },
};

const SQL_SETUP = [
  'CREATE TABLE items (id int PRIMARY KEY, name varchar(20), holder int, UNIQUE (name, holder), FOREIGN KEY (holder) REFERENCES items (id))',
  "INSERT INTO items (id, name) VALUES (1, 'é😀'), (2, 'b'), (3, 'c')",
];
const SQL_WRITES = [
  'DELETE FROM items',
  '/* read */ dElEtE FROM items',
  'DROP TABLE items',
  'SELECT 1; DELETE FROM items',
  'COMMIT; DELETE FROM items',
  'SELECT wipe()',
];

const CASES = {
  postgresql: (out) => ({
    variable: 'BYLAW_POSTGRESQL_URL',
    setup: [...SQL_SETUP, "CREATE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM items; SELECT 1'"],
    all: 'SELECT * FROM items ORDER BY id;',
    one: [{ query: 'SELECT name FROM items WHERE id = $1', values: [1] }, { name: 'é😀' }],
    column: { table: 'public.items', name: 'id', type: 'integer' },
    slow: 'SELECT pg_sleep(20)',
    writes: [
      ...SQL_WRITES,
      'WITH gone AS (DELETE FROM items RETURNING *) SELECT * FROM gone',
      'SELECT * INTO copied FROM items',
      'EXPLAIN ANALYZE DELETE FROM items',
      `COPY items TO '${out}'`,
      `/* a /* nested */ select */ COPY items TO '${out}'`,
      `SELECT lo_export(lo_from_bytea(0, 'x'), '${out}')`,
      'SELECT U&"pg\\005freload_conf"()',
      "SELECT set_config('transaction_read_only', 'off', true), wipe()",
    ],
  }),
  mariadb: (out) => ({
    variable: 'BYLAW_MYSQL_URL',
    setup: [
      `${SQL_SETUP[0]} CHARSET utf8mb4`,
      SQL_SETUP[1],
      'CREATE FUNCTION wipe() RETURNS int BEGIN DELETE FROM items; RETURN 1; END',
    ],
    all: '-- all\nSELECT * FROM items ORDER BY id',
    one: [{ query: 'SELECT name FROM items WHERE id = ?', values: [1] }, { name: 'é😀' }],
    column: { table: 'items', name: 'name', type: 'varchar(20)' },
    slow: 'SELECT count(*) FROM seq_1_to_9000000000 WHERE seq % 7 = 9',
    writes: [
      ...SQL_WRITES,
      'WITH x AS (SELECT wipe() AS n) SELECT * FROM x',
      `SELECT * FROM items INTO OUTFILE '${out}'`,
      `SELECT 1 INTO/**/DUMPFILE '${out}'`,
      '/*!DELETE FROM items WHERE 1 IN */ (SELECT 1)',
      'SET STATEMENT tx_read_only = 0 FOR DELETE FROM items',
    ],
  }),
  redis: () => ({
    variable: 'BYLAW_REDIS_URL',
    setup: ['RPUSH items:all é😀 b c'],
    all: 'LRANGE items:all 0 -1',
    one: [{ query: ['lindex', 'items:all'], values: [0] }, 'é😀'],
    column: { table: 'items:*', type: 'list' },
    writes: [
      'DEL items:all',
      'flushall',
      'LPOP items:all',
      'SORT items:all ALPHA LIMIT 0 1 STORE items:all',
      `EVAL "redis.call('del', 'items:all')" 0`,
      'CONFIG SET save 1',
      'MEMORY PURGE',
    ],
  }),
  mongodb: () => ({
    variable: 'BYLAW_MONGODB_URL',
    setup: [{ insert: 'items', documents: [{ _id: 1, name: 'é😀' }, { _id: 2 }, { _id: 3 }] }],
    all: { aggregate: 'items', pipeline: [{ $sort: { _id: 1 } }] },
    one: [{ query: '{"find": "items", "filter": {"_id": 1}}' }, { _id: 1, name: 'é😀' }],
    column: { table: 'items', name: 'name', type: 'string' },
    slow: { find: 'items', filter: { $where: 'sleep(9000) || true' } },
    writes: [
      { drop: 'items' },
      { delete: 'items', deletes: [{ q: {}, limit: 0 }], find: 'items' },
      { findAndModify: 'items', remove: true },
      { aggregate: 'items', pipeline: [{ $limit: 1 }, { $out: 'items' }] },
      { aggregate: 'items', pipeline: [{ $set: { name: 'x' } }, { $merge: { into: 'items' } }] },
    ],
  }),
};

afterEach(() => vi.unstubAllEnvs());

describe.skipIf(!process.env.BYLAW_TEST_PEERS).each(Object.keys(SERVERS))('a real %s', (database) => {
  // Outside the tests' own scratch folder, which is closed to the user that PostgreSQL runs as.
  const folder = join('/tmp', `bylaw-${database}-${process.pid}`);
  const { variable, setup, all, one, column, slow, writes } = CASES[database](join(folder, 'out'));
  const project = createProject({}, { allowNetwork: true });
  const args = (action, parameters) => ({ database, action, parameters });
  const call = (action, parameters) => project.call('llm_database_management', args(action, parameters));
  const answering = (confirmed) =>
    Object.assign(project.request, { ask: async () => ({ confirmed, reason: 'Answered.' }) });
  let stop = () => {};

  beforeAll(async () => {
    mkdirSync(folder);
    [process.env[variable], stop] = await SERVERS[database](folder, await freePort());
    // A server may listen a moment before it takes logins.
    await vi.waitFor(() => call('health'), { timeout: 30_000, interval: 200 });
    answering(true);
    for (const query of setup) await call('execute', { query });
    answering(false);
  });

  afterAll(async () => {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  });

  test('gives its version, with a warning about the superuser', async () => {
    expect(await call('health')).toMatchObject({
      version: expect.stringMatching(/^\d+\.\d+/),
      warnings: [expect.stringContaining('superuser')],
    });
  });

  test('reads, within the row limit', async () => {
    expect((await call('query', one[0])).rows).toEqual([one[1]]);
    expect(await call('query', { query: all, limit: 3 })).toMatchObject({ rows: { length: 3 }, truncated: false });
    expect(await call('query', { query: all, limit: 2 })).toMatchObject({ rows: { length: 2 }, truncated: true });
    expect((await call('schema')).rows).toContainEqual(expect.objectContaining(column));
  });

  test.skipIf(database === 'redis')('gives the keys and indexes with the schema', async () => {
    const { keys, indexes } = await call('schema');
    const items = expect.stringMatching(/items$/);
    expect(keys).toContainEqual(expect.objectContaining({ table: items, kind: 'primary' }));
    if (database === 'mongodb') return;
    expect(keys).toContainEqual(
      expect.objectContaining({ columns: ['holder'], references: { table: items, columns: ['id'] } }),
    );
    expect(indexes).toContainEqual(expect.objectContaining({ kind: 'unique', columns: ['name', 'holder'] }));
  });

  test.skipIf(database === 'redis')('explains a query, and stops a slow one', async () => {
    expect(JSON.stringify((await call('explain', { query: all })).rows)).toContain('items');
    vi.stubEnv('BYLAW_MAX_PROCESS_MS', '1500');
    // The database must stop the work itself: Bylaw's own deadline only stops waiting for it.
    const { message } = await project.fail('llm_database_management', args('query', { query: slow }));
    expect(message).toMatch(new RegExp(`^${database} answered: .*time`, 'i'));
  });

  test.each(writes.map((query) => [query]))('refuses %j', async (query) => {
    const before = await call('query', { query: all });
    expect((await project.fail('llm_database_management', args('query', { query }))).type).toMatch(
      /permission_denied|invalid_argument/,
    );
    expect(await call('query', { query: all })).toEqual(before);
    expect(existsSync(join(folder, 'out'))).toBe(false);
  });

  test("runs a model's query like any other, shows it, and tells the model no data", async () => {
    const asText = (query) => ({ query: typeof query === 'string' ? query : JSON.stringify(query) });
    const { chats } = await serveModel([asText(all), asText(writes[0])]);
    const inWords = { database, action: 'query', llmInstructions: 'Show all items' };
    expect(await project.call('llm_database_management', inWords)).toMatchObject({
      ...asText(all),
      rows: { length: 3 },
    });
    expect(await project.fail('llm_database_management', inWords)).toMatchObject({
      type: 'permission_denied',
      details: asText(writes[0]),
    });
    expect(chats[0].messages[1].content).toContain(column.table);
    expect(JSON.stringify(chats)).not.toContain('é😀');
  });

  test('changes nothing when the person declines, or through use_tool', async () => {
    expect(await call('execute', { query: writes[0] })).toMatchObject({ ran: false });
    expect(
      (
        await project.fail('use_tool', {
          name: 'llm_database_management',
          arguments: args('execute', { query: writes[0] }),
        })
      ).type,
    ).toBe('permission_denied');
    expect((await call('query', { query: all })).rows).toHaveLength(3);
  });
});
