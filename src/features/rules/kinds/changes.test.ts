import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../../test/support/client.ts';
import { createProject } from '../../../../test/support/project.ts';
import { RULE_FILE } from '../../../../test/support/rules.ts';

const isFlagged = async (rule, subject) =>
  !(await createProject({ 'web/a.ts': '' }).call('validate_rules', { rules: [{ id: 'r', ...rule }], ...subject }))
    .valid;

describe('forbid-command', () => {
  test.each([
    'pip install x',
    'cd a && pip -q install x; ls',
    'ls | pip install -r -',
    '(cd a; pip install x)',
    'echo "$(pip install x)"',
    'echo `pip install x`',
    'if true; then pip install x; fi',
    'for a in b; do pip install "$a"; done',
    'f() { pip install x; }',
    'cat <(pip install x)',
    'A=1 /usr/bin/pip3.12 "install" x',
    'sudo -u root env A=1 pip install x',
    'uv run --with y pip install x',
    'uv --quiet run pip install x',
    'python3 -m pip install x',
    'python -I -m pip install x',
    'npx -y pip@2 install x',
    'bash -lc "ls && pip install x"',
    'bash <<EOF\npip install x\nEOF',
    'timeout 1.5m pip install x',
    'ls\r\npip install\r\n',
  ])('flags %s', async (command) => {
    expect(await isFlagged({ 'forbid-command': 'pip install' }, { command })).toBe(true);
  });

  test.each([
    'pip list',
    'uv pip install x',
    'pipx install x',
    'echo "pip install x"',
    "grep 'a; pip install x' b",
    'ls # pip install x',
    'git commit -m "pip install x"',
    'cat <<EOF\npip install x\nEOF',
    'pip list && make install',
    'command -v pip install',
    'python tool.py -m pip install',
    '',
  ])('passes %s', async (command) => {
    expect(await isFlagged({ 'forbid-command': 'pip install' }, { command })).toBe(false);
  });

  test.each([
    [{ 'forbid-command': 'git push --force' }, 'git -C a push origin -f', 'git push --force-with-lease'],
    [{ 'forbid-command': 'rm -rf' }, 'rm --force -R a', 'rm -r a'],
    [{ 'forbid-command': 'git commit --no-verify' }, 'git commit -nm a', 'git commit -m --no-verify'],
    [{ 'forbid-command': 'npm install *@latest' }, 'npm i a@latest', 'npm i a@1'],
    [{ 'forbid-command': 'uv run', unless: '--frozen' }, 'uv run --frozen a && uv run b', 'uv run --frozen a'],
    [{ 'forbid-command': 'pytest', unless: 'uv run' }, 'pytest', 'uv run pytest'],
    [{ 'forbid-command': 'npm', in: 'web' }, 'cd web && npm test', 'npm test'],
    [{ 'forbid-command': 'npm', in: 'web' }, '(cd web && npm test)', '(cd web && ls); npm test'],
  ])('%j flags %s and passes %s', async (rule, bad, good) => {
    expect([await isFlagged(rule, { command: bad }), await isFlagged(rule, { command: good })]).toEqual([true, false]);
  });
});

test.each([
  ['conventional', 'commitMessage', 'Add a cart', 'feat(cart)!: add it\r\n\r\nWhy.'],
  ['conventional', 'commitMessage', 'Add a cart\n\nfix: a typo', "Merge branch 'a'"],
  ['^.{1,10}$', 'commitMessage', 'A long subject\n\nShort', 'Short\n\nA body that is longer.'],
  ['(?m)^Signed-off-by: ', 'commitMessage', 'Add a cart', 'Add a cart\n\nSigned-off-by: A'],
  ['conventional', 'command', 'git add . && git commit -am "Add it"', 'git commit -m "fix: it" -m Why'],
  ['conventional', 'command', 'git commit -m "$(cat <<\'EOF\'\nAdd it\nEOF\n)"', 'git commit -m "$MESSAGE"'],
  ['conventional', 'command', 'git commit --message=Add', 'git commit -F - <<EOF\nfix: it\nEOF'],
])('commit-message %s, as a %s, flags %j and passes %j', async (value, key, bad, good) => {
  const rule = { 'commit-message': value };
  expect([await isFlagged(rule, { [key]: bad }), await isFlagged(rule, { [key]: good })]).toEqual([true, false]);
});

function guardedProject() {
  const rules = [
    { id: 'generated', 'forbid-change': 'gen/**' },
    { id: 'migration', in: 'schema.sql', 'require-change': 'migrations/**' },
    { id: 'message', 'commit-message': 'conventional' },
    { id: 'uv', 'forbid-command': 'pip', use: 'uv' },
    { id: 'guide', 'require-file': 'GUIDE.md' },
  ];
  const project = createProject({
    [RULE_FILE]: JSON.stringify(rules),
    'gen/a.txt': 'a',
    'schema.sql': '',
    'GUIDE.md': '',
  });
  project.commit('An old message');
  return project;
}

test('rules about a change apply to a change, and a whole review says that it left them out', () => {
  const project = guardedProject();
  const review = (...args) => JSON.parse(project.run(['review', '--format', 'json', ...args]).stdout);
  const broken = (...args) =>
    review(...args)
      .violations.map(({ rule }) => rule)
      .sort();
  project.write({ 'schema.sql': '-- More.' });
  project.git('add', '--all');
  project.write({ 'migrations/1.sql': '' });
  rmSync(project.path('gen/a.txt'));
  expect(broken('--staged')).toEqual(['migration']);
  expect(broken('--changed')).toEqual(['generated']);
  project.commit('Change the schema');
  project.commit('fix: nothing');
  expect(broken('--since', 'HEAD~2')).toEqual(['generated', 'message']);
  expect(review()).toMatchObject({
    violations: [],
    rulesLeftOut: ['generated', 'migration', 'message'],
    summary: expect.stringContaining('Left out 3 rules'),
  });
});

test('moving a protected file is a change to it', () => {
  const project = guardedProject();
  project.git('mv', 'gen/a.txt', 'a.txt');
  expect(project.run(['review', '--staged'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('gen/a.txt'),
  });
});

test('bylaw rules message reads the file as git leaves it', () => {
  const project = guardedProject();
  project.write({ bad: '# fix: a comment\nAdd it\n', good: '# A comment.\r\nfix: it\r\n# ---- >8 ----\r\ndiff' });
  expect(project.run(['rules', 'message', 'bad'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('"Add it"'),
  });
  expect(project.run(['rules', 'message', 'good']).status).toBe(0);
});

test('an MCP client asks about a command, a message and changes', async () => {
  const project = guardedProject();
  const client = await connect([], { cwd: project.root });
  const broken = async (args) =>
    (await client.callTool({ name: 'validate_rules', arguments: args })).structuredContent.violations.map(
      ({ rule }) => rule,
    );
  expect(await broken({ command: 'pip list && git commit -m Add' })).toEqual(['message', 'uv']);
  expect(await broken({ command: 'uv sync' })).toEqual([]);
  expect(await broken({ commitMessage: 'Add it' })).toEqual(['message']);
  const schema = { path: 'schema.sql', text: '-- More.' };
  expect(await broken({ changes: [schema] })).toEqual(['migration']);
  expect(await broken({ changes: [schema, { path: 'migrations/1.sql', text: '' }] })).toEqual([]);
  expect(await broken({ changes: ['gen/a.txt', 'GUIDE.md'].map((path) => ({ path, text: null })) })).toEqual([
    'generated',
    'guide',
  ]);
  expect(project.git('status', '--porcelain')).toBe('');
});
