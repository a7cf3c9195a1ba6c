import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { has } from '../../../test/support/toolchain.ts';

afterEach(() => vi.unstubAllEnvs());

const hasProgram = (name) => has.gcc && spawnSync(name, ['--version']).status === 0;
const script = (test) => JSON.stringify({ scripts: { test } });

const WEB = {
  'web/package.json': script('node --test'),
  'web/sum.test.mjs': `import assert from 'node:assert';
import test from 'node:test';
test('adds', () => {
  assert.strictEqual(1 + 1, 3);
});
test('counts', () => {});
`,
};

test('find_tools offers it first for running the tests', async () => {
  const { tools } = await createProject({}, { allowExec: true }).call('find_tools', { query: 'run the tests' });
  expect(tools[0].name).toBe('run_project_command');
});

test('needs permission, a command, and one package', async () => {
  const files = { ...WEB, 'api/go.mod': '' };
  expect((await createProject(files).fail('run_project_command', { purpose: 'test' })).message).toContain(
    '--allow-exec',
  );
  const { fail } = createProject(files, { allowExec: true });
  const message = async (args) => (await fail('run_project_command', { purpose: 'test', ...args })).message;
  expect(await message({})).toContain('api, web');
  expect(await message({ purpose: 'e2e' })).toContain('e2e command');
  expect(await message({ path: 'web', network: true })).toContain('--allow-network');
  expect(await message({ path: 'web', sanitize: true })).toContain('is for C');
});

test('a failing test is run, located and run again', async () => {
  const project = createProject(WEB, { allowExec: true });
  const run = (args) => project.call('run_project_command', { purpose: 'test', ...args });
  const { failedTests, ...first } = await run({});
  expect(first).toMatchObject({
    success: false,
    command: ['npm', 'test'],
    cwd: 'web',
    failures: [{ file: 'web/sum.test.mjs', line: 4 }],
  });
  project.write({ 'web/sum.test.mjs': WEB['web/sum.test.mjs'].replace('3', '2') });
  expect(await run({ filter: failedTests[0] })).toMatchObject({
    success: true,
    command: ['node', '--test', '--test-name-pattern=adds'],
  });
}, 30_000);

describe.skipIf(!hasProgram('make'))('make', () => {
  const run = (recipe, args = {}, files = {}) => {
    const project = createProject({ Makefile: `test:\n\t${recipe}\n`, ...files }, { allowExec: true });
    return project.call('run_project_command', { purpose: 'test', ...args }).then((result) => ({ ...result, project }));
  };

  test("is stopped at its time limit, and has none of the server's variables", async () => {
    vi.stubEnv('SERVER_ONLY', 'value');
    expect(await run('sleep 60', { timeoutMs: 200 })).toMatchObject({ success: false, timedOut: true });
    expect(await run('@echo "[$$SERVER_ONLY]"')).toMatchObject({ success: true, output: '[]' });
  });

  test('a filter that matches no test does not pass', async () => {
    const files = { 'go.mod': '', '.venv/bin/go': '#!/bin/sh\necho "ok  shop 0.01s [no tests to run]"\n' };
    const project = createProject(files, { allowExec: true });
    spawnSync('chmod', ['+x', project.path('.venv/bin/go')]);
    expect(await project.call('run_project_command', { purpose: 'test', filter: 'TestGone' })).toMatchObject({
      success: false,
      exitCode: 0,
      warnings: ['No test matches "TestGone".'],
    });
  });

  test.skipIf(!has.sandbox)('cannot write outside the project', async () => {
    const { root } = createProject();
    await run(`touch ${join(root, 'left')}`);
    expect(existsSync(join(root, 'left'))).toBe(false);
  });

  test("gives the compiler's diagnostics, and finds an overflow with sanitizers", async () => {
    const code =
      '#include <stdlib.h>\nint main(void) {\n  int unused;\n  char *p = calloc(1, 4);\n  return p[4] * 0 + (p[4] == 77);\n}\n';
    const files = { 'lib/a.c': code, 'lib/Makefile': 'test: a\n\t./a\na: a.c\n\t$(CC) -Wall -o a a.c\n' };
    expect(await run('true', { path: 'lib', sanitize: true }, files)).toMatchObject({
      success: false,
      diagnostics: [{ file: 'lib/a.c', line: 3, option: '-Wunused-variable' }],
      report: { file: 'lib/a.c', line: 5 },
    });
  });
});

test.skipIf(!hasProgram('cmake'))(
  'CMake is configured with its tests on, built, and tested from the right folder',
  async () => {
    const project = createProject(
      {
        'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(shop C)
option(SHOP_TESTS "Build the tests" OFF)
if(SHOP_TESTS)
  enable_testing()
  add_executable(check check.c)
  add_test(NAME check COMMAND check)
endif()
`,
        'check.c': '#include <assert.h>\nint main(void) {\n  assert(1 == 2);\n}\n',
      },
      { allowExec: true },
    );
    expect(await project.call('run_project_command', { purpose: 'test' })).toMatchObject({
      failedTests: ['check'],
      failures: [{ file: 'check.c', line: 3 }],
    });
  },
  60_000,
);
