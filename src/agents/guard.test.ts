import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agentIn, BREACH, guardedProject, PURE } from '../../test/support/agent.ts';
import { record } from '../../test/support/decisions.ts';
import { createProject } from '../../test/support/project.ts';

const QUIET = { exitCode: 0, stdout: '', stderr: '' };
const KEY = `KEY = "${['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')}"\n`;
const denial = (text) => ({ exitCode: 2, stderr: expect.stringContaining(text) });
const contextOf = ({ json }) => json?.hookSpecificOutput.additionalContext;
const remember = (project, name, observation) =>
  project.call('create_entities', { entities: [{ name, entityType: 'lesson', observations: [observation] }] });

describe('the start', () => {
  test('brings decisions, commands, protected paths and lessons, and writes nothing in the project', async () => {
    const project = guardedProject();
    await remember(project, 'Rounding', 'Round once, at the end.');
    project.commit();
    const context = contextOf(await agentIn(project).start());
    for (const part of ['Pure domain', '`pip`; use uv add', 'migrations/**', 'Round once'])
      expect(context).toContain(part);
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');
  });

  test('stays under 2,000 characters, with something of every part', async () => {
    const records = Array.from({ length: 80 }, (_, n) => [
      `docs/adr/01${n + 10}-a.md`,
      record(`Topic ${n} ${'word '.repeat(12)}`),
    ]);
    const project = guardedProject(Object.fromEntries(records));
    await remember(project, 'Long', 'word '.repeat(900));
    const context = contextOf(await agentIn(project).start());
    expect(context.length).toBeLessThan(2000);
    expect(context).toMatch(/Pure domain.*and \d+ more.*pip.*migrations.*Long/s);
  });

  test('has nothing to say of a project with no rules', async () => {
    expect(await agentIn(createProject()).start()).toMatchObject(QUIET);
  });
});

