import { describe, expect, test, vi } from 'vitest';
import { connectHttp, createClient, MODERN, startHttp } from './support/client.ts';
import { entity, MEMORY } from './support/memory.ts';
import { createProject } from './support/project.ts';
import { freePort } from './support/servers.ts';

const TOKENS = { BYLAW_TOKEN: 'token-of-writers\n', BYLAW_READ_TOKEN: 'token-of-readers' };
const [WRITER, READER] = Object.values(TOKENS).map((token) => token.trim());
const CREATE = { name: 'create_entities', arguments: { entities: [entity('private-matter')] } };
const ASK = { name: 'request_action_confirmation', arguments: { action: 'Wait', details: 'Wait' } };
const CONNECTIONS = [
  ['Streamable HTTP', '/mcp', {}],
  ['the protocol of 2026', '/mcp', MODERN],
  ['legacy SSE', '/sse', {}],
];

const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });
const ping = (origin, path = '/mcp', headers = {}) =>
  fetch(`${origin}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: '{"jsonrpc":"2.0","id":7,"method":"ping"}',
  });

/** Enough code that a review of it takes a while. */
const largeProject = () =>
  createProject(
    Object.fromEntries(
      Array.from({ length: 600 }, (_, n) => [`m${n}.py`, `def f${n}(a: int) -> int:\n    return a\n\n\n`.repeat(60)]),
    ),
  );

/** Starts a review, and resolves once it is under way. */
const startReview = (client) =>
  new Promise((resolve) => {
    const review = client.callTool({ name: 'review_project' }, { onprogress: () => resolve({ review }) });
  });

describe('tokens', () => {
  test('are asked for on every route', async () => {
    const { origin } = await startHttp(['--root', createProject().root], TOKENS);
    for (const path of ['/mcp', '/sse', '/messages/', '/health', '/other']) {
      expect((await fetch(`${origin}${path}`)).status).toBe(401);
      expect((await ping(origin, path, { authorization: 'Bearer token-of' })).status).toBe(401);
    }
    const health = await fetch(`${origin}/health`, { headers: { authorization: `Bearer ${READER}` } });
    expect(await health.json()).toMatchObject({ status: 'ok' });
  });

  test.each(CONNECTIONS)('the second one only reads, over %s', async (_name, path, options) => {
    const project = createProject();
    const { origin } = await startHttp(['--root', project.root, '--allow-exec'], TOKENS);
    const open = (token) => connectHttp(`${origin}${path}`, { token, client: createClient(options) });
    const [reader, writer] = [await open(READER), await open(WRITER)];
    const listed = async (client) => (await client.listTools()).tools.map(({ name }) => name);

    expect(await listed(reader)).not.toContain(CREATE.name);
    const run = { name: 'run_executable', arguments: { path: 'a' } };
    for (const call of [CREATE, run, { name: 'use_write_tool', arguments: CREATE }])
      expect((await reader.callTool(call)).content[0].text).toContain('this token only reads');
    await reader.callTool({ name: 'ask_bob', arguments: { code: 'x = 1\n' } });
    expect(project.workspace.stat(MEMORY)).toBeUndefined();

    expect(await listed(writer)).toContain(CREATE.name);
    await writer.callTool(CREATE);
    expect((await reader.callTool({ name: 'read_graph' })).structuredContent.total).toBe(1);
  });

  test("a reader cannot post to a writer's SSE session", async () => {
    const { origin } = await startHttp(['--root', createProject().root], TOKENS);
    const bearer = (token) => ({ authorization: `Bearer ${token}` });
    const stream = (await fetch(`${origin}/sse`, { headers: bearer(WRITER) })).body.getReader();
    const [path] = /\/messages\S+/.exec(Buffer.from((await stream.read()).value).toString());
    expect((await ping(origin, path, bearer(READER))).status).toBe(404);
    expect((await ping(origin, path, bearer(WRITER))).status).toBe(202);
    await stream.cancel();
  });
});

test('each request is one line of JSON in the log, without its arguments or token', async () => {
  const { origin, log } = await startHttp(['--root', createProject().root], TOKENS);
  await (await connectHttp(`${origin}/mcp`, { token: WRITER })).callTool(CREATE);
  await ping(origin, '/mcp', { 'x-request-id': 'from-proxy' });
  await eventually(() =>
    expect(log).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ level: 'info', status: 200, access: 'full', rpc: 'tools/call', tool: CREATE.name }),
        expect.objectContaining({ requestId: 'from-proxy', status: 401, durationMs: expect.any(Number) }),
      ]),
    ),
  );
  expect(log.filter(({ time }) => !Date.parse(time))).toEqual([]);
  expect(JSON.stringify(log)).not.toMatch(/token-of|private-matter/);
});

test('a client that sets a log level gets the warnings of its calls', async () => {
  const client = await connectHttp(`${(await startHttp(['--root', createProject().root])).origin}/mcp`);
  const heard = [];
  client.setNotificationHandler('notifications/message', ({ params }) => void heard.push(params));
  await client.callTool(CREATE);
  for (const level of [undefined, 'info', 'error']) {
    if (level) await client.setLoggingLevel(level);
    await client.callTool(CREATE);
  }
  expect(heard).toMatchObject([{ level: 'warning', data: expect.stringContaining('add_observations') }]);
});

test('health fails with the database', async () => {
  const env = { BYLAW_DATABASE_URL: `postgresql://127.0.0.1:${await freePort()}/none` };
  const response = await fetch(`${(await startHttp(['--root', createProject().root], env)).origin}/health`);
  expect([response.status, (await response.json()).reason]).toEqual([503, expect.stringContaining('database')]);
});

