import { rmSync, statSync, utimesSync } from 'node:fs';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { catalog } from '../src/catalog/index.ts';
import { ResourceWatcher } from '../src/catalog/pipeline/resources/watch.ts';
import { reportError } from '../src/core/errors.ts';
import { connect, createClient, serveHttp } from './support/client.ts';
import { record } from './support/decisions.ts';
import { fullProject } from './support/full-project.ts';
import { createProject } from './support/project.ts';
import { githubToken } from './support/secrets.ts';

const MODERN = { versionNegotiation: { mode: { pin: '2026-07-28' } } };
const RULE = '- id: no-mongo\n  forbid-import: pymongo';
const MONGO = 'docs/adr/0001-use-mongodb.md';
const POSTGRES = 'docs/adr/0002-use-postgresql.md';

const shop = (more = {}) =>
  createProject({
    [MONGO]: record('1. Use MongoDB', { status: 'Superseded by [2](0002-use-postgresql.md)' }),
    [POSTGRES]: record('2. Use PostgreSQL', { decision: 'We use PostgreSQL instead of MongoDB.', rules: RULE }),
    'TODO.md': '- [ ] Move the orders <!-- task-id: orders --> <!-- adr: 2 -->\n',
    'shop/orders.py': 'import pymongo\n\nclient = pymongo.MongoClient()\n',
    'requirements.txt': 'pymongo==4.6\n',
    ...more,
  });

const failure = (project, uri) => project.resource(uri).then(() => expect.unreachable(`${uri} was read`), reportError);