describe('before a write', () => {
  test("a breach is denied with the team's sentence and what to do, and an old one is not", async () => {
    const project = guardedProject({ 'domain/old.py': BREACH.replaceAll('\n', '\r\n') });
    const agent = agentIn(project);
    const { exitCode, stderr } = await agent.write('domain/new.py', BREACH);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/domain\/new.py:1: .*says: "The domain never talks to a cache.".*Pass the value in/s);
    const edit = (old_string, new_string) =>
      agent.before('Edit', { file_path: 'domain/old.py', old_string, new_string });
    expect((await edit('import redis\n', '# Moved.\n\nimport redis\n')).exitCode).toBe(0);
    expect(await edit('\n\ncache', '\nimport redis.asyncio\ncache')).toMatchObject(denial('old.py:2'));
  });

  test('a secret is denied without being repeated, except in an ignored file', async () => {
    const agent = agentIn(guardedProject());
    const reply = await agent.write('settings.py', KEY);
    expect(reply).toMatchObject(denial('A secret'));
    expect(reply.text).not.toContain('wWPw5k4a');
    expect(await agent.write('.env.local', KEY)).toMatchObject(QUIET);
  });

  test('a protected path is denied, though git ignores it or its text is unknown', async () => {
    const agent = agentIn(guardedProject());
    expect(await agent.write('.env', '')).toMatchObject(denial('Migrations are generated.'));
    expect(await agent.before('NotebookEdit', { notebook_path: 'migrations/a.ipynb' })).toMatchObject(
      denial('protected'),
    );
  });

  test('so is a generated file, though its generator may change it', async () => {
    const project = guardedProject({
      '.bylaw/rules/made.yaml': '- { id: made, forbid-change: gen, severity: nice-to-have }',
    });
    const agent = agentIn(project);
    expect(await agent.write('gen/a.py', PURE)).toMatchObject(denial('protected'));
    project.write({ 'gen/a.py': PURE });
    expect(await agent.stop()).toMatchObject(QUIET);
  });

  test('a path that no file can have is no bug of Bylaw', async () => {
    expect((await agentIn(guardedProject()).write('AGENTS.md/a.py', PURE)).stderr).toMatch(
      /^error: A file of this step/,
    );
  });

  test('built-in findings, what a later edit can meet, and other folders wait', async () => {
    const agent = agentIn(guardedProject());
    for (const path of ['api/orders.py', '../elsewhere.py'])
      expect(await agent.write(path, 'def run(code):\n    return eval(code)\n')).toMatchObject(QUIET);
  });

  test("the first touch brings a file's decisions and lessons, once for each context", async () => {
    const project = guardedProject();
    await remember(project, 'Cart', 'domain/cart.py counts in cents.');
    const agent = agentIn(project);
    const touch = () => agent.write('domain/cart.py', 'total = 2\n');
    const first = await touch();
    expect(contextOf(first)).toMatch(/never talks to a cache.*counts in cents/s);
    expect(first.stdout).not.toContain('permissionDecision');
    expect(await touch()).toMatchObject(QUIET);
    await agent.start('compact');
    expect(contextOf(await touch())).toContain('counts in cents');
  });

  test.each([
    ['domain/cart.py', 'import redis  # bylaw-ignore pure: needed\n', 'Adds the comment'],
    ['.bylaw/rules/team.yaml', '[]\n', 'Removes the rule frozen'],
    ['AGENTS.md', '# Shop\n', 'Removes the rule no-pip'],
    ['.bylaw/config.yaml', 'exclude: [domain]\n', 'Excludes domain'],
    ['.bylaw/baseline.json', '{"version":1,"findings":[{"file":"a.py","rule":"pure","offence":"redis"}]}', 'baseline'],
    ['.claude/settings.local.json', '{"disableAllHooks": true}', 'hooks'],
  ])(
    'weakening the review through %s asks the person, or is denied where nobody can be asked',
    async (path, text, why) => {
      const project = guardedProject();
      expect((await agentIn(project).write(path, text)).json.hookSpecificOutput).toMatchObject({
        permissionDecision: 'ask',
        permissionDecisionReason: expect.stringContaining(why),
      });
      expect(await agentIn(project, 'codex').write(path, text)).toMatchObject(denial(why));
    },
  );

  test('breaking the config is denied, and held at the stop', async () => {
    const project = guardedProject();
    const agent = agentIn(project);
    expect(await agent.write('.bylaw/config.yaml', 'exclude: [')).toMatchObject(denial('config.yaml:1'));
    project.write({ '.bylaw/config.yaml': 'exclude: [' });
    expect([(await agent.stop()).exitCode, (await agent.stop()).exitCode]).toEqual([2, 1]);
  });

  test('adding a rule or mending the config needs no leave', async () => {
    const agent = agentIn(guardedProject({ '.bylaw/config.yaml': 'exclude: [' }), 'codex');
    expect(await agent.write('.bylaw/config.yaml', 'version: 1\n')).toMatchObject(QUIET);
    const added = await agentIn(guardedProject()).write(
      '.bylaw/rules/more.yaml',
      '- { id: a, forbid-file: "*.pem" }\n',
    );
    expect(added).toMatchObject(QUIET);
  });
});

test('after a write, what the file held before is known from the hook before it', async () => {
  const mistake = 'def add(item, items=[]):\n    items.append(item)\n';
  const project = guardedProject();
  project.write({ 'a.py': mistake });
  const agent = agentIn(project, 'codex');
  await agent.write('a.py', mistake + PURE);
  project.write({ 'a.py': mistake + PURE });
  expect(await agent.send('PostToolUse', { tool_name: 'Write', tool_input: { file_path: 'a.py' } })).toMatchObject(
    QUIET,
  );
});

test('a command is held against the rules on commands and messages', async () => {
  const agent = agentIn(guardedProject());
  expect((await agent.run('cd domain && python -m pip install redis')).stderr).toMatch(
    /use uv add.*says: "Never use pip, since/s,
  );
  expect(await agent.run('git commit -m "stuff"')).toMatchObject(denial('not a conventional commit'));
  for (const line of ['git commit -m "fix: drop pip"', 'echo pip']) expect(await agent.run(line)).toMatchObject(QUIET);
  const lenient = agentIn(guardedProject({ '.bylaw/config.yaml': 'rules: { no-pip: nice-to-have }\n' }));
  expect(await lenient.run('pip list')).toMatchObject(QUIET);
});

