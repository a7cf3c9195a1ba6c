// Two replicas with a real PostgreSQL, behind a real nginx. .ci/run installs both, and sets BYLAW_TEST_PEERS.
import { describe, expect, test, vi } from 'vitest';
import { connectHttp, createClient, MODERN, startHttp } from '../support/client.ts';
import { entity, namesIn } from '../support/memory.ts';
import { startNginx } from '../support/nginx.ts';
import { usePostgresql } from '../support/postgresql.ts';
import { createProject } from '../support/project.ts';

const token = 'token-of-the-team';
const CLIENTS = 50;
const ROUNDS = 10;
const ELICITS = { capabilities: { elicitation: {} } };
const ASK = { name: 'request_action_confirmation', arguments: { action: 'Drop the table', details: 'DROP TABLE a' } };
const YES = { action: 'accept', content: { confirm: true } };

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });
const create = (name) => ({ name: 'create_entities', arguments: { entities: [entity(name)] } });
const toolCalls = ({ log }) => log.filter(({ rpc }) => rpc === 'tools/call').length;
const health = async (origin) =>
  (await fetch(`${origin}/health`, { headers: { authorization: `Bearer ${token}` } })).status;

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('two replicas', () => {
  const database = usePostgresql();

  /** Each has a checkout and folders of its own, so that they share nothing but the database. */
  async function startReplicas() {
    const env = { BYLAW_TOKEN: token, BYLAW_DATABASE_URL: await database.create() };
    const replicas = await Promise.all([1, 2].map(() => startHttp(['--root', createProject().root], env)));
    // A new process reads only what the database holds.
    const stored = () => JSON.parse(createProject().run(['memory', 'search', '--format', 'json'], { env }).stdout);
    return { replicas, stored };
  }

  test('serve 50 clients, and lose no acknowledged write when one is killed', async ({ annotate }) => {
    const { replicas, stored } = await startReplicas();
    const url = `${await startNginx(replicas.map(({ origin }) => origin))}/mcp`;
    const clients = await Promise.all(
      Array.from({ length: CLIENTS }, (_, n) => connectHttp(url, { token, client: createClient(n % 2 ? MODERN : {}) })),
    );
    for (let n = 0; n < 5; n++) await clients[n].callTool(create(`shared-${n}`));
    const acknowledged = [];
    let failures = 0;

    // A call that the dead replica held fails or times out, and whether it was stored is unknown.
    const attempt = async (client, call) => {
      const result = await client.callTool(call, { timeout: 15_000 }).catch(() => void failures++);
      expect(result?.isError).toBeFalsy();
      return result;
    };
    const write = async (client, name, call) => {
      if (!(await attempt(client, call))) return;
      if (acknowledged.push(name) === CLIENTS * ROUNDS) replicas[0].child.kill('SIGKILL');
      const read = await attempt(client, { name: 'search_nodes', arguments: { query: name } });
      if (read) expect(read.structuredContent.total).toBe(1);
    };
    await Promise.all(
      clients.map(async (client, number) => {
        for (let round = 0; round < ROUNDS; round++) {
          const [name, fact] = [`<entity-${number}-${round}>`, `<fact-${number}-${round}>`];
          await write(client, name, create(name));
          const observations = [{ entityName: `shared-${number % 5}`, contents: [fact] }];
          await write(client, fact, { name: 'add_observations', arguments: { observations } });
        }
      }),
    );

    expect(await replicas[0].ended).toEqual([null, 'SIGKILL']);
    expect(Math.min(...replicas.map(toolCalls))).toBeGreaterThan(100);
    expect(acknowledged.length).toBeGreaterThanOrEqual(CLIENTS * (2 * ROUNDS - 2));
    const { entities } = stored();
    const kept = new Set(entities.flatMap(({ name, observations }) => [name, ...observations]));
    expect(acknowledged.filter((name) => !kept.has(name))).toEqual([]);
    await annotate(`${acknowledged.length} writes acknowledged, ${failures} calls failed`);
  });

  test('fail clearly while the database is down after a crash, and then recover', async () => {
    const { replicas, stored } = await startReplicas();
    const origin = await startNginx(replicas.map((replica) => replica.origin));
    const client = await connectHttp(`${origin}/mcp`, { token, client: createClient(MODERN) });
    const names = Array.from({ length: 60 }, (_, n) => `e${n}`);
    const writes = names.map((name) => client.callTool(create(name)));
    await Promise.race(writes);
    await database.stop('SIGQUIT');

    const results = await Promise.all(writes);
    const during = await Promise.all([create('during'), { name: 'read_graph' }].map((call) => client.callTool(call)));
    for (const { content } of [...results.filter(({ isError }) => isError), ...during]) {
      const message = expect.stringContaining('The database is unavailable');
      expect(JSON.parse(content[0].text).error).toMatchObject({ type: 'unavailable', message });
    }
    expect(await health(origin)).toBe(503);
    const review = await client.callTool({
      name: 'review_code',
      arguments: { code: 'def f(a=[]):\n    a.append(1)\n' },
    });
    expect(review.structuredContent.violations).toHaveLength(1);

    await database.start();
    for (const replica of replicas) await eventually(async () => expect(await health(replica.origin)).toBe(200));
    expect((await client.callTool(create('after'))).isError).toBeFalsy();
    const kept = namesIn(stored());
    expect(kept).toEqual(expect.arrayContaining([...names.filter((_, n) => !results[n].isError), 'after']));
    for (const replica of replicas) {
      const direct = await connectHttp(`${replica.origin}/mcp`, { token });
      expect(namesIn((await direct.callTool({ name: 'read_graph' })).structuredContent)).toEqual(kept);
    }
  });

  test('serve a legacy SSE client, and its confirmation, through nginx', async () => {
    const { replicas } = await startReplicas();
    const client = createClient(ELICITS);
    client.setRequestHandler('elicitation/create', () => YES);
    await connectHttp(`${await startNginx(replicas.map(({ origin }) => origin))}/sse`, { token, client });
    expect((await client.callTool(ASK)).structuredContent.confirmed).toBe(true);
  });

  test.each([
    ['2025', {}],
    ['2026', MODERN],
  ])('take an answer of %s on the replica that did not ask', async (_year, options) => {
    const [asker, other] = (await startReplicas()).replicas;
    const client = createClient({ ...options, ...ELICITS });
    const answers = [YES, { action: 'decline' }];
    client.setRequestHandler('elicitation/create', () => answers.shift());
    const route = (_url, init) =>
      fetch(`${(/"action":"(accept|decline)"/.test(init.body) ? other : asker).origin}/mcp`, init);
    await connectHttp(`${asker.origin}/mcp`, { token, client, fetch: route });

    expect((await client.callTool(ASK)).structuredContent.confirmed).toBe(true);
    expect((await client.callTool(ASK)).structuredContent).toEqual({
      confirmed: false,
      reason: 'The person declined.',
    });
    await eventually(() => expect(other.log.filter(({ method }) => method === 'POST')).toHaveLength(2));
  });

  test('let an answer serve once, only for the call that asked, and only while its replica lives', async () => {
    const { replicas } = await startReplicas();
    const [asker, other] = await Promise.all(
      replicas.map(({ origin }) =>
        connectHttp(`${origin}/mcp`, { token, client: createClient({ ...MODERN, ...ELICITS }) }),
      ),
    );
    const ask = async () => (await asker.callTool(ASK, { allowInputRequired: true })).requestState;
    const answer = async (client, requestState, call = ASK) =>
      (await client.callTool({ ...call, requestState, inputResponses: { confirmation: YES } })).content[0].text;

    const state = await ask();
    expect(await answer(other, state, { ...ASK, arguments: { action: 'Other', details: 'Other' } })).toContain(
      'conflict',
    );
    expect(await answer(other, state)).toContain('"confirmed":true');
    for (const client of [asker, other]) expect(await answer(client, state)).toContain('conflict');

    const orphan = await ask();
    replicas[0].child.kill('SIGKILL');
    expect(await answer(other, orphan)).toContain('The replica that asked has stopped');
  });
});
