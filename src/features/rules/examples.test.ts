import { expect, test } from 'vitest';
import { checkProject, issuesOf, projectWithRule } from '../../../test/support/rules.ts';

const FILES = { 'src/a.ts': '', 'src/b.py': '', 'package.json': '{}' };
const file = (path, text = '') => ({ path, text });

test.each([
  [{ 'forbid-api': 'process.env' }, 'const a = process.env.A;', '// process.env'],
  [{ lint: 'T201' }, 'print(1)', 'log(1)'],
  [{ in: 'src', 'forbid-import': 'pg' }, "import pg from 'pg';", file('scripts/a.ts', "import 'pg';")],
  [{ 'forbid-dependency': 'pg' }, '{"dependencies": {"pg": "8"}}', '{}'],
  [{ 'no-cycles': true }, [file('x.ts', "import './y';"), file('y.ts', "import './x';")], file('x.ts')],
  [{ in: 'src', 'file-names': 'kebab-case' }, 'src/aB.ts', 'src/a-b.ts'],
  [{ in: 'src', 'require-change': 'NEWS.md' }, 'src/a.ts', [file('src/a.ts'), file('NEWS.md')]],
  [{ 'require-file': 'package.json' }, file('package.json', null), file('src/a.ts', null)],
  [{ in: 'src', 'forbid-command': 'pip' }, 'pip list', 'uv sync'],
  [{ 'commit-message': 'conventional' }, 'Add it', 'feat: add it'],
])('%j is sound with its examples, and broken with them swapped', async (rule, bad, good) => {
  const check = (examples) => checkProject(projectWithRule({ ...rule, examples }, FILES));
  expect((await check({ bad: [bad], good: [good] })).findings).toEqual([]);
  await expect(check({ bad: [good] })).rejects.toThrow('passes its bad example');
  await expect(check({ good: [bad] })).rejects.toThrow('flags its good example');
});

test('a rule that fails its examples fails bylaw rules test, and stops a review', () => {
  const sound = projectWithRule({ 'forbid-text': 'TODO', examples: { bad: 'TODO' } }, FILES);
  expect(sound.run(['rules', 'test'])).toMatchObject({ status: 0, stdout: expect.stringContaining('1 rule passes') });
  const broken = projectWithRule({ 'forbid-text': 'TODO', examples: { bad: 'FIXME' } }, FILES);
  expect(broken.run(['rules', 'test'])).toMatchObject({ status: 1, stdout: expect.stringContaining('`FIXME`') });
  expect(broken.run(['review']).status).toBe(2);
});

test.each([
  ['\ufeff- **Never** use\r\n  [`eval`](https://example.com).', false],
  ['Never use exec.', true],
  ['```bylaw\n# Never use eval.\n[]\n```', true],
  [undefined, true],
])('a quote from %j is stale: %s', async (text, isStale) => {
  const rule = { 'forbid-api': 'eval', source: { path: 'docs/style.md', quote: 'Never use `eval`.' } };
  expect(await issuesOf(rule, { ...FILES, ...(text && { 'docs/style.md': text }) })).toEqual(
    isStale ? [expect.stringContaining('no longer says')] : [],
  );
});

test.each([
  [{ 'forbid-api': 'eval' }, 'eval(a);'],
  [{ lint: 'no-var' }, 'var a;'],
  [{ 'symbol-names': { class: 'PascalCase' } }, 'class a {}'],
  [{ 'max-lines': 1 }, 'a;\nb;'],
  [{ 'allow-import': 'zod' }, "import 'pg';"],
  [{ 'public-interface': { lib: 'index.ts' } }, "import '../lib/inner';"],
  [{ 'declared-imports': true }, "import 'pg';"],
  [{ 'no-orphans': true }, 'export {};'],
  [{ 'require-companion': 'docs/{name}.md' }, 'export {};'],
])('%j judges unsaved text, and is in the context of a new file', async (rule, code) => {
  const project = projectWithRule({ id: 'ours', in: 'src', ...rule }, { ...FILES, 'lib/inner.ts': '' });
  const filePath = 'src/new.ts';
  expect(JSON.stringify(await project.call('review_code', { filePath, code }))).toContain('"rule":"ours"');
  expect((await project.call('get_architectural_context', { filePath })).rules).toMatchObject([{ id: 'ours' }]);
});