describe('before stopping', () => {
  async function started(files = {}, dirty = {}) {
    const project = guardedProject(files);
    project.write(dirty);
    const agent = agentIn(project);
    await agent.start();
    return { project, agent };
  }

  test('it is held once for what it brought in, and then the person is told', async () => {
    const { project, agent } = await started({ 'domain/old.py': BREACH }, { 'domain/dirty.py': BREACH });
    project.write({ 'domain/old.py': PURE + BREACH, 'domain/dirty.py': PURE + BREACH, 'domain/new.py': BREACH });
    const { exitCode, stderr } = await agent.stop();
    expect([exitCode, stderr.match(/domain\/\w+.py:\d/g)]).toEqual([2, ['domain/new.py:1']]);
    expect(await agent.stop()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('domain/new.py') });
  });

  test('never when the client says that it was, nor more than three times', async () => {
    const { project, agent } = await started();
    const codes = [];
    for (const [n, stop_hook_active] of [true, false, false, false, false].entries()) {
      project.write({ [`domain/a${n}.py`]: BREACH });
      codes.push((await agent.stop({ stop_hook_active })).exitCode);
    }
    expect(codes).toEqual([1, 2, 2, 2, 1]);
  });

  test("its own commits count, and another branch's do not", async () => {
    const project = guardedProject();
    project.git('switch', '-qc', 'other');
    project.write({ 'domain/theirs.py': BREACH, 'migrations/1.sql': '' });
    project.git('add', '.');
    project.git('commit', '-qm', 'Theirs');
    project.git('switch', '-q', 'main');
    const agent = agentIn(project);
    await agent.start();
    project.git('switch', '-q', 'other');
    expect(await agent.stop()).toMatchObject(QUIET);
    project.write({ 'domain/mine.py': BREACH });
    project.commit();
    expect((await agent.stop()).stderr.match(/\w+\.(py|sql):\d/g)).toEqual(['mine.py:1']);
  });

  test('what it amends into a commit counts, and what a reset takes out of one does not', async () => {
    const project = guardedProject();
    project.write({ 'domain/old.py': BREACH });
    project.commit();
    const agent = agentIn(project);
    await agent.start();
    project.git('reset', '-q', 'HEAD~');
    expect(await agent.stop()).toMatchObject(QUIET);
    project.write({ 'domain/mine.py': BREACH });
    project.git('add', '.');
    project.git('commit', '-q', '--amend', '--no-edit', '--date', '2020-01-01');
    expect((await agent.stop()).stderr.match(/\w+\.py:\d/g)).toEqual(['mine.py:1']);
  });

  test('the first commit of a repository counts', async () => {
    const project = createProject({ '.bylaw/rules/a.yaml': '- { id: pure, forbid-import: redis }', 'old.py': BREACH });
    project.git('init', '-q');
    const agent = agentIn(project);
    await agent.start();
    project.write({ 'mine.py': BREACH });
    project.commit();
    expect((await agent.stop()).stderr.match(/\w+\.py:\d/g)).toEqual(['mine.py:1']);
  });

  test('a moved file keeps its old findings, unless its new place is the breach', async () => {
    const { project, agent } = await started(
      { 'domain/old.py': `${BREACH}x = 1  # noqa\n` },
      { 'cache.py': `${BREACH}y = 2\n` },
    );
    renameSync(project.path('domain/old.py'), project.path('domain/moved.py'));
    expect(await agent.stop()).toMatchObject(QUIET);
    renameSync(project.path('cache.py'), project.path('domain/cache.py'));
    expect(await agent.stop()).toMatchObject(denial('domain/cache.py:1'));
  });

  test('the rules on changes and those that had to wait apply', async () => {
    const { project, agent } = await started({ 'migrations/1.sql': 'select 1;\n' });
    project.write({ 'api/orders.py': PURE });
    rmSync(project.path('migrations/1.sql'));
    const { stderr } = await agent.stop();
    for (const id of ['frozen', 'api-notes', 'api-tested']) expect(stderr).toContain(`Rule ${id}`);
  });

  test('a weakening holds it, unless the person said yes', async () => {
    const silenced = 'import redis  # bylaw-ignore pure: needed\n\nredis.Redis()\n';
    const { project, agent } = await started();
    await agent.write('domain/agreed.py', silenced);
    await agent.write('domain/refused.py', silenced);
    project.write({ 'domain/agreed.py': silenced, 'domain/refused.py': silenced });
    await agent.send('PostToolUse', { tool_name: 'Write', tool_input: { file_path: 'domain/agreed.py' } });
    expect((await agent.stop()).stderr.match(/\w+\.py/g)).toEqual(['refused.py']);
  });

  test("what the person does between two turns is not the agent's", async () => {
    const { project, agent } = await started();
    project.write({ 'CHANGELOG.md': '# Changes\n' });
    expect(await agent.stop()).toMatchObject(QUIET);
    project.write({ 'domain/theirs.py': BREACH });
    await agent.run('ls');
    project.write({ 'api/notes.txt': 'Orders\n' });
    expect(await agent.stop()).toMatchObject(QUIET);
  });

  test('it works without git, and from a project inside the one where it began', async () => {
    const project = guardedProject({ 'domain/old.py': BREACH });
    rmSync(project.path('.git'), { recursive: true });
    mkdirSync(project.path('inner/.bylaw'), { recursive: true });
    const agent = agentIn(project);
    await agent.start();
    project.write({ 'domain/old.py': PURE + BREACH, 'domain/cart.py': BREACH });
    const { stderr } = await agent.stop({ cwd: project.path('inner') });
    expect(stderr.match(/\w+\.py:\d/g)).toEqual(['cart.py:1']);
  });

  test('with no start to compare with, only the person is told', async () => {
    const project = guardedProject();
    project.write({ 'domain/new.py': BREACH });
    expect(await agentIn(project).stop()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('--changed') });
  });
});

