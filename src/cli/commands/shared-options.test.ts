import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

test.each([
  [['list'], { total: 2 }],
  [['show', '1'], { title: 'Use httpx' }],
  [['new', 'Cache'], { adr: { path: 'notes/0003-cache.md' } }],
  [['accept', '2'], { adr: { status: 'accepted' }, changed: ['notes/0002-b.md'] }],
  [['supersede', '1', '2'], { adr: { status: 'superseded' } }],
  [['lint'], { records: 2 }],
  [['graph'], { mermaid: expect.stringContaining('Use httpx') }],
  [['suggest'], { unchecked: expect.arrayContaining(['0002-b']) }],
])('adr %j takes the folder of records, and prints JSON', (args, expected) => {
  const project = createProject({
    'docs/adr/0001-other.md': record('1. Other'),
    'notes/0001-a.md': record('1. Use httpx'),
    'notes/0002-b.md': record('2. Be kind', { status: 'Proposed' }),
  });
  expect(JSON.parse(project.run(['adr', ...args, '--dir', 'notes', '--format', 'json']).stdout)).toMatchObject(
    expected,
  );
});

test('kb check prints JSON', () => {
  const project = createProject({ 'data/identity.yaml': 'asset: {name: Shop}\n', 'data/state.yaml': 'pending: []\n' });
  expect(JSON.parse(project.run(['kb', 'check', '--format', 'json']).stdout)).toMatchObject({
    broken_links: [],
    detail: [],
  });
});

test('review --allow-path opens another folder', () => {
  const [project, other] = [createProject(), createProject({ 'a.py': 'def add(into=[]):\n    into.append(1)\n' })];
  const review = (...flags) => project.run(['review', '--root', project.root, other.path('a.py'), ...flags]).status;
  expect([review(), review('--allow-path', other.root)]).toEqual([2, 1]);
});

/** Each gives the text of a tool's answer or error. */
const DOORS = {
  call: (project, flags, tool, args, env) =>
    project.run(['call', tool, JSON.stringify(args), ...flags], { env }).stdout,
  serve: async (project, flags, name, args, env) =>
    JSON.stringify(
      await (await connect(['--root', project.root, ...flags], { env })).callTool({ name, arguments: args }),
    ),
};

describe.each(Object.entries(DOORS))('%s', (_door, ask) => {
  test('--allow-path opens another folder', async () => {
    const [project, other] = [createProject(), createProject({ 'a.txt': 'from elsewhere' })];
    const read = (...flags) => ask(project, flags, 'read_file', { path: other.path('a.txt') });
    expect(await read()).not.toContain('from elsewhere');
    expect(await read('--allow-path', other.root)).toContain('from elsewhere');
  });

  // No call gets as far as a program, a remote or the database, whose port drops every connection.
  const replica = { BYLAW_DATABASE_URL: `postgresql://${process.env.OLLAMA_HOST}/none` };
  test.each([
    ['--allow-exec', 'run_executable', { path: 'missing' }, {}, []],
    ['--allow-network', 'smart_git_push', {}, {}, ['--allow-exec']],
    ['--shared-checkout', 'write_file', { path: 'a.txt', content: 'a' }, replica, []],
  ])('%s lifts the refusal that names it', async (flag, tool, args, env, others) => {
    expect(await ask(createProject(), others, tool, args, env)).toContain(flag);
    expect(await ask(createProject(), [...others, flag], tool, args, env)).not.toContain(flag);
  });
});

test.each([['--read-only'], ['--allow-exec'], ['--allow-network'], ['--shared-checkout'], ['--allow-path', '.']])(
  'read takes %s as call does, and reads the same',
  (...flags) => {
    const project = createProject({ 'docs/adr/0001-a.md': record('1. Use httpx') });
    expect(project.run(['read', 'adr://adr_list', ...flags])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Use httpx'),
    });
  },
);