describe('a read', () => {
  test.each([
    ['adr://adr_list', POSTGRES, 'Use PostgreSQL', 'Use CockroachD', 'CockroachD'],
    ['adr://todo_list', 'TODO.md', 'Move the', 'Drop the', 'Drop the orders'],
    ['adr://findings', 'shop/orders.py', 'client =', 'handle =', 'handle ='],
    ['adr://rule_catalog', POSTGRES, 'pymongo', 'mongita', 'mongita'],
  ])('of %s shows an edit that keeps the size and the time', async (uri, path, from, to, shown) => {
    const project = shop();
    const before = await project.json(uri);
    const { atime, mtime } = statSync(project.path(path));
    project.write({ [path]: project.read(path).replace(from, to) });
    utimesSync(project.path(path), atime, mtime);
    const after = await project.json(uri);
    expect(JSON.stringify(after)).toContain(shown);
    expect(after._meta.etag).not.toBe(before._meta.etag);
    expect(after._meta.lastModified > before._meta.lastModified).toBe(true);
  });

  test('shows a file that came or went', async () => {
    const project = shop();
    expect((await project.json('adr://adr_list')).total).toBe(2);
    project.write({ 'docs/adr/0003-use-redis.md': record('3. Use Redis') });
    expect((await project.json('adr://adr_list')).total).toBe(3);
    rmSync(project.path('shop/orders.py'));
    expect((await project.json('adr://validation_results')).violations).toEqual([]);
  });

  test('shows a change to an ignored file that the answer rests on', async () => {
    const project = shop({
      '.gitignore': '*.local.json\nsite/\n.bylaw/\n',
      'tsconfig.json': '{"extends": "./paths.local.json"}',
      'paths.local.json': '{}',
      'core/a.ts': "export * from '@web/b';\n",
      'web/b.ts': 'export const b = 1;\n',
      'docs/adr/0003-layers.md': record('3. Layers', {
        decision: 'See [the site](../../site/index.md).',
        rules: '- id: layers\n  layers: [web, core]',
      }),
    });
    const answer = async () => JSON.stringify(await project.json('adr://validation_results'));
    expect(await answer()).toContain('site/index.md');
    project.write({ 'site/index.md': '# Site\n' });
    expect(await answer()).not.toMatch(/site\/index.md|core\/a.ts/);
    project.write({ 'paths.local.json': '{"compilerOptions": {"paths": {"@web/*": ["./web/*"]}}}' });
    expect(await answer()).toContain('core/a.ts');
    project.write({ '.bylaw/config.yaml': 'exclude: shop/**\n' });
    expect(await answer()).not.toContain('shop/orders.py');
  });

  test('of every resource has the same tag after a restart', async () => {
    const project = shop();
    project.commit();
    const cached = catalog.resources.filter(({ uri, sources }) => sources && !uri.includes('{'));
    const tags = async () => {
      const client = await connect(['--root', project.root]);
      const found = {};
      for (const { uri } of cached) found[uri] = (await client.readResource({ uri }))._meta.etag;
      return found;
    };
    const first = await tags();
    expect(new Set(Object.values(first)).size).toBe(cached.length);
    expect(await tags()).toEqual(first);
    expect(project.git('status', '--porcelain')).toBe('');
  });

  test('is answered with notModified when its condition says so', async () => {
    const project = shop();
    const { etag, lastModified, links } = (await project.json('adr://adr/2'))._meta;
    expect(links.self).toBe('adr://adr/2');
    const conditions = [`ifNoneMatch=${etag}`, `ifNoneMatch="${etag}"`, `ifModifiedSince=${lastModified}`];
    for (const condition of conditions)
      expect(await project.json(`adr://adr/2?${condition}`)).toMatchObject({ notModified: true, _meta: { etag } });
    project.write({ [POSTGRES]: `${project.read(POSTGRES)}\nMore.\n` });
    for (const condition of conditions)
      expect((await project.json(`adr://adr/2?${condition}`)).content).toContain('More.');
  });

  test('is counted, under one URI for each item, and comes from the cache until its own files change', async () => {
    const project = shop();
    for (const uri of ['adr://adr/2', 'adr://adr/ADR-0002', 'adr://adr_list', 'adr://adr_list'])
      await project.json(uri);
    project.write({ 'shop/orders.py': 'x = 1\n' });
    await project.json('adr://adr_list?limit=1');
    expect(await project.json('adr://cache_status')).toMatchObject({ hits: 2, misses: 3, hitRate: 0.4 });
    expect((await project.json('adr://usage')).resources.slice(0, 2)).toMatchObject([
      { uri: 'adr://adr_list', reads: 3 },
      { uri: 'adr://adr/0002-use-postgresql', reads: 2 },
    ]);
  });

  test.each([
    ['adr://adr/99', 'not_found', 'adr://adr/000'],
    ['adr://adr_lists', 'not_found', 'adr://adr_list'],
    ['adr://deployment/prodution', 'not_found', 'adr://deployment/production'],
    ['adr_list', 'invalid_argument', 'is not a URI'],
    ['adr://adr/%E0%A4%A', 'invalid_argument', '%25'],
    ['adr://research/../../secrets', 'invalid_argument', '..'],
    ['adr://adr/%2e%2e%2fREADME', 'invalid_argument', '..'],
    ['adr://adr_list?status=accepted', 'invalid_argument', '?filter=status:accepted'],
    ['adr://adr_list?limit=0', 'invalid_argument', 'positive'],
    ['adr://adr_list?ifModifiedSince=never', 'invalid_argument', 'no date'],
  ])('of %s fails clearly', async (uri, type, words) => {
    const error = await failure(shop(), uri);
    expect(error.type).toBe(type);
    expect([error.message, ...error.suggestions].join(' ')).toContain(words);
  });

  test.each([
    ['adr://adr/1', 'bylaw adr new'],
    ['adr://rule/layers', 'generate_rules'],
    ['adr://todo/ship', 'manage_todos'],
    ['adr://research/queues', 'create_research_template'],
    ['adr://technology/python', 'adr://analysis_report'],
  ])('of %s in an empty project says where to start, and offers nothing unrelated', async (uri, words) => {
    const { suggestions } = await failure(createProject({}), uri);
    expect(suggestions).toEqual([expect.stringContaining(words)]);
  });

  test('names a file once where its name is the evidence', async () => {
    const { entities } = await createProject({ 'app.py': 'x = 1\n' }).json('adr://architectural_knowledge_graph');
    expect(entities).toMatchObject([{ name: 'Python', observations: ['app.py'] }]);
  });
});

