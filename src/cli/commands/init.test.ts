import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/agent.ts';
import { record } from '../../../test/support/decisions.ts';
import { createProject, withBylawOnPath } from '../../../test/support/project.ts';
import { packagePath } from '../../core/package.ts';
import { parseSettings } from '../../features/setup/merge.ts';

const MISTAKE = 'def add(item, items=[]):\n    items.append(item)\n    return items\n';
const ENTRY = { command: 'bylaw', args: ['serve'] };

function setUp(files = {}, home = {}) {
  const project = createProject(files);
  const { root } = createProject(home);
  const env = { ...withBylawOnPath(), HOME: root, USERPROFILE: root };
  return Object.assign(project, {
    init: (...args) => project.run(['init', ...args], { env }),
    settings: (path) => parseSettings(project.read(path).replace(/^\ufeff/, ''), path).value,
    snapshot: () =>
      Object.fromEntries(
        readdirSync(project.root, { recursive: true })
          .filter((path) => project.workspace.stat(path).isFile())
          .map((path) => [path.replaceAll('\\', '/'), project.read(path)]),
      ),
  });
}

/** The same as `init`, without the cost of a process. */
async function wired(clients, files) {
  const project = setUp(files);
  await connect(project, clients);
  return project;
}

const decided = (title, decision) => `# ${title}\n\n## Status\n\nAccepted\n\n## Decision\n\n${decision}\n`;
const app = () => ({
  'requirements.txt': 'fastapi\nrequests\n',
  'app/cart.py': MISTAKE,
  'app/client.py': 'import requests\n\nsession = requests.Session()\n',
  'docs/adr/0001-storage.md': decided('1. Storage', 'We will use PostgreSQL instead of MongoDB.'),
  'docs/adr/0002-http.md': decided('2. HTTP', 'We will use httpx instead of `requests`.'),
});

test('shows the stack and a finding, adopts what the records state, and leaves only new findings to report', () => {
  const project = setUp(app());
  const { status, stdout } = project.init('--yes');
  expect(status).toBe(0);
  expect(stdout).toMatch(/Stack +Python, FastAPI/);
  expect(stdout).toContain('2 records in docs/adr');
  expect(stdout).toContain('--> app/cart.py:1:');
  expect(stdout).toMatch(/does not keep\n +docs\/adr\/0002-http.md:9/);
  expect(project.read('docs/adr/0002-http.md')).toContain('```bylaw');
  expect(project.run(['review']).status).toBe(0);
  expect(project.run(['review', '--no-baseline']).status).toBe(1);

  project.write({ 'requirements.txt': 'fastapi\nrequests\npymongo\n' });
  expect(JSON.parse(project.run(['review', '--format', 'json']).stdout).violations).toMatchObject([
    { file: 'requirements.txt', line: 3, decision: 'adr://adr/0001-storage' },
  ]);
});

test('makes rules of the structure, unless the team has its own, and warns of what the baseline hides', () => {
  const shop = () => {
    const project = setUp();
    cpSync(packagePath('examples/shop'), project.root, { recursive: true });
    return project;
  };
  const governed = shop();
  expect(governed.init('--yes').stdout).toContain('Mend the 3 critical findings');
  expect(existsSync(governed.path('.bylaw/rules'))).toBe(false);

  const project = shop();
  rmSync(project.path('docs'), { recursive: true });
  project.init('--yes');
  project.write({ 'shop/storage/new.py': 'from shop.api import products\n\nprint(products)\n' });
  expect(project.run(['review'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('[storage-stays-below]'),
  });
});

test('a second run changes nothing, hides no new finding, and brings back no deleted rule', () => {
  const project = setUp(app());
  project.init('--yes', '--client', 'all');
  project.write({ 'app/new.py': MISTAKE, 'docs/adr/0001-storage.md': app()['docs/adr/0001-storage.md'] });
  const before = project.snapshot();
  expect(project.init('--client', 'all')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('nothing needs'),
  });
  expect(project.snapshot()).toEqual(before);
});

