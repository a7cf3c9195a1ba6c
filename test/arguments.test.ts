import { expect, test } from 'vitest';
import { getPrompt } from '../src/catalog/pipeline/get-prompt.ts';
import { record } from './support/decisions.ts';
import { createProject } from './support/project.ts';

// Aliases and optional arguments that no tool's own test gives.
const CODE = 'def add(items=[]):\n    return items\n';

test('a language and a category narrow the guide and the analysis', async () => {
  const { call, request } = createProject();
  expect((await call('suggest_improvements', { code: CODE, language: 'python' })).improvements).not.toEqual([]);
  expect(await call('analyze_code', { code: CODE, language: 'python' })).toMatchObject({ language: 'python' });
  const topic = 'mutable_default_arguments';
  expect((await call('get_tutorial', { topic, category: 'general_coding' })).steps).not.toEqual([]);
  expect((await getPrompt('show_examples', { topic }, request)).text).toMatch(/default/i);
});

test("a team's practice has a category, a title, examples and trade-offs", async () => {
  const project = createProject();
  const name = { topic: 'money', category: 'billing' };
  const { path } = await project.call('add_practice', {
    ...name,
    title: 'Count cents',
    description: 'Keep money in whole cents.',
    examples: { bad: 'total = 0.1', good: 'total = 10' },
    trade_offs: 'Amounts need converting.',
  });
  for (const text of ['Count cents', 'total = 10', 'Amounts need converting.'])
    expect(project.read(path)).toContain(text);
  project.commit();
  expect(await project.call('vote_practice', { ...name, voter: 'ana' })).toMatchObject({ voter: 'ana' });
  expect((await project.call('practice_history', name)).changes).not.toEqual([]);
});

test('records and tasks are found by their aliases and in other places', async () => {
  const path = 'notes/0001-a.md';
  const { call, read } = createProject({ [path]: record('A'), 'a.py': CODE, 'work.md': '- [ ] Pay\n' });
  const expected = await call('validate_adr', { adrDirectory: 'notes', adrPath: path });
  expect(await call('validate_adr', { adrDirectory: 'notes', id: '1' })).toEqual(expected);
  expect(await call('validate_adr', { adrDirectory: 'notes', path })).toEqual(expected);
  expect(await call('get_architectural_context', { path: 'a.py' })).toEqual(
    await call('get_architectural_context', { filePath: 'a.py' }),
  );
  await call('manage_todos', { operation: 'add', title: 'Ship', adr: ['1'], adrDirectory: 'notes' });
  expect(read('TODO.md')).toContain('Ship');
  expect(await call('compare_adr_progress', { todoPath: 'work.md' })).toMatchObject({ file: 'work.md' });
});

test('memory comes in pages', async () => {
  const { call } = createProject();
  const names = ['cart one', 'cart two'];
  await call('create_entities', { entities: names.map((name) => ({ name, entityType: 'part', observations: [] })) });
  for (const [tool, args] of [
    ['search_nodes', { query: 'cart' }],
    ['open_nodes', { names }],
  ]) {
    const first = await call(tool, { ...args, limit: 1 });
    const second = await call(tool, { ...args, limit: 1, cursor: first.nextCursor });
    expect([...first.entities, ...second.entities].map(({ name }) => name).sort()).toEqual(names);
  }
});

test('a plan keeps its description, and a planning session takes a title', async () => {
  const { call, read } = createProject();
  await call('mcp_planning', { operation: 'create_project', projectName: 'Shop', description: 'Sell pots' });
  expect(read('.bylaw/plan.yaml')).toContain('Sell pots');
  const session = await call('interactive_adr_planning', {
    operation: 'start_session',
    input: 'Which queue?',
    title: 'Queue',
  });
  expect(session.problem).toContain('queue');
});

test.each(['ask_martin', 'ask_bob'])('%s takes a description', async (tool) => {
  const { findings } = await createProject().call(tool, { code: CODE, language: 'python', description: 'A cart.' });
  expect(findings).toEqual(expect.any(Array));
});

test('masking has strategies, and a deployment has aliases', async () => {
  const { call } = createProject();
  const content = `password = "${'hunter2'.repeat(3)}"`;
  const mask = async (maskingStrategy) =>
    (await call('generate_content_masking', { content, maskingStrategy })).maskedContent;
  expect(await mask('environment')).not.toBe(await mask('full'));
  const { deployment } = await call('record_deployment', {
    targetEnvironment: 'staging',
    version: '1.2',
    status: 'success',
  });
  expect(deployment).toMatchObject({ environment: 'staging', release: '1.2' });
});

test('files are written, committed and blamed by other names and by range', async () => {
  const project = createProject({ 'first.txt': '' }, { allowExec: true });
  project.commit();
  project.git('config', 'user.name', 'Ana');
  project.git('config', 'user.email', 'ana@example.com');
  await project.call('write_file', { filePath: 'a.txt', contents: 'a\nb\nc\n' });
  expect((await project.call('git_commit', { message: 'Add', files: ['a.txt'] })).files).toMatchObject([
    { path: 'a.txt' },
  ]);
  expect((await project.call('git_blame', { path: 'a.txt', endLine: 2 })).lines).toMatchObject([
    { line: 1, endLine: 2 },
  ]);
});

test('doctor answers in JSON', () => {
  const { checks } = JSON.parse(createProject().run(['doctor', '--format', 'json']).stdout);
  expect(checks[0]).toMatchObject({ name: 'project', status: 'ok' });
});
