import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { connect, connectHttp, createClient, MODERN, serveHttp } from './support/client.ts';
import { createProject } from './support/project.ts';

const TOPIC = 'bestpractices://general/mutable_default_arguments';

const overHttp = async (path, args, options) =>
  connectHttp(`${await serveHttp(args)}${path}`, { client: createClient(options) });

test.each([
  ['stdio', (args) => connect(args)],
  ['stdio in the protocol of 2026', (args) => connect(args, { client: createClient(MODERN) })],
  ['Streamable HTTP', (args) => overHttp('/mcp', args)],
  ['Streamable HTTP in the protocol of 2026', (args) => overHttp('/mcp', args, MODERN)],
  ['legacy SSE', (args) => overHttp('/sse', args)],
])('the official client uses tools, resources and prompts over %s', async (_name, open) => {
  const client = await open(['--root', createProject().root]);

  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('review_code');
  const review = await client.callTool({ name: 'review_code', arguments: { code: 'def f(a=[]):\n    a.append(1)\n' } });
  expect(review.structuredContent.violations).toMatchObject([{ line: 1, practice: TOPIC }]);
  expect(JSON.parse(review.content[0].text)).toEqual(review.structuredContent);

  const failure = await client.callTool({ name: 'review_code', arguments: { code: ' ' } });
  expect(failure.isError).toBe(true);
  expect(failure.structuredContent).toBeUndefined();
  expect(Object.keys(JSON.parse(failure.content[0].text).error)).toEqual(['type', 'message', 'suggestions', 'details']);

  expect((await client.listResources()).resources.map(({ uri }) => uri)).toContain(TOPIC);
  expect((await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate)).toContain(
    'bestpractices://{category}/{topic}',
  );
  expect((await client.readResource({ uri: TOPIC })).contents[0].text).toContain('```python');
  await expect(client.readResource({ uri: `${TOPIC}z` })).rejects.toThrow(`Suggestions: ${TOPIC}`);

  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toContain('show_examples');
  const prompt = await client.getPrompt({
    name: 'review_python_code',
    arguments: { code: 'def f(a=[]):\n    a.append(1)\n' },
  });
  expect(prompt.messages[0].content.text).toContain('- Line 1, important');

  const { completion } = await client.complete({
    ref: { type: 'ref/resource', uri: 'bestpractices://{category}/{topic}' },
    argument: { name: 'topic', value: 'mutable_def' },
    context: { arguments: { category: 'general' } },
  });
  expect(completion.values).toContain('mutable_default_arguments');
});

describe('HTTP', () => {
  const PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
  const send = (url, headers = {}, body = PING) =>
    new Promise((resolve, reject) => {
      const all = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers };
      request(url, { method: 'POST', headers: all }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(body);
    });

  test('binds to loopback, and turns away other hosts, other origins and bad bodies', async () => {
    const origin = await serveHttp(['--root', createProject().root]);
    const url = `${origin}/mcp`;
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await send(url, { host: 'rebound.example' })).toBe(403);
    expect(await send(url, { origin: 'https://page.example' })).toBe(403);
    expect(await send(`${origin}/messages/`, { origin: 'https://page.example' })).toBe(403);
    expect(await send(`${origin}/messages/?sessionId=none`)).toBe(404);
    expect(await send(url, {}, '{oops')).toBe(400);
    expect(await send(url, {}, ' '.repeat(11 << 20))).toBe(413);
    expect(await send(url, { origin }, `\ufeff${PING}`)).toBe(200);

    const missing = '{"jsonrpc":"2.0","id":2,"method":"resources/read","params":{"uri":"adr://nothing"}}';
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const batch = await (await fetch(url, { method: 'POST', headers, body: `[${PING},${missing}]` })).text();
    expect(batch).toMatch(/"result":\{\}.*"code":-32002/s);
  });

  test('asks for BYLAW_TOKEN when it is set', async () => {
    const url = `${await serveHttp(['--root', createProject().root], { BYLAW_TOKEN: 'open sesame' })}/mcp`;
    expect(await send(url)).toBe(401);
    expect(await send(url, { authorization: 'Bearer open' })).toBe(401);
    expect(await send(url, { authorization: 'Bearer open sesame' })).toBe(200);
  });

  test('says so when the port is taken', async () => {
    const project = createProject();
    const { port } = new URL(await serveHttp(['--root', project.root]));
    expect(project.run(['serve', '--http', port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('in use'),
    });
  });
});
