import { spawn } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { dirname } from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { BIN, createProject } from '../../test/support/project.ts';
import { isRunning, residentOf, stopResidents, WITH_RESIDENT } from '../../test/support/resident.ts';
import { orElse } from '../core/errors.ts';
import { socketFolder, socketOf } from './address.ts';

const FILES = {
  '.gitignore': 'build/\n',
  '.bylaw/rules/team.yaml': '- { id: layers, layers: [web, domain] }\n- { id: cycles, no-cycles: true }\n',
  'web/view.py': 'import domain.price\n',
  'domain/price.py': 'RATE = 1\n',
  'domain/tax.py': 'import web.view\n\nprint(web.view)\n',
};
const written = (path) =>
  JSON.stringify({
    hook_event_name: 'PostToolUse',
    tool_name: 'Write',
    tool_input: { file_path: path },
    tool_response: { type: 'create' },
  });
const hook = (project, path = 'domain/tax.py') => project.run(['hook'], { input: written(path), env: WITH_RESIDENT });

async function started(project) {
  hook(project);
  await expect.poll(() => residentOf(project), { timeout: 60_000 }).toBeDefined();
  return residentOf(project);
}

const ended = (pid) => expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);

afterEach(stopResidents);

test('a hook starts a resident, which answers in the surroundings of each caller until it is stopped', async () => {
  const project = createProject(FILES);
  const run = (args, options) => project.run(args, { ...options, env: { ...WITH_RESIDENT, ...options?.env } });
  const alone = run(['review']);
  expect(run(['resident', 'status']).stdout).toMatch(/^No resident is running/);
  const before = readdirSync(project.root, { recursive: true });
  const { pid } = await started(project);
  expect(statSync(socketFolder()).mode & 0o777).toBe(0o700);
  expect(statSync(socketOf(project.root)).mode & 0o777).toBe(0o600);

  expect(hook(project)).toMatchObject({ status: 2, stderr: expect.stringContaining('web is a layer above domain') });
  expect(run(['review'])).toEqual(alone);
  const coloured = run(['review', 'tax.py'], { cwd: project.path('domain'), env: { FORCE_COLOR: '1' } });
  expect(coloured.stdout).toContain('\x1b[22m tax.py:1:1');
  expect(run(['context', 'web/view.py']).stdout).toMatch(/^Rules\n {2}layers/);
  expect(run(['review', '--nonsense'])).toEqual(project.run(['review', '--nonsense']));
  expect((await residentOf(project)).requests).toBe(5);
  expect(readdirSync(project.root, { recursive: true })).toEqual(before);

  for (const env of [{ CI: 'true' }, { BYLAW_RESIDENT: 'off' }, { BYLAW_MAX_NESTING: '50' }])
    expect(run(['review', '--only', 'decisions'], { env }).status).toBe(1);
  expect(run(['review', '--update-baseline']).status).toBe(0);
  expect(JSON.parse(run(['resident', 'status', '--format', 'json'], { env: { CI: '1' } }).stdout)).toMatchObject({
    running: true,
    disabled: 'CI is set',
    residents: [{ pid, root: project.root, requests: 5 }],
  });
  expect(run(['resident', 'stop']).stdout).toBe(`Stopped the resident, process ${pid}.\n`);
  await ended(pid);
});

test('a caller does the work of a resident that is stuck, and a resident ends with its project', async () => {
  const project = createProject(FILES);
  const stuck = await started(project);
  process.kill(stuck.pid, 'SIGSTOP');
  try {
    expect(hook(project).status).toBe(2);
    utimesSync(socketOf(project.root), 0, 0);
    await started(project);
  } finally {
    process.kill(stuck.pid, 'SIGCONT');
  }
  await ended(stuck.pid);
  const { pid } = await residentOf(project);
  rmSync(project.root, { recursive: true });
  await ended(pid);
  expect(existsSync(socketOf(project.root))).toBe(false);
});

test('no resident is started where other users could reach it', () => {
  const project = createProject(FILES);
  mkdirSync(socketFolder(), { recursive: true });
  chmodSync(socketFolder(), 0o755);
  try {
    expect(hook(project).status).toBe(2);
    expect(project.run(['resident', 'status'], { env: WITH_RESIDENT }).stdout).toContain('is open to other users');
    expect(readdirSync(socketFolder())).toEqual([]);
  } finally {
    chmodSync(socketFolder(), 0o700);
  }
});

