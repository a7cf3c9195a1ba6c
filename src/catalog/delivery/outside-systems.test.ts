import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { createProject } from '../../../test/support/project.ts';

const online = (files = {}) => createProject(files, { allowNetwork: true, allowExec: true });

afterEach(() => vi.unstubAllEnvs());

/** A local server that gives one answer, and remembers the URLs that it was asked for. */
async function answering(status, body) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(new URL(request.url, 'http://localhost'));
    response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return { asked, host: `127.0.0.1:${server.address().port}` };
}

describe('llm_web_search', () => {
  const results = [
    { url: 'https://a.example', title: 'Pooling in MySQL', content: 'Sizes.', engines: ['one'], score: 3 },
    { url: 'https://b.example', title: 'Pooling', content: 'With SQLAlchemy and FastAPI.', engines: ['one'], score: 2 },
    { url: 'https://c.example', title: 'Pooling in Express', engines: ['one'], score: 1 },
  ];

  test("ranks SearXNG's results by the project's own stack", async () => {
    const { asked, host } = await answering(200, { query: 'x', results, unresponsive_engines: [['two', 'timeout']] });
    vi.stubEnv('BYLAW_SEARCH_URL', `http://${host}/searx/`);
    const search = (files) => online(files).call('llm_web_search', { query: 'pool &format=html #', maxResults: 2 });

    expect(await search({ 'requirements.txt': 'fastapi\nsqlalchemy\n' })).toMatchObject({
      results: [{ url: 'https://b.example', stack: ['SQLAlchemy', 'FastAPI'] }, { url: 'https://a.example' }],
      found: 3,
      warnings: [expect.stringContaining('timeout')],
    });
    expect((await search({ 'package.json': '{"dependencies": {"express": "5"}}' })).results[0].url).toBe(
      'https://c.example',
    );
    expect([asked[0].pathname, Object.fromEntries(asked[0].searchParams)]).toEqual([
      '/searx/search',
      { q: 'pool &format=html #', format: 'json' },
    ]);
  });

  test('leaves out the snippets on request', async () => {
    vi.stubEnv('BYLAW_SEARCH_URL', `http://${(await answering(200, { results })).host}`);
    const search = async (args) =>
      (await online().call('llm_web_search', { query: 'pool', ...args })).results[0].snippet;
    expect([await search({}), await search({ includeContent: false })]).toEqual(['Sizes.', undefined]);
  });

  test('sends no secret', async () => {
    const { asked, host } = await answering(200, { results: [] });
    vi.stubEnv('BYLAW_SEARCH_URL', `http://${host}`);
    const password = ['k8Vq', '2mZx', '7RtB'].join('');
    await online().call('llm_web_search', { query: `cannot reach postgres://app:${password}@db.internal/shop` });
    expect(asked[0].search).not.toContain(password);
  });

  test.each([
    [403, '', 'refused to answer in JSON'],
    [302, '', 'status 302'],
    [200, '<html>', "SearXNG's JSON"],
  ])('explains a %i with %j', async (status, body, cause) => {
    vi.stubEnv('BYLAW_SEARCH_URL', `http://${(await answering(status, body)).host}`);
    expect((await online().fail('llm_web_search', { query: 'x' })).message).toContain(cause);
  });
});

test.each([
  ['llm_web_search', { query: 'x' }, 'BYLAW_SEARCH_URL'],
  ['llm_database_management', { database: 'postgresql', action: 'health' }, 'BYLAW_POSTGRESQL_URL'],
  [
    'llm_database_management',
    { database: 'mariadb', action: 'execute', parameters: { query: 'x' } },
    'BYLAW_MYSQL_URL',
  ],
])('%s says what to set, and needs --allow-network', async (tool, args, variable) => {
  expect((await online().fail(tool, args)).suggestions[0]).toContain(`Set ${variable} to`);
  expect((await createProject().fail(tool, args)).message).toContain('--allow-network');
});

test('a missing cloud CLI is named', async () => {
  vi.stubEnv('PATH', createProject().root);
  expect((await online().fail('llm_cloud_management', { provider: 'gcp', action: 'projects list' })).message).toBe(
    'gcloud is not installed.',
  );
});

test.each([
  ['postgresql', 'BYLAW_POSTGRESQL_URL'],
  ['mysql', 'BYLAW_MYSQL_URL'],
  ['redis', 'BYLAW_REDIS_URL'],
  ['mongodb', 'BYLAW_MONGODB_URL'],
])('the bundled %s driver reports a server that is not one, without the password', async (database, variable) => {
  const server = createServer()
    .on('connection', (socket) => socket.destroy())
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const client = await connect(['--root', createProject().root, '--allow-network'], {
    env: {
      [variable]: `${database}://app:opensesame@127.0.0.1:${server.address().port}/0`,
      BYLAW_MAX_PROCESS_MS: '1500',
    },
  });
  const { text } = (
    await client.callTool({ name: 'llm_database_management', arguments: { database, action: 'health' } })
  ).content[0];
  expect(text).toMatch(/Could not connect|over the limit/);
  expect(text).not.toContain('opensesame');
});
