import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pythonTools } from '../../../bench/peers.ts';
import { createProject } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';

const lacks = (program, ...args) => spawnSync(program, args).status !== 0;

/** Runs real commands in a project, and troubleshoots what the last one printed. */
async function troubleshoot(project, commands, alter = (log) => log) {
  let logOutput = '';
  for (const [program, ...args] of commands) {
    const { stdout, stderr } = spawnSync(program, args, { cwd: project.root, encoding: 'utf8' });
    logOutput = alter(stdout + stderr);
  }
  const result = await project.call('troubleshoot_guided_workflow', { failure: { failureDetails: { logOutput } } });
  return { ...result, places: result.errors.map(({ frames }) => frames.map(({ file, line }) => `${file}:${line}`)) };
}

const PYTHON = {
  'shop/orders.py':
    'import json\n\n\ndef load_order(text, seen=[]):\n    seen.append(text)\n    return json.loads(text)\n',
  'main.py': 'from shop.orders import load_order\n\nload_order("{")\n',
  'tests/test_orders.py': 'from shop.orders import load_order\n\n\ndef test_load():\n    assert load_order("{")\n',
  'decoder.py': '',
};

test('a Node stack from a container, with commits, memories and no secret', async () => {
  const project = createProject({
    'lib/cart.mjs': `export function total(cart) {\n  return cart.items.at("${githubToken()}");\n}\n`,
    'main.mjs': "import { total } from './lib/cart.mjs';\ntotal({});\n",
  });
  project.commit('Add the cart');
  const observations = ['cart.mjs needs items', 'We like tea'];
  await project.call('create_entities', { entities: [{ name: 'notes', entityType: 'lesson', observations }] });
  const inContainer = (log) =>
    log
      .replaceAll(project.root, '/app')
      .replaceAll('\n', '\r\n')
      .replace(/^(?=.)/gm, 'web-1  | ');
  const result = await troubleshoot(project, [[process.execPath, 'main.mjs']], inContainer);
  expect(result).toMatchObject({
    summary: expect.stringContaining('At lib/cart.mjs:2: TypeError'),
    places: [['lib/cart.mjs:2', 'main.mjs:2']],
    commits: [{ subject: 'Add the cart' }],
    memories: [{ observation: observations[0] }],
  });
  expect(result.errors[0].frames[0]).toMatchObject({ function: 'total', code: 'return cart.items.at("[REDACTED]");' });
});

test("Node's syntax errors and test runner", async () => {
  const project = createProject({
    'bad.cjs': '\nconst = 1;\n',
    'a.test.mjs': "import test from 'node:test';\ntest('adds', () => {\n  throw new Error('no');\n});\n",
  });
  expect((await troubleshoot(project, [[process.execPath, 'bad.cjs']])).places).toEqual([['bad.cjs:2']]);
  for (const reporter of ['tap', 'spec']) {
    const result = await troubleshoot(project, [
      [process.execPath, '--test', `--test-reporter=${reporter}`, 'a.test.mjs'],
    ]);
    expect(result).toMatchObject({ failedTests: ['adds'], places: [['a.test.mjs:3']] });
  }
});

test.skipIf(lacks('python3', '--version'))('a Python traceback, with the findings near it', async () => {
  const result = await troubleshoot(createProject(PYTHON), [['python3', 'main.py']]);
  expect(result.places).toEqual([['shop/orders.py:6', 'main.py:3']]);
  expect(result.errors[0].message).toContain('JSONDecodeError');
  expect(result.findings.map(({ line }) => line)).toContain(4);
  expect(result.testPlan[1].command).toEqual(['python3', '-m', 'pytest', 'tests/test_orders.py']);
});

test.skipIf(!process.env.BYLAW_TEST_PEERS).each(['long', 'short', 'native'])(
  'pytest, --tb=%s',
  async (style) => {
    const python = join(await pythonTools('pytest==8.3.4'), 'python');
    const result = await troubleshoot(createProject(PYTHON), [
      [python, '-m', 'pytest', '--color=yes', `--tb=${style}`],
    ]);
    expect(result.places).toEqual([['shop/orders.py:6', 'tests/test_orders.py:5']]);
    expect(result.testPlan[0].command).toEqual(['python3', '-m', 'pytest', 'tests/test_orders.py::test_load']);
  },
  120_000,
);

test.skipIf(lacks('gcc', '--version') || process.platform !== 'linux')(
  'gcc, the linker and AddressSanitizer',
  async () => {
    const project = createProject({
      'src/bad.c': 'int main(void) {\n  return missing;\n}\n',
      'src/link.c': 'int gone(void);\nint main(void) {\n  return gone();\n}\n',
      'src/freed.c': '#include <stdlib.h>\nint main(void) {\n  int *p = malloc(4);\n  free(p);\n  return *p;\n}\n',
    });
    expect((await troubleshoot(project, [['gcc', 'src/bad.c']])).places).toEqual([['src/bad.c:2']]);
    expect((await troubleshoot(project, [['gcc', '-g', 'src/link.c']])).places).toEqual([['src/link.c:3']]);
    const result = await troubleshoot(project, [['gcc', '-g', '-fsanitize=address', 'src/freed.c'], ['./a.out']]);
    expect(result.places).toEqual([['src/freed.c:5', 'src/freed.c:4', 'src/freed.c:3']]);
    expect(result.errors[0].message).toBe('AddressSanitizer: heap-use-after-free');
  },
);

test('says that the cause is unknown when the text shows none', async () => {
  const failure = { failureType: 'other', failureDetails: { errorMessage: 'It is slow' } };
  expect(await createProject().call('troubleshoot_guided_workflow', { failure })).toMatchObject({
    summary: expect.stringContaining('unknown'),
    errors: [],
    testPlan: [],
  });
});
