import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { decisionData, record } from '../../../test/support/decisions.ts';
import { createProject } from '../../../test/support/project.ts';

const ask = (project, filePath, more = {}) => project.call('get_architectural_context', { filePath, ...more });
const titlesFor = async (project, path) => (await ask(project, path)).decisions.map(({ title }) => title);

describe('statements', () => {
  const FILES = {
    'AGENTS.md': [
      '- Keep each function to one job.',
      '- Never import `redis`.',
      '- Always format with `uv run ruff format`.',
      '- Never reorder `mkdocs.yml`.',
      '- Keep `api/cart.py` free of prices.',
      '',
      '## TypeScript',
      '',
      '- Keep components small.',
    ].join('\n'),
    'api/AGENTS.md': '- Always return JSON.\n',
    'web/AGENTS.md': '- Never nest a button.\n',
    '.bylaw/rules/team.yaml':
      '- { id: no-redis, forbid-import: redis, source: { path: AGENTS.md, quote: Never import redis } }',
    'api/cart.py': 'import redis\n',
    'web/cart.ts': '',
  };

  test('are those that bear on the file, the most specific first', async () => {
    const project = createProject(FILES);
    expect((await ask(project, 'api/cart.py')).statements.map(({ text, state }) => `${state}: ${text}`)).toEqual([
      'unchecked: Keep `api/cart.py` free of prices.',
      'broken: Never import `redis`.',
      'unchecked: Always return JSON.',
      'unchecked: Keep each function to one job.',
    ]);
    expect(project.run(['context', 'web/new.ts']).stdout).toMatch(/Statements\n.*nest a button.*components small/s);
  });

  test('are ranked by the glob that covers the file', async () => {
    const project = createProject({
      '.claude/rules/wide.md': '---\npaths: [api/**, docs/site/pages/reference/**]\n---\nKeep pages short.\n',
      'api/routes/AGENTS.md': 'Keep routes short.\n',
    });
    expect((await ask(project, 'api/routes/a.py')).statements[0].text).toBe('Keep routes short.');
  });

  test('are not called kept where nothing was checked', async () => {
    const stateIn = async (project, more) =>
      (await ask(project, 'api/cart.py', more)).statements.find(({ rules }) => rules.length > 0).state;
    expect(await stateIn(createProject(FILES), { includeCompliance: false })).toBe('unchecked');
    expect(await stateIn(createProject({ ...FILES, '.bylaw/config.yaml': 'rules: { no-redis: off }' }))).toBe(
      'unchecked',
    );
  });
});

describe('decisions', () => {
  test.each(['files: ["api/**"]', 'paths:\n  - api/**', 'applyTo: api/**'])('%j is the scope', async (field) => {
    const text = `---\n${field}\n---\n${record('Money', { decision: 'Amounts from `web/` are integers.' })}`;
    const project = createProject({ 'adr/0001-money.md': text, 'api/cart.py': '', 'web/cart.ts': '' });
    expect(await titlesFor(project, 'api/cart.py')).toEqual(['Money']);
    expect(await ask(project, 'web/cart.ts')).toMatchObject({ decisions: [], otherBindingDecisions: ['1: Money'] });
  });

  test('appliesTo gives a new record its scope', async () => {
    const project = createProject({ 'api/cart.py': '', 'web/cart.ts': '' });
    const client = await connect(['--root', project.root]);
    const { isError } = await client.callTool({
      name: 'generate_adr_from_decision',
      arguments: { decisionData: decisionData(), status: 'accepted', appliesTo: ['api/**', '*.{sql,ddl}'] },
    });
    expect(isError).toBeFalsy();
    for (const path of ['api/new.py', 'db/schema.sql'])
      expect(await titlesFor(project, path)).toEqual(['Use PostgreSQL']);
    expect(await titlesFor(project, 'web/cart.ts')).toEqual([]);
  });

  test('a number that two series share gives way to the id', async () => {
    const project = createProject({
      'adr/API-001-use-json.md': record('Use JSON'),
      'adr/CI-001-pin-all.md': record('Pin'),
    });
    expect((await ask(project, 'a.py')).otherBindingDecisions).toEqual(['API-001-use-json', 'CI-001-pin-all']);
  });

  test('a path that a record disowns is not covered', async () => {
    const decision = 'Scripts in `tools/` may print. This does not cover `src/`.';
    const project = createProject({
      'adr/0001-a.md': record('Printing', { decision }),
      'src/a.py': '',
      'tools/b.py': '',
    });
    expect(await titlesFor(project, 'tools/b.py')).toEqual(['Printing']);
    expect(await titlesFor(project, 'src/a.py')).toEqual([]);
  });

  test('a record on item routes comes for the routes of items alone', async () => {
    const project = createProject({
      'adr/0001-a.md': record('Item routes check ownership'),
      'adr/0002-b.md': record('An idea', { status: 'Proposed' }),
      'backend/routes/items.py': '',
      'frontend/Items/AddItem.tsx': '',
    });
    expect(await titlesFor(project, 'backend/routes/items.py')).toEqual(['Item routes check ownership']);
    expect(await ask(project, 'frontend/Items/AddItem.tsx')).toMatchObject({
      decisions: [],
      otherDecisions: 2,
      otherBindingDecisions: ['1: Item routes check ownership'],
    });
  });
});

test('practices follow what a file does, or its siblings if it is new', async () => {
  const project = createProject({
    'jobs/mail.py': 'import logging\n\nlogger = logging.getLogger(__name__)\n',
    'maths/sums.py': 'TWO = 1 + 1\n',
  });
  const urisFor = async (path) => (await ask(project, path)).practices.map(({ uri }) => uri);
  for (const path of ['jobs/mail.py', 'jobs/new.py'])
    expect(await urisFor(path)).toContain('bestpractices://code_quality/logging');
  expect(await urisFor('maths/sums.py')).toEqual([]);
});

test('the answer for a file stays under 6,000 characters, and says what it left out', async () => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 10));
  const decision = 'Whatever is in `api/` must be kept plain and short. '.repeat(9);
  const project = createProject({
    'AGENTS.md': many(80, (n) => `- Never let a basket hold more than ${n} sorts of tea at once.`).join('\n'),
    '.bylaw/rules/team.yaml': many(40, (n) => `- { id: no-${n}, forbid-import: tea${n} }`).join('\n'),
    'api/cart.py': many(40, (n) => `import tea${n}`).join('\n'),
    ...Object.fromEntries(
      many(80, (n) => [`adr/00${n}-a.md`, record(`One of many, number ${n}`, n % 2 ? { decision } : {})]),
    ),
  });
  const client = await connect(['--root', project.root]);
  const { structuredContent: answer } = await client.callTool({
    name: 'get_architectural_context',
    arguments: { filePath: 'api/cart.py' },
  });
  expect(JSON.stringify(answer).length).toBeLessThan(6000);
  for (const field of ['decisions', 'statements', 'rules', 'violations']) expect(answer[field]).not.toEqual([]);
  expect(answer.otherBindingDecisions[0]).toBe('13: One of many, number 13');
  expect(answer.omitted.map(({ field }) => field)).toContain('rules');
});