describe('instruction files', () => {
  const AGENTS = '# Shop\n\n- Never use `os.path`.\n- Never use `eval()`.\n- Keep each function to one job.\n';
  const CART = 'import os.path\n\n\ndef add(item, items=[]):\n    items.append(os.path.join(item))\n';
  const rulesBrokenIn = (project) =>
    JSON.parse(project.run(['review', '--format', 'json']).stdout).violations.map(
      ({ file, rule }) => `${file} ${rule}`,
    );

  test('it leads with their words, adopts them with old breaches in the baseline, and installs the skill', () => {
    const project = setUp({ 'AGENTS.md': AGENTS, 'cart.py': CART });
    expect(project.init('--yes', '--client', 'claude').stdout).toMatch(
      /^Your AGENTS.md makes 3 demands. I can enforce 2, and the code breaks 1 today.\n/,
    );
    expect(project.read('.claude/skills/enforce-instructions/SKILL.md')).toMatch(
      /^---\nname: enforce.*validate_rules/s,
    );
    expect(rulesBrokenIn(project)).toEqual([]);
    project.write({ 'new.py': 'import os\n\nHOME = os.path.join("a")\n' });
    expect(rulesBrokenIn(project)).toEqual(['new.py no-os-path']);
  });

  test('its own note makes no demand, but a line that is appended to it does', async () => {
    const project = setUp();
    project.init('--yes');
    project.write({ 'AGENTS.md': `${project.read('AGENTS.md')}- Never swallow an error.\n` });
    expect((await project.json('adr://statements')).statements).toMatchObject([{ text: 'Never swallow an error.' }]);
  });

  test('a rule that the team wrote counts in the headline', () => {
    const block = ['Never import `redis`.', 'Keep the cart away from caches.']
      .map((text, index) => `- ${text}\n\n\`\`\`bylaw\n- { id: cache-${index}, forbid-import: redis }\n\`\`\`\n`)
      .join('\n');
    expect(setUp({ 'AGENTS.md': block, 'cart.py': 'import redis\n' }).init('--dry-run').stdout).toContain(
      'makes 2 demands. I can enforce 2, and the code breaks 2 today.',
    );
  });

  test('a project that the first release set up is offered them, and no newer finding is hidden', () => {
    const entry = { file: 'cart.py', rule: 'mutable-default-argument', fingerprint: '3b2e877f144d66f3' };
    const project = setUp({
      'AGENTS.md': AGENTS,
      '.bylaw/baseline.json': JSON.stringify({ version: 1, findings: [entry] }),
      'cart.py': CART,
      'new.py': MISTAKE,
    });
    expect(project.init('--yes').stdout).toContain('I can enforce 2, and the code breaks 1 today.');
    expect(rulesBrokenIn(project)).toEqual(['new.py mutable-default-argument']);
    expect(project.init().stdout).toContain('nothing needs');
  });
});

test('at most five rules are inferred from the code', async () => {
  const files = [...'abcdefghi'].flatMap((name, index, names) =>
    [1, 2, 3, 4, 5, 6].map((n) => [
      `shop/part_${name}/file_${n}.py`,
      index > 0 ? `from shop.part_${names[index - 1]} import file_${n}\n` : '',
    ]),
  );
  const project = setUp(Object.fromEntries(files));
  expect((await project.call('generate_rules', { source: 'patterns' })).rules.length).toBeGreaterThan(5);
  project.init('--yes');
  expect(project.read('.bylaw/rules/structure.yaml').match(/- id:/g)).toHaveLength(5);
});

test('writes nothing in a dry run, or when nobody can be asked', () => {
  const project = setUp(app());
  expect(project.init('--dry-run', '--yes')).toMatchObject({ status: 0, stdout: expect.stringContaining('.mcp.json') });
  expect(project.init()).toMatchObject({ status: 2, stderr: expect.stringContaining('--yes') });
  expect(project.snapshot()).toEqual(app());
});