describe('a list', () => {
  test.each([
    ['status:accepted', [2]],
    ['status:accepted,superseded', [1, 2]],
    ['title:"use mongodb"', [1]],
    ['status:sup* use', [1]],
    ['no-mongo', [2]],
    ['kafka', []],
  ])('is narrowed by %s', async (filter, numbers) => {
    const { adrs, total } = await shop().json(`adr://adr_list?filter=${encodeURIComponent(filter)}`);
    expect([adrs.map(({ number }) => number), total]).toEqual([numbers, numbers.length]);
  });

  test('that is too long comes in pages that hold every item and relation once', async () => {
    const numbers = Array.from({ length: 150 }, (_, index) => index + 1);
    const rules = (number) => `- id: rule-${number}\n  forbid-import: lib${number}`;
    const project = createProject(
      Object.fromEntries(numbers.map((n) => [`docs/adr/${n}-choice.md`, record(`${n}. Choice`, { rules: rules(n) })])),
    );
    const pages = [await project.json('adr://architectural_knowledge_graph')];
    while (pages.at(-1).nextCursor)
      pages.push(await project.json(`adr://architectural_knowledge_graph?cursor=${pages.at(-1).nextCursor}`));
    expect(pages.length).toBeGreaterThan(2);
    expect(new Set(pages.flatMap(({ entities }) => entities.map(({ id }) => id))).size).toBe(300);
    expect(pages.flatMap(({ relations }) => relations)).toHaveLength(150);
  });
});

test("a decision's relations are its records, rules and tasks, and each can be read", async () => {
  const project = shop();
  const { related } = await project.json('adr://adr/2/related');
  expect(related).toMatchObject([
    { uri: 'adr://adr/0001-use-mongodb', name: 'Use MongoDB' },
    { uri: 'adr://rule/no-mongo' },
    { uri: 'adr://todo/orders' },
  ]);
  for (const { uri } of related)
    expect((await project.json(uri))._meta.links.related).toContain('adr://adr/0002-use-postgresql');
});

