import { expect, onTestFinished, test, vi } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const project = createProject({
  '.gitignore': 'out\n',
  'out/a.py': 'print(1)\n',
  'src/a.py': '\ufeff# print(0)\r\nprint(\r\n  total\r\n)\r\n',
  'src/b.ts': 'const Total = "😀"; print(Total);\n',
  'long.txt': `${'a'.repeat(5000)}! needle\n`,
  'image.png': Buffer.from([137, 0, 0, 0, 1, 2, 3, 0, 4]),
});
const places = async (args) =>
  (await project.call('search_codebase', args)).matches.map(({ file, line, column }) => `${file}:${line}:${column}`);

test('finds text as it is written, minding case only if it has a capital', async () => {
  expect(await places({ query: 'print(' })).toEqual(['src/a.py:1:3', 'src/a.py:2:1', 'src/b.ts:1:20']);
  expect(await places({ query: 'total' })).toEqual(['src/a.py:3:3', 'src/b.ts:1:7']);
  expect(await places({ query: 'Total' })).toEqual(['src/b.ts:1:7']);
  expect(await places({ query: 'total\n)' })).toEqual(['src/a.py:3:3']);
  expect(await places({ query: '^\\s+t\\w+$', regex: true })).toEqual(['src/a.py:3:1']);
  expect(await places({ query: 'total', include: '*.ts' })).toEqual(['src/b.ts:1:7']);
});

test('finds code by its structure, in every language in which the pattern parses', async () => {
  expect(await places({ pattern: 'print($X)' })).toEqual(['src/a.py:2:1', 'src/b.ts:1:20']);
  expect(await places({ pattern: 'print($X)', language: 'py' })).toEqual(['src/a.py:2:1']);
});

test('shows the lines around a match, and the match in a long line', async () => {
  const { matches, skipped } = await project.call('search_codebase', { query: 'total', path: 'src/a.py', context: 1 });
  expect([matches, skipped]).toMatchObject([[{ before: 'print(', text: '  total', after: ')' }], []]);
  expect((await project.call('search_codebase', { query: 'needle' })).matches[0].text).toMatch(/^…a{98}! needle$/);
});

test.each([
  [{}, 'either query or pattern'],
  [{ query: '(', regex: true }, 'not a regular expression'],
  [{ query: '(a+)+$', regex: true }, 'took too long'],
  [{ pattern: 'print((' }, 'not one piece of valid code'],
])('refuses %j', async (args, message) => {
  expect((await project.fail('search_codebase', args)).message).toContain(message);
});

test('cannot find a piece of a secret where results are masked', async () => {
  const { call } = createProject({ 'a.txt': `ghp_${'aB3dE6gH9jK2'.repeat(3)}\n` });
  expect((await call('search_codebase', { query: 'aB3d' })).total).toBe(1);
  vi.stubEnv('BYLAW_MASK_OUTPUT', 'full');
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await call('search_codebase', { query: 'aB3d' })).total).toBe(0);
});
