import { expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const FILES = {
  'AGENTS.md': [
    '# Shop',
    '',
    'The shop sells tea.',
    '',
    '- Never import `redis`.',
    '- Never import `flask`.',
    '- Keep each function to one job.',
    '',
  ].join('\n'),
  '.bylaw/rules/team.yaml': ['redis', 'flask']
    .map(
      (name) =>
        `- { id: no-${name}, forbid-import: ${name}, source: { path: AGENTS.md, quote: Never import ${name} } }`,
    )
    .join('\n'),
  'shop/cart.py': 'import redis\n',
};
const statesOf = async (project) => (await project.json('adr://statements')).statements.map(({ state }) => state);

test('a client reads each statement as kept, broken or unchecked, with filters and pages', async () => {
  const client = await connect(['--root', createProject(FILES).root]);
  const read = async (query) =>
    JSON.parse((await client.readResource({ uri: `adr://statements${query}` })).contents[0].text);
  expect(await read('')).toMatchObject({
    counts: { total: 3, kept: 1, broken: 1, unchecked: 1 },
    statements: [
      {
        path: 'AGENTS.md',
        line: 5,
        state: 'broken',
        rules: ['no-redis'],
        reason: '1 violation, such as shop/cart.py:1.',
      },
      { line: 6, text: 'Never import `flask`.', state: 'kept', rules: ['no-flask'], scope: ['**'] },
      { line: 7, state: 'unchecked', rules: [] },
    ],
  });
  expect((await read('?filter=state:kept,unchecked')).statements.map(({ line }) => line)).toEqual([6, 7]);
  const first = await read('?limit=2');
  expect((await read(`?limit=2&cursor=${first.nextCursor}`)).statements).toMatchObject([{ line: 7 }]);

  const { messages } = await client.getPrompt({ name: 'enforce_instructions' });
  expect(messages[0].content.text).toMatch(/validate_rules.*Keep each function to one job/s);
  expect(messages[0].content.text).not.toContain('Never import `flask`');
});

test('an edit shows in the next read, and a statement keeps its id when it moves', async () => {
  const project = createProject(FILES);
  const before = (await project.json('adr://statements')).statements;
  project.write({ 'AGENTS.md': FILES['AGENTS.md'].replace('tea.', 'tea.\n\nAnd cups.'), 'shop/cart.py': '' });
  expect((await project.json('adr://statements')).statements).toMatchObject(
    before.map(({ id, line }, index) => ({ id, line: line + 2, state: index < 2 ? 'kept' : 'unchecked' })),
  );
});

test.each([
  ['is turned off', { '.bylaw/config.yaml': 'rules: { no-flask: off }\n' }],
  [
    'governs no file',
    { '.bylaw/rules/team.yaml': FILES['.bylaw/rules/team.yaml'].replace('no-flask,', '$& in: gone/**,') },
  ],
  [
    'fails its examples',
    {
      '.bylaw/rules/team.yaml': FILES['.bylaw/rules/team.yaml'].replace(
        'no-flask,',
        '$& examples: { bad: [{ path: a.py, text: import os }] },',
      ),
    },
  ],
])('a statement whose rule %s is unchecked, with the reason', async (_name, files) => {
  const { statements } = await createProject({ ...FILES, ...files }).json('adr://statements');
  expect(statements[1]).toMatchObject({ state: 'unchecked', rules: ['no-flask'], reason: expect.any(String) });
});

test("a block checks the statement above it, and a record's decision makes statements until it is retired", async () => {
  const decided = (status) =>
    record('Cache', { status, decision: 'We must not import `redis`.', rules: `- { id: a, forbid-import: redis }` });
  const project = createProject({ 'adr/0001-cache.md': decided('Accepted'), 'shop/cart.py': 'import redis\n' });
  expect(await statesOf(project)).toEqual(['broken']);
  project.write({ 'adr/0001-cache.md': decided('Deprecated') });
  expect(await statesOf(project)).toEqual([]);
});

test('a path or a script that is gone is pointed out', async () => {
  const project = createProject({
    'AGENTS.md': [
      '- Always use `shop/money.py` for amounts.',
      '- Always use `shop/cart.py` for baskets.',
      '- Never import `shop/legacy.py`.',
      '- Always read `shop/local.json` first.',
      '- Run `npm run verify` before you finish.',
      '- Run `npm run lint` before you finish.',
      '- Run `make docs` after that.',
      '- Always use `shop/NNNN-title.md` for notes.',
      '- Always use `shop/YYYY-MM-DD.md` for logs.',
    ].join('\n'),
    '.gitignore': 'local.json\n',
    'package.json': '{"scripts": {"lint": "biome check"}}',
    Makefile: 'build:\n\ttrue\n',
    'shop/cart.py': '',
  });
  const { statements, counts } = await project.json('adr://statements');
  expect(statements.flatMap(({ gone = [] }) => gone)).toEqual(['shop/money.py', 'npm run verify', 'make docs']);
  expect(counts.gone).toBe(3);
  expect(project.run(['rules', 'coverage']).stdout).toContain('It names shop/money.py, which the project lacks.');
});
