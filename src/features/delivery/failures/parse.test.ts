import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';

/** What the runners really printed for a small shop, with the folder changed to that of a CI runner. */
const printed = (name) =>
  readFileSync(new URL(`../../../../test/fixtures/failures/${name}.txt`, import.meta.url), 'utf8');

const scripts = (folder, runner) => ({
  [`${folder}/package.json`]: JSON.stringify({ scripts: { test: runner } }),
  ...Object.fromEntries(['cart.js', 'cart.test.js', 'broken.test.js'].map((name) => [`${folder}/src/${name}`, ''])),
});
const GO = {
  'go/go.mod': 'module example.com/shop\n',
  'go/main.go': '',
  'go/cart/cart.go': '',
  'go/cart/cart_test.go': 'func TestA',
  'go/old/cart_test.go': '',
};
const RUST = { 'rs/Cargo.toml': '[package]\n', 'rs/src/lib.rs': '' };

async function read(name, files, alter = (log) => log) {
  const failure = { failureDetails: { logOutput: alter(printed(name)) } };
  const result = await createProject(files).call('troubleshoot_guided_workflow', { failure });
  return { ...result, places: result.errors.map(({ frames: [first] }) => `${first?.file}:${first?.line}`) };
}

test.each([
  ['as printed', (log) => log],
  ['behind Turborepo, with CRLF', (log) => log.replace(/^/gm, '@shop/js:test: ').replaceAll('\n', '\r\n')],
  ['with its summary repeated', (log) => `${log}Summary of all failing tests\n${log}`],
])('Jest %s: each failed test once, with both values, and nothing that was logged', async (_name, alter) => {
  const result = await read('jest', scripts('js', 'jest'), alter);
  expect(result.places).toEqual(
    ['cart.test.js:9', 'cart.test.js:12', 'cart.test.js:12', 'cart.js:2', 'broken.test.js:1'].map(
      (place) => `js/src/${place}`,
    ),
  );
  expect(result.errors[0]).toMatchObject({
    test: 'src/cart.test.js > cart > adds prices',
    expected: '2',
    received: '3',
  });
  expect(result.errors[2]).toMatchObject({ expected: '"sum": 0', received: '"sum": 3' });
  expect(result.failedTests).toHaveLength(5);
});

test('Jest with --verbose', async () => {
  const { errors, testPlan } = await read('jest-verbose', scripts('js', 'jest'));
  expect(errors).toHaveLength(4);
  const names = 'cart adds prices|cart keeps 1|cart keeps 2|cart takes the first';
  expect(testPlan[0]).toMatchObject({ cwd: 'js', command: ['npm', 'test', '--', '-t', names, 'src/cart.test.js'] });
});

test('Vitest, where another package has files of the same names', async () => {
  const { places, errors, testPlan } = await read('vitest', { ...scripts('js', 'jest'), ...scripts('vt', 'vitest') });
  expect(places).toEqual(
    ['broken.test.js:1', 'cart.test.js:9', 'cart.test.js:12', 'cart.test.js:12', 'cart.js:2'].map(
      (place) => `vt/src/${place}`,
    ),
  );
  expect(errors[1]).toMatchObject({ expected: '2', received: '3' });
  expect(testPlan.map(({ cwd }) => cwd)).toEqual(['vt', 'vt', 'vt']);
});

test("pytest in a monorepo is answered with the backend's command, and not the root's", async () => {
  const files = {
    ...scripts('.', 'jest'),
    'py/pyproject.toml': '',
    'py/uv.lock': '',
    'py/shop/cart.py': '',
    'py/tests/test_cart.py': 'def test_a(): ...',
  };
  const { places, errors, testPlan } = await read('pytest', files);
  expect(places).toEqual([
    'py/tests/test_cart.py:7',
    'py/shop/cart.py:6',
    'py/shop/cart.py:6',
    'py/tests/test_cart.py:21',
  ]);
  expect(errors[0].detail).toContain("{'sum': 1} != {'sum': 2}");
  expect(testPlan[0].command.slice(0, 4)).toEqual(['uv', 'run', 'pytest', 'tests/test_cart.py::test_total']);
  expect(testPlan.at(-1)).toMatchObject({ cwd: 'py', command: ['uv', 'run', 'pytest'] });
});

test.each(['go', 'go-verbose'])("%s: subtests, a panic, and no passing test's log", async (name) => {
  const { places, errors, failedTests, testPlan } = await read(name, GO);
  expect(places).toEqual(
    ['cart_test.go:11', 'cart_test.go:16', 'cart_test.go:16', 'cart.go:8'].map((place) => `go/cart/${place}`),
  );
  expect(failedTests).toEqual(['TestTotal', 'TestTable/one', 'TestTable/two', 'TestFirst']);
  expect(errors[0]).toMatchObject({ expected: '2', received: '1' });
  expect(testPlan[0]).toMatchObject({
    cwd: 'go',
    command: ['go', 'test', './...', '-run', 'TestTotal|TestTable|TestFirst'],
  });
});

test('a Go program that panics', async () => {
  expect((await read('go-panic', GO)).summary).toBe(
    'At go/cart/cart.go:8: panic: runtime error: index out of range [0] with length 0',
  );
});

test.each(['cargo', 'cargo-backtrace'])('%s: a test that is meant to panic is no error', async (name) => {
  const { places, errors, failedTests } = await read(name, RUST);
  expect(places).toEqual(['rs/src/lib.rs:11', 'rs/src/lib.rs:6']);
  expect(errors[0].detail).toBe('left: 1\nright: 2');
  expect(failedTests).toEqual(['adds_prices', 'takes_the_first']);
});

test("rustc's errors", async () => {
  expect((await read('cargo-build', RUST)).summary).toBe(
    'At rs/src/lib.rs:2: error[E0308]: mismatched types: expected `i32`, found `usize`',
  );
});