test('leaves out what it is told to', () => {
  const project = setUp(app());
  project.init('--yes', '--no-rules', '--no-baseline', '--no-hook');
  expect(project.snapshot()).toEqual({ ...app(), '.mcp.json': expect.any(String), 'AGENTS.md': expect.any(String) });
});

describe('clients', () => {
  test('each gets its own format, with no absolute path, and Claude Desktop gets its entry printed', () => {
    const project = setUp();
    const { stdout } = project.init('--yes', '--client', 'all');
    for (const path of ['.mcp.json', '.cursor/mcp.json', '.kiro/settings/mcp.json', '.gemini/settings.json'])
      expect(project.settings(path)).toMatchObject({ mcpServers: { bylaw: ENTRY } });
    expect(project.settings('.vscode/mcp.json')).toEqual({ servers: { bylaw: { type: 'stdio', ...ENTRY } } });
    expect(project.settings('.codex/config.toml')).toEqual({
      mcp_servers: { bylaw: { ...ENTRY, env_vars: expect.arrayContaining(['BYLAW_DATABASE_URL']) } },
    });
    expect(project.settings('opencode.json')).toEqual({
      mcp: { bylaw: { type: 'local', command: ['bylaw', 'serve'] } },
    });
    expect(project.settings('.cursor/hooks.json')).toMatchObject({
      version: 1,
      hooks: { stop: [{ command: 'bylaw hook --client cursor' }] },
    });
    expect(project.settings('.github/hooks/bylaw.json').hooks.Stop).toHaveLength(1);
    expect(project.settings('.kiro/hooks/bylaw.json').hooks[3]).toMatchObject({
      trigger: 'Stop',
      action: { type: 'command', command: 'bylaw hook --client kiro' },
    });
    expect(project.settings('.claude/settings.json').hooks.PostToolUse).toMatchObject([
      { hooks: [{ type: 'command', command: 'bylaw hook' }] },
    ]);
    expect(Object.values(project.snapshot()).join('\n')).not.toMatch(/[\s"'](\/|[A-Z]:\\)\w/);
    expect(JSON.parse(/\{.*\}/.exec(stdout)[0]).mcpServers.bylaw.args).toContain(project.root);
  });

  test.each([
    ["the project's agent", { '.cursor/rules/a.mdc': '' }, { '.codex/a': '' }, ['.cursor/mcp.json']],
    [
      "the person's, beside an editor",
      { '.vscode/a': '' },
      { '.codex/a': '' },
      ['.codex/config.toml', '.vscode/mcp.json'],
    ],
    ['the common file', {}, {}, ['.mcp.json']],
  ])('by default it connects %s', (_name, files, home, expected) => {
    const project = setUp(files, home);
    project.init('--yes');
    expect(
      Object.keys(project.snapshot())
        .filter((path) => /mcp|toml/.test(path))
        .sort(),
    ).toEqual(expected);
  });

  test("the project's own copy is started by a relative path", () => {
    const project = setUp({ 'node_modules/bylaw/dist/bylaw.js': '' });
    project.init('--yes', '--client', 'Claude Code,cursor');
    expect(project.settings('.mcp.json').mcpServers.bylaw).toEqual({
      command: 'node',
      args: ['node_modules/bylaw/dist/bylaw.js', 'serve'],
    });
    expect(project.read('.cursor/mcp.json')).toMatch(/"\$\{workspaceFolder\}\/node_modules/);
    expect(project.read('.claude/settings.json')).toMatch(/\$\{CLAUDE_PROJECT_DIR\}\/node_modules/);
  });

  test("the first release's hook stays, and the other events are added", async () => {
    const own = { matcher: 'Edit|Write', hooks: [{ type: 'command', command: 'bylaw hook --fail-on critical' }] };
    const project = await wired('claude', {
      '.claude/settings.json': JSON.stringify({ hooks: { PostToolUse: [own] } }),
    });
    const { hooks } = project.settings('.claude/settings.json');
    expect(Object.keys(hooks).sort()).toEqual(['PostToolUse', 'PreToolUse', 'SessionStart', 'Stop']);
    expect(hooks.PostToolUse).toEqual([own]);
  });

  test.each([
    [{ 'CLAUDE.md': '# Ours\n' }, 'CLAUDE.md', /^# Ours\n\n@AGENTS.md\n$/],
    [{ '.claude/CLAUDE.md': '# Ours\n' }, '.claude/CLAUDE.md', /@\.\.\/AGENTS.md\n$/],
    [{ 'CLAUDE.local.md': '' }, 'CLAUDE.md', /^@AGENTS.md\n$/],
    [{ 'CLAUDE.md': 'See @AGENTS.md\n' }, 'CLAUDE.md', /^See @AGENTS.md\n$/],
    [{ 'CLAUDE.md': '# Copy\n', 'AGENTS.md': '# Copy\n' }, 'CLAUDE.md', /^# Copy\n\n<!-- bylaw -->/],
    [{}, '.gemini/settings.json', /"fileName": \[\s+"GEMINI.md",\s+"AGENTS.md"/],
    [
      { '.gemini/settings.json': '{"context": {"fileName": "OURS.md"}}' },
      '.gemini/settings.json',
      /"OURS.md",\s*"AGENTS.md"/,
    ],
  ])('a client that would ignore AGENTS.md is led to it: %j', async (files, path, expected) => {
    expect((await wired('claude,gemini', files)).read(path)).toMatch(expected);
  });

  test('existing files keep their encoding, entries and text, and an entry of the same name is left alone', () => {
    const own = '{"mcpServers": {"bylaw": {"command": "bylaw", "args": ["serve", "--allow-exec"]}}}';
    const project = setUp({
      '.mcp.json': own,
      '.cursor/mcp.json': Buffer.from('\ufeff{\r\n  // für alle\r\n  "mcpServers": {}\r\n}', 'utf16le'),
      '.claude/settings.json': '{"hooks": {"PostToolUse": [{"matcher": "Bash", "hooks": []}]}}',
      'agents.md': '# Ours\r\nRun the tests.',
    });
    project.init('--yes');
    expect(project.read('.mcp.json')).toBe(own);
    expect(readFileSync(project.path('.cursor/mcp.json'), 'utf16le')).toMatch(
      /^\ufeff\{\r\n {2}\/\/ für alle\r\n.*bylaw/s,
    );
    expect(project.settings('.claude/settings.json').hooks.PostToolUse).toHaveLength(2);
    expect(project.read('agents.md')).toMatch(/^# Ours\r\nRun the tests.\r\n\r\n<!-- bylaw -->\r\n/);
  });
});

test.each([
  [{ '.mcp.json': '{\n  "mcpServers": {\n' }, [], '.mcp.json:3: invalid JSON'],
  [{ '.mcp.json': '{\n  "mcpServers": []\n}' }, [], '.mcp.json:2: mcpServers should be an object'],
  [{ '.mcp.json': '{"mcpServers": {}, "mcpServers": {}}' }, [], 'appears twice'],
  [{ '.claude/settings.json': '{"hooks": {"PostToolUse": {}}}' }, [], 'should be a list'],
  [{ '.codex/config.toml': 'model = \n' }, [], 'config.toml:1: invalid TOML'],
  [{ 'docs/adr/0001-a.md': record('A', { rules: '- { id: a }' }) }, [], 'docs/adr/0001-a.md:'],
  [{}, ['--client', 'curser'], 'Did you mean "cursor"?'],
])('bad input is named, and nothing is written: %j', (files, args, message) => {
  const project = setUp(files);
  expect(project.init('--yes', ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(project.snapshot()).toEqual(files);
});

test.skipIf(process.platform === 'win32').each([
  ['.mcp.json', () => createProject().path('mcp.json')],
  ['AGENTS.md', (project) => project.path('.git/description')],
])('%s is not written through a link that leaves the project or enters .git', (name, targetOf) => {
  const project = setUp();
  const target = targetOf(project);
  symlinkSync(target, project.path(name));
  expect(project.init('--yes').status).toBe(2);
  expect(existsSync(target)).toBe(false);
});