describe('limits', () => {
  test.each(['/mcp', '/sse'])('a full server gives 429, yet takes answers and cancellations, at %s', async (path) => {
    const { origin } = await startHttp(['--root', createProject().root], { BYLAW_MAX_REQUESTS: '1' });
    const client = createClient({ capabilities: { elicitation: {} } });
    const questions = [];
    client.setRequestHandler('elicitation/create', () => new Promise((answer) => questions.push(answer)));
    await connectHttp(`${origin}${path}`, { client });
    const isFree = () => eventually(async () => expect((await ping(origin)).status).toBe(200));

    const answered = client.callTool(ASK);
    await eventually(() => expect(questions).toHaveLength(1));
    const refusal = await ping(origin);
    expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([429, '1']);
    expect(await refusal.json()).toMatchObject({ id: 7, error: { message: expect.stringContaining('MAX_REQUESTS') } });
    expect((await fetch(`${origin}/health`)).status).toBe(200);
    questions[0]({ action: 'accept', content: { confirm: true } });
    expect((await answered).structuredContent.confirmed).toBe(true);
    await isFree();

    const cancel = new AbortController();
    client.callTool(ASK, { signal: cancel.signal }).catch(() => {});
    await eventually(() => expect(questions).toHaveLength(2));
    cancel.abort();
    await isFree();
  });

  test('streams have a limit of their own', async () => {
    const { origin } = await startHttp(['--root', createProject().root], { BYLAW_MAX_STREAMS: '1' });
    const first = await fetch(`${origin}/sse`);
    expect([first.status, (await fetch(`${origin}/sse`)).status, (await ping(origin)).status]).toEqual([200, 429, 200]);
    await first.body.cancel();
  });
});

test.each(CONNECTIONS)(
  'a review over %s blocks no other call, and a stop lets it finish',
  async (_name, path, options) => {
    const { origin, child, ended, log } = await startHttp(['--root', largeProject().root]);
    const client = await connectHttp(`${origin}${path}`, { client: createClient(options) });
    const { review } = await startReview(client);
    const first = await Promise.race([review.then(() => 'review'), client.callTool(CREATE).then(() => 'other')]);
    child.kill('SIGTERM');

    expect(first).toBe('other');
    expect((await review).structuredContent.files).toBe(600);
    expect(await ended).toEqual([0, null]);
    expect(log.filter(({ message }) => message.startsWith('stop'))).toMatchObject([
      { unanswered: 1 },
      { unanswered: 0 },
    ]);
  },
);

test('a stop does not wait for ever', async () => {
  const { origin, child, ended, log } = await startHttp(['--root', createProject().root], { BYLAW_MAX_STOP_MS: '100' });
  const client = createClient({ capabilities: { elicitation: {} } });
  client.setRequestHandler('elicitation/create', () => new Promise(() => child.kill('SIGTERM')));
  (await connectHttp(`${origin}/mcp`, { client })).callTool(ASK).catch(() => {});
  expect(await ended).toEqual([0, null]);
  expect(log).toContainEqual(expect.objectContaining({ message: 'stopped', level: 'warning', unanswered: 1 }));
});

test('a client of 2025 hears of a change that another makes', async () => {
  const { origin } = await startHttp(['--root', createProject().root]);
  const [listener, bystander] = [await connectHttp(`${origin}/mcp`), await connectHttp(`${origin}/mcp`)];
  const heard = [];
  for (const client of [listener, bystander])
    client.setNotificationHandler('notifications/resources/updated', ({ params }) => void heard.push(params.uri));
  await listener.subscribeResource({ uri: 'adr://memory/2999-01-01' });
  await bystander.callTool(CREATE);
  await eventually(() => expect(heard).toEqual(['adr://memory/2999-01-01']));
});