test.runIf(process.platform === 'linux')('twenty hooks at once start one resident', async () => {
  const project = createProject({ '.bylaw/rules/team.yaml': '- { id: no-pip, forbid-command: pip }\n' });
  const event = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'pip install x' } };
  const input = JSON.stringify(event);
  const denial = project.run(['hook'], { input });
  expect(denial.stderr).toContain('forbidden `pip`');
  const codes = Array.from({ length: 20 }, () => {
    const child = spawn(process.execPath, [BIN, 'hook'], {
      cwd: project.root,
      env: { ...process.env, ...WITH_RESIDENT },
    });
    child.stdin.end(input);
    return new Promise((resolve) => child.on('close', resolve));
  });
  expect(new Set(await Promise.all(codes))).toEqual(new Set([denial.status]));
  const commandOf = (pid) => orElse(() => readFileSync(`/proc/${pid}/cmdline`, 'utf8'), '');
  const residents = readdirSync('/proc').filter((pid) => commandOf(pid).endsWith(`resident.mjs\0${project.root}\0`));
  await expect.poll(() => residentOf(project), { timeout: 60_000 }).toBeDefined();
  expect(residents.map(Number)).toEqual([(await residentOf(project)).pid]);
});

const PATHS = ['web/view.py', 'web/new/form.py', 'domain/price.py', 'domain/tax.py', 'build/made.py'];
// Texts of one length, so that only a file's content tells its versions apart.
const TEXTS = ['import web.view', 'import domain.tax', 'import domain.price', 'import flask', 'eval(input())'].map(
  (line) => `${line.padEnd(20)}\n`,
);
const RULES = [
  ['.bylaw/rules/team.yaml', '- { id: layers, layers: [domain, web] }\n'],
  ['.bylaw/rules/team.yaml', '- { id: broken, layers: 1 }\n'],
  ['.bylaw/rules/team.yaml', FILES['.bylaw/rules/team.yaml']],
  ['domain/AGENTS.md', '```bylaw\n- { id: no-flask, forbid-import: flask }\n```\n'],
  ['.bylaw/config.yaml', 'rules: { unused-import: critical, cycles: off }\n'],
  ['.gitignore', 'web/new/\n'],
];

test('edits, renames, branches, rules and kills give the same answers with and without a resident', async () => {
  const project = createProject(FILES);
  project.commit();
  project.git('branch', 'other');
  await started(project);
  const move = (from, to) => {
    if (!existsSync(project.path(from)) || existsSync(project.path(to))) return;
    mkdirSync(dirname(project.path(to)), { recursive: true });
    renameSync(project.path(from), project.path(to));
  };
  const steps = {
    edit: (a, b) => project.write({ [PATHS[a % 5]]: TEXTS[b % 5] }),
    rename: (a, b) => move(PATHS[a % 5], PATHS[b % 5]),
    swapFolders() {
      move('web', 'spare');
      move('domain', 'web');
      move('spare', 'domain');
    },
    rule: (a) => project.write(Object.fromEntries([RULES[a % RULES.length]])),
    switchBranch: () => {
      project.commit();
      project.git('checkout', '--quiet', project.git('branch', '--show-current').trim() === 'main' ? 'other' : 'main');
    },
  };
  const step = fc.tuple(fc.constantFrom('edit', ...Object.keys(steps)), fc.nat(), fc.nat());
  const rounds = fc.sample(
    fc.array(step, { minLength: 3, maxLength: 3 }),
    Number(process.env.BYLAW_TEST_RESIDENT_ROUNDS ?? 12),
  );
  const answers = new Set();
  for (const [round, changes] of rounds.entries()) {
    const path = PATHS[round % 4];
    const args = [['review', '--format', 'json'], ['hook'], ['review', '--changed'], ['context', path]][round % 4];
    const { pid, requests } = await residentOf(project);
    const isKilled = round % 5 === 4;
    if (isKilled) process.kill(pid, 'SIGKILL');
    for (const [name, a, b] of changes) steps[name](a, b);

    const warm = project.run(args, { input: written(path), env: WITH_RESIDENT });
    const cold = project.run(args, { input: written(path), env: { XDG_CACHE_HOME: createProject().root } });
    expect(warm, `round ${round}: ${JSON.stringify(changes)}`).toEqual(cold);
    answers.add(warm.stdout + warm.stderr);
    if (isKilled) await started(project);
    else expect((await residentOf(project)).requests).toBe(requests + 1);
  }
  expect(answers.size).toBeGreaterThan(6);
}, 600_000);
