import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { CART, httpReply, serveModel, setVariables } from '../../../test/support/model.ts';
import { createProject } from '../../../test/support/project.ts';
import { callTool } from '../pipeline/call-tool.ts';

const GOOD = { review: 'The tax is hidden.', suggestions: [], rating: 3 };
const project = createProject({}, { readOnly: true });
const ask = (code = CART) => project.call('ask_martin', { code });
const useOpenAi = (origin) =>
  setVariables({ BYLAW_MODEL: 'big', OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: 'own-key' });

describe('the question', () => {
  test("holds the facts and the team's decisions in force, and no secret", async () => {
    const record = (title, status) => `# ${title}\n\n## Status\n\n${status}\n\n## Decision\n\nWe will do so.\n`;
    const team = createProject({
      'docs/adr/0001-cents.md': record('Keep money in cents', 'Accepted'),
      'docs/adr/0002-floats.md': record('Keep money in floats', 'Rejected'),
    });
    const token = ['ghp', 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6'].join('_');
    const { chats } = await serveModel([GOOD]);
    await team.call('ask_expert', {
      expert: 'martin',
      code: `${CART}const token = "${token}";`,
      description: `Uses ${token}`,
    });
    const [{ messages, ...settings }] = chats;
    expect(settings).toMatchObject({
      truncate: false,
      options: { num_ctx: 4096 },
      format: { required: ['review', 'suggestions', 'rating'] },
    });
    expect(messages[1].content).toMatch(/money in cents.*Line 12: `checkout` depends on.*\n15\| const token/s);
    expect(JSON.stringify(messages) + team.read('.bylaw/memory.jsonl')).not.toMatch(new RegExp(`${token}|floats`));
  });

  test("leaves out what the team's own secret patterns match", async () => {
    const team = createProject({ '.bylaw/secrets.yaml': 'patterns: [{name: staff-id, pattern: EMP-\\d+}]\n' });
    const { chats } = await serveModel([GOOD]);
    await team.call('ask_martin', { code: `${CART}const owner = "EMP-1234";` });
    expect(chats[0].messages[1].content).toContain('const owner = "[REDACTED]"');
  });

  const LONG = Array.from(
    { length: 120 },
    (_, n) => `def step_${n}(order):\n    check(order)\n    return order.part_${n}\n`,
  ).join('\n');

  test('long code goes in parts, each line once and each function whole, with progress', async () => {
    const { chats } = await serveModel([GOOD], { contextLength: 4096 });
    const progress = [];
    await callTool('ask_martin', { code: LONG }, { ...project.request, progress: (done) => progress.push(done) });
    const parts = chats.map(({ messages }) =>
      [...messages[1].content.matchAll(/^\d+\| (.*)/gm)].map(([, line]) => line),
    );
    expect(parts.length).toBeGreaterThan(1);
    expect(parts.flat()).toEqual(LONG.split('\n').filter(Boolean));
    expect(parts.filter(([first]) => !first.startsWith('def '))).toEqual([]);
    expect(progress.at(-1)).toBe(parts.length);
  });

  test('a failure midway keeps what was read, and says how far that was', async () => {
    await serveModel([GOOD, httpReply(400, { error: 'out of memory' })], { contextLength: 4096 });
    expect(await ask(LONG)).toMatchObject({
      source: 'model',
      rating: 5,
      notice: expect.stringMatching(/only as far as line \d+.*out of memory/),
    });
  });

  test('a line too long for the model is never sent cut', async () => {
    const { chats } = await serveModel([GOOD]);
    expect((await ask(`text = "${'word '.repeat(9000)}"`)).notice).toContain('does not fit the context');
    expect(chats).toEqual([]);
  });

  test('a server that cut it without a word is found out by its count of tokens', async () => {
    const reply = { choices: [{ message: { content: JSON.stringify(GOOD) } }], usage: { prompt_tokens: 1024 } };
    useOpenAi((await serveModel([httpReply(200, reply)])).origin);
    expect(await ask(LONG)).toMatchObject({ source: 'static', notice: expect.stringContaining('BYLAW_MODEL_CONTEXT') });
  });

  test('goes to the best local model that is pulled', async () => {
    const models = [{ name: 'qwen3-coder:big', remote_host: 'elsewhere' }, { name: 'other:1b' }, { name: 'gemma3:4b' }];
    await serveModel([GOOD], { models });
    expect((await ask()).model).toBe('gemma3:4b');
  });

  test('sends its key to Ollama, and asks for nothing that would load a running model anew', async () => {
    const { chats } = await serveModel([GOOD], { running: [{ name: 'tiny:latest', context_length: 32_768 }] });
    setVariables({ OLLAMA_API_KEY: 'own-key' });
    await ask();
    expect(chats[0]).toMatchObject({ authorization: 'Bearer own-key', options: { num_ctx: 32_768 } });
    expect(chats[0]).not.toHaveProperty('shift');
  });

  test('keeps to max_completion_tokens once a model has asked for it', async () => {
    const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    const { origin, chats } = await serveModel([httpReply(400, { error: { message } }), GOOD]);
    useOpenAi(origin);
    await ask();
    await ask();
    const limits = chats.map((chat) => Object.keys(chat).filter((key) => key.startsWith('max_')));
    expect(limits).toEqual([['max_tokens'], ['max_completion_tokens'], ['max_completion_tokens']]);
  });

  test('goes to an OpenAI-compatible endpoint, without a setting that it refuses', async () => {
    const { origin, chats } = await serveModel([
      httpReply(400, { error: { message: "Unsupported: 'max_tokens'" } }),
      GOOD,
    ]);
    useOpenAi(origin);
    expect(await ask()).toMatchObject({ source: 'model', model: 'big' });
    expect(chats[1]).toMatchObject({
      path: '/v1/chat/completions',
      authorization: 'Bearer own-key',
      response_format: { type: 'json_schema' },
    });
    expect(chats.map((chat) => 'max_tokens' in chat)).toEqual([true, false]);
  });
});

describe('a failing server', () => {
  test('is asked again after 429 and 503', async () => {
    await serveModel([httpReply(429, ''), httpReply(503, ''), GOOD]);
    expect((await ask()).source).toBe('model');
  });

  test.each([
    [httpReply(500, { error: 'runner crashed' }), 'HTTP 500: runner crashed', 3],
    [httpReply(429, { error: 'quota' }, { 'retry-after': '3600' }), 'HTTP 429: quota', 1],
    [httpReply(404, { error: "model 'tiny:latest' not found" }), 'ollama pull tiny:latest', 1],
    [httpReply(200, '<html>A router</html>'), 'holds no answer', 1],
    [httpReply(307, '', { location: '/elsewhere' }), 'HTTP 307', 1],
    [httpReply(200, 'x'.repeat(2 ** 21)), 'over the limit', 1],
    [(response) => response.destroy(), 'not reachable', 1],
  ])('gives the measured review and the cause: %#', async (reply, cause, attempts) => {
    const { chats } = await serveModel([reply]);
    expect(await ask()).toMatchObject({
      source: 'static',
      notice: expect.stringContaining(cause),
      findings: [{ line: 12 }],
    });
    expect(chats).toHaveLength(attempts);
  });

  test('that repeats the key does not show it', async () => {
    useOpenAi((await serveModel([httpReply(401, { error: { message: 'Bad key own-key' } })])).origin);
    expect((await ask()).notice).toContain('Bad key [key]. Check OPENAI_API_KEY.');
  });

  test('that never answers runs out of time', async () => {
    await serveModel([() => {}]);
    setVariables({ BYLAW_MAX_MODEL_MS: '200' });
    expect(await ask()).toMatchObject({ source: 'static', notice: expect.stringContaining('timed out after 0.2 s') });
  });

  test('is hung up on when the call is cancelled', async () => {
    const controller = new AbortController();
    const hangUps = [];
    await serveModel([
      (response) => {
        hangUps.push(once(response, 'close'));
        controller.abort();
      },
    ]);
    const call = callTool('ask_bob', { code: CART }, { ...project.request, signal: controller.signal });
    await expect(call).rejects.toMatchObject({ type: 'cancelled' });
    expect(await Promise.all(hangUps)).toHaveLength(1);
  });
});

test('a model reviews a language that cannot be measured', async () => {
  await serveModel([GOOD]);
  const result = await project.call('ask_bob', { code: 'fn main() {}', language: 'rust' });
  expect(result).toMatchObject({
    source: 'model',
    rating: 3,
    findings: [],
    notice: expect.stringContaining('not rust'),
  });
});

test('check_ai_execution_status reports what a question found', async () => {
  const status = () => project.call('check_ai_execution_status');
  expect(await status()).toMatchObject({ available: false, problem: expect.stringContaining('not reachable') });
  const { origin } = await serveModel([{ ready: true }, 'Yes!']);
  expect(await status()).toMatchObject({
    available: true,
    endpoint: origin,
    model: 'tiny:latest',
    followsSchema: true,
  });
  expect(await status()).toMatchObject({ available: true, followsSchema: false });
});

test('review_code asks a model only when told to, and keeps its findings out of the score', async () => {
  const { chats } = await serveModel([
    { ...GOOD, suggestions: [{ function: 'addItem', line: 6, advice: 'It accepts null.' }] },
  ]);
  const plain = await project.call('review_code', { code: CART });
  expect(chats).toEqual([]);
  const { modelFindings, model, ...rest } = await project.call('review_code', { code: CART, useModel: true });
  expect(rest).toEqual(plain);
  expect([model, modelFindings]).toMatchObject([
    'tiny:latest',
    [{ source: 'model', line: 6, issue: 'addItem: It accepts null.' }],
  ]);
});
