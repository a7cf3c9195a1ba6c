import { expect, test } from 'vitest';
import { connect, connectHttp, createClient, MODERN, serveHttp } from './support/client.ts';
import { bylaw, createProject } from './support/project.ts';

const ELICITS = { capabilities: { elicitation: {} } };
const ASK = {
  name: 'request_action_confirmation',
  arguments: { action: 'Drop the table', details: 'DROP TABLE a', impact: 'critical' },
};
const YES = { action: 'accept', content: { confirm: true } };

const overStdio = (client) => connect(['--root', createProject().root], { client });
const over = (path) => async (client) =>
  connectHttp(`${await serveHttp(['--root', createProject().root])}${path}`, { client });

test.each([
  ['stdio', {}, overStdio],
  ['stdio in the protocol of 2026', MODERN, overStdio],
  ['HTTP', {}, over('/mcp')],
  ['HTTP in the protocol of 2026', MODERN, over('/mcp')],
  ['legacy SSE', {}, over('/sse')],
])('the person is asked over %s, and only their yes confirms', async (_name, options, open) => {
  const client = createClient({ ...options, ...ELICITS });
  const shown = [];
  let answer: object = YES;
  client.setRequestHandler('elicitation/create', ({ params }) => {
    shown.push(params.message);
    return answer;
  });
  await open(client);
  const confirmed = async (call) => (await client.callTool(call)).structuredContent.confirmed;

  expect(await confirmed(ASK)).toBe(true);
  expect(shown).toEqual(['The agent asks: Drop the table\n\nDROP TABLE a\n\nImpact: critical']);
  expect(await confirmed({ name: 'use_tool', arguments: ASK })).toBe(true);
  expect(await confirmed({ name: 'use_write_tool', arguments: ASK })).toBe(true);
  for (answer of [{ action: 'decline' }, { action: 'cancel' }, { action: 'accept', content: { confirm: false } }])
    expect(await confirmed(ASK)).toBe(false);
  expect(shown).toHaveLength(6);
});

test.each([
  [{}, overStdio],
  [MODERN, overStdio],
  [{}, over('/mcp')],
])('a client without elicitation gets a no, and why', async (options, open) => {
  const client = await open(createClient(options));
  expect((await client.callTool(ASK)).structuredContent).toEqual({
    confirmed: false,
    reason: expect.stringContaining('elicitation'),
  });
});

test('an answer serves once, and only for the call that asked', async () => {
  const client = await overStdio(createClient({ ...MODERN, ...ELICITS }));
  const send = (params) => client.callTool(params, { allowInputRequired: true });
  const inputResponses = { confirmation: YES };

  expect((await send({ ...ASK, inputResponses })).structuredContent).toBeUndefined();
  const { requestState } = await send(ASK);
  const other = { ...ASK, arguments: { ...ASK.arguments, details: 'DROP TABLE b' } };
  expect((await send({ ...other, requestState, inputResponses })).isError).toBe(true);
  expect((await send({ ...ASK, requestState, inputResponses })).structuredContent.confirmed).toBe(true);
  expect((await send({ ...ASK, requestState, inputResponses })).isError).toBe(true);
});

test('a client that closes its input leaves no call waiting', () => {
  const input = [
    { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', ...ELICITS } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: ASK },
  ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const { stdout } = bylaw(['serve', '--root', createProject().root], { input: input.join('') });
  expect(JSON.parse(stdout.trim().split('\n').at(-1)).result.structuredContent.confirmed).toBe(false);
});

test('the command line confirms nothing without a terminal', () => {
  const { stdout } = createProject().run(['call', ASK.name, JSON.stringify(ASK.arguments)], { input: 'y\n' });
  expect(JSON.parse(stdout)).toEqual({ confirmed: false, reason: expect.stringContaining('terminal') });
});