describe('the content', () => {
  test.each([
    ['adr://adr_texts', 'adrs', { id: '0002-use-httpx', content: expect.stringContaining('## Decision') }],
    ['adr://rule_violations', 'violations', { rule: 'layers', file: 'shop/domain/pricing.py', baselined: false }],
    ['bestpractices://topics?filter=category:team', 'topics', { id: 'team/money', title: 'Money is an integer' }],
  ])('of %s is that of the project', async (uri, list, item) => {
    expect((await fullProject().json(uri))[list]).toContainEqual(expect.objectContaining(item));
  });

  test('of the rules and the graph is that of the project', async () => {
    const project = shop({ '.bylaw/rules/style.yaml': '- id: no-print\n  forbid-text: print\n- id: broken\n' });
    const { rules, problems } = await project.json('adr://rule_catalog');
    expect(rules).toMatchObject([
      { id: 'no-mongo', kind: 'forbid-import', state: 'binding', adr: { id: '0002-use-postgresql' } },
      { id: 'no-print', file: '.bylaw/rules/style.yaml' },
    ]);
    expect(problems).toMatchObject([{ file: '.bylaw/rules/style.yaml', line: 3 }]);
    expect((await project.json('adr://rule_sets')).ruleSets).toMatchObject([
      { name: 'Use PostgreSQL', rules: [{ id: 'no-mongo' }], problems: [] },
      { name: 'style', rules: [{ id: 'no-print' }], problems: [{ line: 3 }] },
    ]);
    const { _meta, total: _total, ...validation } = await project.json('adr://validation_results');
    expect(validation).toEqual(await project.call('validate_all_adrs'));
    expect(validation.violations).toMatchObject([{ rule: 'no-mongo', file: 'shop/orders.py' }]);
    expect((await project.json('adr://knowledge_graph_summary')).entitiesByKind).toMatchObject({ adr: 2, rule: 2 });
    await project.call('create_entities', { entities: [{ name: 'Orders', entityType: 'service', observations: [] }] });
    expect((await project.json('adr://knowledge_graph_summary')).entitiesByKind.memory).toBe(1);
  });

  test('of findings and scans shows where a secret is, and never the secret', async () => {
    const project = shop({ 'shop/github.py': `import os\n\nTOKEN = "${githubToken()}"\n` });
    expect((await project.json('adr://security_scan_results')).violations).toMatchObject([
      { file: 'shop/github.py', line: 3 },
    ]);
    const { violations } = await project.json('adr://findings?filter=file:shop/github.py severity:critical');
    expect(violations[0].excerpt).toEqual({ line: 1, text: 'import os\n\nTOKEN = "[REDACTED]"' });
    for (const uri of ['adr://findings', 'adr://security_scan_results'])
      expect(await project.resource(uri)).not.toContain(githubToken());
  });

  test('of deployments follows the history, and of git the work tree', async () => {
    const project = shop({ '.gitignore': 'notes.txt\n', 'notes.txt': 'One.\n' });
    project.commit();
    project.git('add', '--force', 'notes.txt');
    project.commit();
    expect(await project.json('adr://git_status')).toMatchObject({ branch: 'main', clean: true });
    project.write({ 'notes.txt': 'Two.\n' });
    expect((await project.json('adr://git_status')).unstaged).toMatchObject([{ path: 'notes.txt' }]);

    for (const [release, status] of [
      ['1', 'success'],
      ['2', 'success'],
      ['2', 'rolled_back'],
    ])
      await project.call('record_deployment', { environment: 'eu', release, status });
    expect((await project.json('adr://deployment_status')).environments).toMatchObject([
      { environment: 'eu', current: { release: '1' }, last: { status: 'rolled_back' }, deployments: 3, failures: 1 },
    ]);
    const { ready, blockers, total } = await project.json('adr://deployment/EU');
    expect([ready, total]).toEqual([false, 3]);
    expect(blockers.map(({ gate }) => gate)).toEqual(expect.arrayContaining(['findings', 'git']));
  });

  test('of an empty folder is empty lists', async () => {
    const project = createProject();
    for (const { uri, list } of catalog.resources.filter(({ uri, sources }) => sources && /^adr:[^{]*$/.test(uri))) {
      const content = await project.json(uri);
      expect(list ? content[list] : [], uri).toEqual([]);
    }
    expect(await project.json('adr://git_status')).toMatchObject({ isRepository: false, untracked: [] });
  });
});

test('the list of resources names each decision, and their ids complete', async () => {
  const client = await connect(['--root', shop().root]);
  expect((await client.listResources()).resources).toContainEqual(
    expect.objectContaining({ uri: 'adr://adr/0002-use-postgresql', name: 'Use PostgreSQL' }),
  );
  const ref = { type: 'ref/resource', uri: 'adr://adr/{id}' };
  const { completion } = await client.complete({ ref, argument: { name: 'id', value: '0002' } });
  expect(completion.values).toEqual(['0002-use-postgresql']);
});

async function overHttp(Transport, path, args, options) {
  const client = createClient(options);
  await client.connect(new Transport(new URL(path, await serveHttp(args))));
  return client;
}

test.each([
  ['stdio', false, (args) => connect(args)],
  ['legacy SSE', false, (args) => overHttp(SSEClientTransport, '/sse', args)],
  ['stdio in the protocol of 2026', true, (args) => connect(args, { client: createClient(MODERN) })],
  ['HTTP in the protocol of 2026', true, (args) => overHttp(StreamableHTTPClientTransport, '/mcp', args, MODERN)],
])('a subscriber over %s hears of what changed, and of nothing else', async (_name, isModern, open) => {
  const project = shop();
  const client = await open(['--root', project.root]);
  const heard = [];
  client.setNotificationHandler('notifications/resources/updated', ({ params }) => heard.push(params.uri));
  client.setNotificationHandler('notifications/resources/list_changed', () => heard.push('list'));
  const uris = ['adr://todo_list', 'adr://adr_list'];
  if (isModern) await client.listen({ resourceSubscriptions: uris, resourcesListChanged: true });
  else await Promise.all([client.listResources(), ...uris.map((uri) => client.subscribeResource({ uri }))]);

  project.write({ 'TODO.md': '- [x] Move the orders\n' });
  await vi.waitFor(() => expect(heard).toEqual(['adr://todo_list']), 20_000);
  project.write({ 'docs/adr/0003-use-redis.md': record('3. Use Redis') });
  await vi.waitFor(() => expect(heard.slice(1).sort()).toEqual(['adr://adr_list', 'list']), 20_000);
});

test('a subscriber hears of an edit that it read and that was undone at once, and of a new fault', async () => {
  const project = shop();
  const heard = [];
  const watcher = new ResourceWatcher(
    () => project.request,
    (uri) => heard.push(uri),
  );
  onTestFinished(await watcher.watch('adr://todo_list'));
  const before = project.read('TODO.md');
  project.write({ 'TODO.md': '- [ ] Other\n' });
  await project.json('adr://todo_list');
  project.write({ 'TODO.md': before });
  await vi.waitFor(() => expect(heard).toContain('adr://todo_list'), 20_000);

  project.write({ '.bylaw/deployments.jsonl': '{\n' });
  onTestFinished(await watcher.watch('adr://deployment_status'));
  project.write({ '.bylaw/deployments.jsonl': '\n{\n' });
  await vi.waitFor(() => expect(heard).toContain('adr://deployment_status'), 20_000);
});
