import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { connect } from '../../../test/support/client.ts';
import { record } from '../../../test/support/decisions.ts';
import { readPage } from '../../../test/support/manual.ts';
import { httpReply, serveModel, setVariables } from '../../../test/support/model.ts';
import { BIN, createProject } from '../../../test/support/project.ts';

const FILES = {
  'AGENTS.md': '# Shop\n\n- Never use `os.path`.\n- Keep each function to one job.\n',
  'docs/adr/0001-jobs.md': record('Jobs', { decision: 'We will use httpx instead of `requests`.' }),
  'requirements.txt': 'httpx\n',
  'shop/cart.py': 'import os\n\nHOME = os.path.join("a", "b")\n',
};
const json = (project, ...args) => JSON.parse(project.run(['rules', ...args, '--format', 'json']).stdout);

test('suggest shows, --write adopts once, and list and coverage follow', () => {
  const project = createProject(FILES);
  expect(project.run(['rules', 'list']).stdout).toContain('no rules yet');
  expect(project.run(['rules', 'suggest']).stdout).toMatch(/line 3: "Never use `os.path`.".*1 violation today/s);
  expect(project.run(['review', '--only', 'decisions']).status).toBe(0);

  expect(json(project, 'suggest', '--write').changed).toEqual([
    '.bylaw/rules/instructions.yaml',
    'docs/adr/0001-jobs.md',
  ]);
  expect(project.read('AGENTS.md')).toBe(FILES['AGENTS.md']);
  expect(project.run(['review', '--only', 'decisions']).status).toBe(1);
  expect(json(project, 'suggest', '--write')).toMatchObject({ rules: [], changed: [] });
  expect(json(project, 'list').rules.at(-1)).toMatchObject({
    kind: 'forbid-api',
    file: '.bylaw/rules/instructions.yaml',
    rule: { source: { path: 'AGENTS.md', quote: 'Never use `os.path`.' } },
  });
  expect(json(project, 'coverage').counts).toMatchObject({ kept: 1, broken: 1, unchecked: 1 });
  expect(project.run(['rules', 'coverage']).stdout).toMatch(/3 +broken +Never use.*\n.*shop\/cart.py:3/);
});

test('list names a broken rule, and exits with 2', () => {
  const project = createProject({ 'AGENTS.md': '```bylaw\n- { id: a }\n```\n' });
  expect(project.run(['rules', 'list'])).toMatchObject({ status: 2, stdout: expect.stringContaining('AGENTS.md:2') });
});

test('a client gets the proposals of the instruction files alone, and a count of the rest', async () => {
  const client = await connect(['--root', createProject(FILES).root]);
  const generate = async (args) =>
    (await client.callTool({ name: 'generate_rules', arguments: args })).structuredContent;
  expect(await generate({ source: 'instructions' })).toMatchObject({
    rules: [{ path: 'AGENTS.md', line: 3, quote: 'Never use `os.path`.', violations: 1, examples: ['shop/cart.py:3'] }],
    uncheckedStatements: 1,
  });
  expect(new Set((await generate({})).rules.map(({ path }) => path))).toEqual(
    new Set(['AGENTS.md', 'docs/adr/0001-jobs.md']),
  );
});

test('each sentence that the manual shows gives the kind of rule beside it', async () => {
  const rows = [...readPage('docs/instructions.md').matchAll(/^\| "([^|]+)" \| (.+) \|$/gm)].flatMap(
    ([, said, kinds]) => said.split('" "').map((sentence) => ({ sentence, kinds })),
  );
  const project = createProject({
    'AGENTS.md': rows.map(({ sentence }) => `- ${sentence}\n`).join(''),
    'package.json': '{"dependencies": {"zod": "4"}}',
    'pnpm-lock.yaml': '',
    'docs/api/index.md': '',
    ...Object.fromEntries(
      ['api', 'storage', 'domain'].map((name) => [`shop/${name}/main.ts`, 'export const a = 1;\n']),
    ),
  });
  const { rules } = await project.call('generate_rules', { source: 'instructions' });
  const isRead = ({ sentence, kinds }) =>
    rules.some(
      ({ quote, rule }) => quote === sentence && Object.keys(rule).some((key) => kinds.includes(`\`${key}\``)),
    );
  expect(rows.length).toBeGreaterThan(5);
  expect(rows.filter((row) => !isRead(row))).toEqual([]);
});

describe('suggest --model', () => {
  const LONG_TAIL = {
    'shop/AGENTS.md':
      '- Keep the clock out of prices.\n- Keep dice out of discounts.\n- Keep each function to one job.\n',
    'shop/price.py': 'import time\n\nNOW = time.time()\n',
    'tools/timer.py': 'import time\n\nNOW = time.time()\n',
  };
  const draft = (id, api, bad) => ({
    checkable: true,
    rule: JSON.stringify({ id, 'forbid-api': [api], examples: { bad: [bad], good: ['x = 1'] }, language: 'python' }),
  });
  const CLOCK = draft('no-clock', 'time.time', 'import time\ntime.time()');
  const DICE = draft('no-dice', 'random.random', 'y = 2');
  const JUDGEMENT = { checkable: false, rule: '' };
  // The mock answers from this process, so the command must not block it.
  const suggest = (project, ...args) =>
    promisify(execFile)(process.execPath, [BIN, 'rules', 'suggest', '--model', '--format', 'json', ...args], {
      cwd: project.root,
    }).then(({ stdout, stderr }) => ({ ...JSON.parse(stdout), stderr }));

  test('adopts a draft within its scope, and drops one that fails its examples twice', async () => {
    const { chats } = await serveModel([CLOCK, DICE, DICE, JUDGEMENT]);
    const project = createProject(LONG_TAIL);
    expect(await suggest(project, '--write')).toMatchObject({
      rules: [{ rule: { id: 'no-clock' }, quote: 'Keep the clock out of prices.', examples: ['shop/price.py:3'] }],
      dropped: [{ path: 'shop/AGENTS.md', line: 2, reason: expect.stringContaining('example') }],
      uncheckedStatements: 2,
    });
    expect(chats[2].messages[1].content).toContain('Your last draft was refused');
    expect(json(project, 'coverage').counts).toMatchObject({ broken: 1, unchecked: 2 });
  });

  test('keeps the drafts that it has when the model fails, and says so', async () => {
    await serveModel([CLOCK, httpReply(400, { error: 'out of memory' })]);
    expect(await suggest(createProject(LONG_TAIL))).toMatchObject({
      rules: [{ rule: { id: 'no-clock' } }],
      stderr: expect.stringContaining('stopped after 1 statement'),
    });
  });

  test('without a model, it says so and writes nothing', () => {
    setVariables({ BYLAW_MODEL: 'off' });
    const project = createProject(FILES);
    expect(project.run(['rules', 'suggest', '--model', '--write'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('BYLAW_MODEL'),
    });
    expect(project.workspace.stat('.bylaw')).toBeUndefined();
  });
});
