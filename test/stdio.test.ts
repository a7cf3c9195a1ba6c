import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { connect, createClient } from './support/client.ts';
import { bylaw, createProject } from './support/project.ts';

const INITIALIZE =
  '{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2024-11-05", "clientInfo": {"name": "by-hand", "version": "1.0"}}}';
const request = (id, method, params = {}) => JSON.stringify({ jsonrpc: '2.0', id, method, params });

/** Pipes lines into a bare `bylaw`, ends its input at once, and parses every line that it printed. */
function pipe(input, env = {}) {
  const { status, stdout } = createProject({ 'README.md': '# Hello\n' }).run([], { input, env });
  expect(status).toBe(0);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

describe('lines typed by hand', () => {
  test('are all answered, though input ends at once', () => {
    const read = request(3, 'tools/call', { name: 'read_file', arguments: { path: 'README.md' } });
    const review = request(4, 'tools/call', {
      name: 'review_code',
      arguments: { code: 'def f(a=[]):\n    a.append(1)\n' },
    });
    const answers = pipe([INITIALIZE, request(2, 'tools/list'), read, review].join('\n\n'), { LOG_LEVEL: 'DEBUG' });
    const result = (id) => answers.find((answer) => answer.id === id).result;

    expect(result(1)).toMatchObject({
      protocolVersion: '2024-11-05',
      instructions: expect.stringContaining('review_code'),
    });
    expect(result(2).tools.map(({ name }) => name)).toContain('read_file');
    expect(result(3).content).toEqual([{ type: 'text', text: '# Hello\n' }]);
    expect(result(4).structuredContent.violations).toHaveLength(1);
  });

  test('may be a batch, which gets one reply, with the code of its version for a missing resource', () => {
    const missing = request(3, 'resources/read', { uri: 'adr://nothing' });
    const notice = '{"jsonrpc": "2.0", "method": "notifications/initialized"}';
    const lines = [
      INITIALIZE.replace('2024-11-05', '2025-03-26'),
      `[${notice}]`,
      `[${request(2, 'ping')},${missing},7]`,
    ];
    const replies = pipe(lines.join('\n'));
    expect(replies).toHaveLength(2);
    expect(replies.find(Array.isArray)).toMatchObject([
      { id: null, error: { code: -32600 } },
      { id: 2, result: {} },
      { id: 3, error: { code: -32002, data: { uri: 'adr://nothing' } } },
    ]);
  });

  test('may start with a BOM and end in CRLF', () => {
    expect(pipe(`\ufeff${INITIALIZE}\r\n${request(2, 'ping')}\r\n`).filter(({ result }) => result)).toHaveLength(2);
  });

  test.each([
    ['is not JSON', '{"jsonrpc": oops', { id: null, error: { code: -32700 } }],
    ['is not JSON-RPC', '{"id": 7, "hello": true}', { id: 7, error: { code: -32600 } }],
    [
      'is too large',
      request(7, 'ping', { pad: 'x'.repeat(11 << 20) }),
      { id: 7, error: { message: expect.stringContaining('10 MB') } },
    ],
    [
      'is too large, with its id last',
      `{"method":"ping","params":{"id":1,"pad":"${'x'.repeat(11 << 20)}"},"jsonrpc":"2.0","id":7}`,
      { id: 7 },
    ],
    [
      'nests too deeply',
      `{"jsonrpc":"2.0","id":7,"method":"ping","params":{"a":${'['.repeat(5000)}${']'.repeat(5000)}}}`,
      { id: 7, error: { message: expect.stringContaining('100 levels') } },
    ],
  ])('one that %s gets an error, and the server goes on', (_what, line, refusal) => {
    const answers = pipe([INITIALIZE, line, request(2, 'ping')].join('\n'));
    expect(answers.find(({ error }) => error)).toMatchObject(refusal);
    expect(answers.find(({ id }) => id === 2).result).toEqual({});
  });

  test('a cancelled call does not keep the server waiting', () => {
    const review = request(2, 'tools/call', { name: 'review_code', arguments: { code: 'x = 1\n' } });
    const cancel = '{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":2}}';
    expect(pipe([INITIALIZE, review, cancel].join('\n')).map(({ id }) => id)).toEqual([1]);
  });
});

describe('the root', () => {
  test.each([
    ['2025', {}],
    ['2026', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
  ])("is the client's, percent-decoded, in the protocol of %s", async (_era, options) => {
    const outer = createProject({ 'my project é/note.txt': 'inner', 'note.txt': 'outer' });
    const client = createClient({ capabilities: { roots: {} }, ...options });
    client.setRequestHandler('roots/list', () => ({
      roots: [{ uri: pathToFileURL(outer.path('my project é')).href }],
    }));
    await connect([], { cwd: outer.root, client });
    const result = await client.callTool({ name: 'read_file', arguments: { path: 'note.txt' } });
    expect(result.structuredContent.content).toBe('inner');
  });

  test('is PROJECT_PATH rather than the launch folder', async () => {
    const [named, launch] = [createProject({ 'note.txt': 'named' }), createProject({ 'note.txt': 'launch' })];
    const client = await connect([], { cwd: launch.root, env: { PROJECT_PATH: named.root } });
    expect(
      (await client.callTool({ name: 'read_file', arguments: { path: 'note.txt' } })).structuredContent.content,
    ).toBe('named');
  });

  test('is the top of the git repository', () => {
    const project = createProject({ 'note.txt': 'top' });
    project.commit();
    mkdirSync(project.path('src'));
    expect(
      JSON.parse(bylaw(['call', 'read_file', '{"path":"note.txt"}'], { cwd: project.path('src') }).stdout).content,
    ).toBe('top');
  });

  test('is never the home folder, though the guide and review_code still work there', async () => {
    const home = createProject({ 'note.txt': 'private' });
    const client = await connect([], { cwd: home.root, env: { HOME: home.root, USERPROFILE: home.root } });
    const refused = await client.callTool({ name: 'read_file', arguments: { path: 'note.txt' } });
    expect(refused).toMatchObject({ isError: true, content: [{ text: expect.stringContaining('--root') }] });
    expect((await client.callTool({ name: 'list_categories' })).structuredContent.categories.length).toBeGreaterThan(3);
    expect(
      (await client.callTool({ name: 'review_code', arguments: { code: 'x = 1' } })).structuredContent.overall_score,
    ).toBe(100);
  });

  test('that does not exist stops the server with the cause', () => {
    expect(bylaw(['serve', '--root', 'nowhere'])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('--root'),
    });
  });
});

describe('listings', () => {
  const listed = async (...args) =>
    (await (await connect(['--root', createProject().root, ...args])).listTools()).tools.map(({ name }) => name);

  test('follow --toolsets', async () => {
    const names = await listed('--toolsets', 'workbench');
    expect(names).toEqual(expect.arrayContaining(['list_directory', 'find_tools']));
    expect(names).not.toContain('review_code');
  });

  test('lose the tools that write under --read-only', async () => {
    const names = await listed('--toolsets', 'all', '--read-only');
    expect(names).toContain('read_file');
    expect(names.filter((name) => ['write_file', 'use_write_tool', 'apply_fixes'].includes(name))).toEqual([]);
  });

  test('refuse a mistyped toolset', () => {
    expect(createProject().run(['serve', '--toolsets', 'workbnch'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"workbench"'),
    });
  });
});

test('a long review reports progress, can be cancelled, and leaves the server working', async () => {
  const body = 'def f(a):\n    return a + 1\n'.repeat(300);
  const project = createProject(Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`m${index}.py`, body])));
  const client = await connect(['--root', project.root]);
  const stop = new AbortController();
  const seen = [];
  const onprogress = (progress) => {
    seen.push(progress);
    stop.abort();
  };

  await expect(client.callTool({ name: 'review_project' }, { signal: stop.signal, onprogress })).rejects.toThrow();
  expect(seen[0].progress).toBeLessThan(seen[0].total);
  expect(
    (await client.callTool({ name: 'review_code', arguments: { code: 'x = 1' } })).structuredContent.overall_score,
  ).toBe(100);
});