describe('when Bylaw cannot do its job', () => {
  test('a broken rule is reported to the person, and the others still apply', async () => {
    const project = guardedProject({ '.bylaw/rules/broken.yaml': '- id: half\n' });
    const agent = agentIn(project);
    for (const reply of [await agent.run('ls'), await agent.write('a.py', PURE)])
      expect(reply).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('broken.yaml:1') });
    expect(await agent.write('domain/a.py', BREACH)).toMatchObject(denial('pure'));
    project.write({ 'domain/a.py': BREACH });
    expect(await agent.stop()).toMatchObject(denial('domain/a.py'));
  });

  test('a state folder that cannot be written is reported, and a breach is still denied', async () => {
    const [project, home] = [guardedProject(), createProject()];
    writeFileSync(home.path('file'), '');
    vi.stubEnv('XDG_STATE_HOME', home.path('file'));
    onTestFinished(() => vi.unstubAllEnvs());
    const agent = agentIn(project);
    expect(await agent.run('ls')).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('state folder') });
    expect(await agent.write('domain/a.py', BREACH)).toMatchObject(denial('pure'));
    expect(readdirSync(home.root)).toEqual(['file']);
  });

  test('an unknown event, tool or client is reported, and a tool that only reads is not', async () => {
    const project = guardedProject();
    const agent = agentIn(project);
    for (const [reply, name] of [
      [await agent.send('BeforeLunch'), 'BeforeLunch'],
      [await agent.before('scribble', { path: 'a.py', content: '' }), 'scribble'],
      [await agent.before('Write', { target: 'a.py' }), 'Write'],
      [await agentIn(project, 'emacs').start(), 'emacs'],
    ])
      expect(reply).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(`"${name}"`) });
    for (const tool of ['Read', 'TodoWrite', 'mcp__github__create_file'])
      expect(await agent.before(tool, { file_path: 'domain/a.py', content: BREACH })).toMatchObject(QUIET);
  });
});
