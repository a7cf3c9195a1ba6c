import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const BARE_EXCEPT = 'try:\n    print()\nexcept:\n    print()\n';

async function review(files) {
  const { violations } = await createProject(files).call('review_project');
  return violations.map(({ file, rule }) => `${file} ${rule}`).sort();
}

test.each([
  ['pyproject.toml', '[tool.ruff.lint]\nignore = ["E722"]'],
  ['pyproject.toml', '[tool.ruff]\nextend-ignore = ["E7"]'],
  ['ruff.toml', '\ufeff[lint]\r\nignore = ["E"]'],
  ['.ruff.toml', 'lint.per-file-ignores = { "app/*" = ["ALL"] }'],
  ['.flake8', '\ufeff[flake8]\r\nextend-ignore =\r\n  E501, # long\r\n  E722\r\n'],
  ['setup.cfg', '[metadata]\nname = a\n[flake8]\nper_file_ignores =\n  b.py: F401\n  c.py app/*: E1,E722\n'],
  ['app/ruff.toml', '[lint.extend-per-file-ignores]\n"main.py" = ["E722"]'],
])('%s can turn a rule off: %s', async (path, settings) => {
  expect(await review({ [path]: settings, 'app/deep/main.py': BARE_EXCEPT })).toEqual([]);
});

test('only the nearest settings count, with those that they extend', async () => {
  const found = await review({
    'ruff.toml': 'lint.ignore = ["E722"]',
    'own/ruff.toml': 'lint.ignore = ["EM", "F401"]',
    'own/a.py': BARE_EXCEPT,
    'heir/ruff.toml': 'extend = "../ruff.toml"',
    'heir/a.py': BARE_EXCEPT,
    'plain/pyproject.toml': '[project]\nname = "plain"',
    'old/tox.ini': '[flake8]\nper-file-ignores = b.py:E722 a.py:F401',
    'old/a.py': BARE_EXCEPT,
    'plain/a.py': BARE_EXCEPT,
  });
  expect(found).toEqual(['old/a.py bare-except', 'own/a.py bare-except']);
});

test('new syntax is an error only where the project supports an older Python', async () => {
  const code = 'type Point = tuple[int, int]\n';
  const found = await review({
    'unknown/a.py': code,
    'old/pyproject.toml': '[project]\nrequires-python = "<4,>=3.9"',
    'old/a.py': code,
    'new/pyproject.toml': '[project]\nrequires-python = ">=3.9"\n[tool.ruff]\ntarget-version = "py312"',
    'new/a.py': code,
  });
  expect(found).toEqual(['old/a.py syntax-error']);
});

test('declared builtins are defined, and broken settings stop nothing', async () => {
  const code = 'print(tr("hello"))\n';
  const files = { 'a/ruff.toml': 'builtins = ["tr"]', 'a/a.py': code, 'b/ruff.toml': 'builtins = [', 'b/b.py': code };
  expect(await review(files)).toEqual(['b/b.py undefined-name']);
});

test('packages and stubs may import without using', async () => {
  const code = 'from shop.models import Order\n';
  expect(await review({ 'a/__init__.py': code, 'a/b.pyi': code, 'a/c.py': code })).toEqual(['a/c.py unused-import']);
});
