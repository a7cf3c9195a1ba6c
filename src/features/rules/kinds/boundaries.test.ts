import { describe, expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { brokenAt, issuesOf, projectWithRule, RULE_FILE } from '../../../../test/support/rules.ts';

const MANIFEST = JSON.stringify(
  { dependencies: { zod: '4' }, devDependencies: { vitest: '3' }, peerDependencies: { react: '19' } },
  null,
  1,
);

describe('what one file may import', () => {
  const files = {
    'package.json': MANIFEST,
    'src/app/own.ts': '',
    'src/shared/zod.ts': '',
    'src/shared/ids.ts': '',
    'src/parts/cart/index.ts': "import './store';",
    'src/parts/cart/store.ts': '',
  };
  test.each([
    [
      { 'allow-import': 'src/shared' },
      "import '../parts/cart';",
      "import '../shared/ids'; import './own'; import 'pg';",
    ],
    [{ 'allow-import': ['src/shared', 'zod'] }, "import 'pg';", "import 'zod/mini'; import 'node:fs';"],
    [{ 'public-interface': { 'src/parts/*': 'index.ts' } }, "import '../parts/cart/store';", "import '../parts/cart';"],
    [{ 'declared-imports': true }, "import './gone';", "import './own'; import 'fs';"],
    [{ 'declared-imports': true }, "import 'pg';", "import 'zod'; import 'react';"],
    [{ 'declared-imports': true }, "import 'vitest';", "import type { Mock } from 'vitest';"],
    [{ 'declared-imports': ['peer'] }, "import 'react';", "import 'pg'; import 'vitest';"],
    [{ 'forbid-import': 'pg', lazyImports: 'ignore' }, "import 'pg';", "const f = () => import('pg');"],
    [{ 'forbid-import': 'pg', lazyImports: 'ignore' }, "require('pg');", "function f() { require('pg'); }"],
  ])('%j flags %s and passes %s', async (rule, bad, good) => {
    const all = { ...files, 'src/app/bad.ts': bad, 'src/app/good.ts': good };
    expect(await brokenAt({ in: 'src/app', ...rule }, all)).toEqual(['src/app/bad.ts:1']);
  });

  test('declared-imports knows Python distributions, and lets tests use development packages', async () => {
    const project = {
      'pyproject.toml': '[project]\ndependencies = ["PyYAML"]\n[dependency-groups]\ndev = ["pytest"]',
      'shop/a.py': 'import os, yaml\nimport pytest\nimport requests\nfrom . import b',
      'shop/b.py': '',
      'tests/test_a.py': 'import pytest',
    };
    expect(await brokenAt({ 'declared-imports': true }, project)).toEqual(['shop/a.py:2', 'shop/a.py:3']);
  });
});

describe('chains', () => {
  const files = {
    'shop/__init__.py': '',
    'shop/web/page.py': '',
    'shop/db/rows.py': 'import shop.util',
    'shop/util.py': 'def f():\n    import shop.web.page',
  };
  describe.each([
    { layers: ['shop/web', 'shop/db'] },
    { independent: ['shop/web', 'shop/db'] },
    { in: 'shop/db', 'forbid-import': 'shop/web' },
  ])('%j', (rule) => {
    test.each([
      [{}, []],
      [{ transitive: true }, [/shop\/db\/rows.py -> shop\/util.py -> shop\/web\/page.py/]],
      [{ transitive: true, lazyImports: 'ignore' }, []],
      [{ transitive: true, exceptImports: 'shop.util -> shop.web' }, []],
      [{ transitive: true, exceptImports: ['shop/db/** -> shop/util.py'] }, []],
      [{ exceptImports: 'shop.util -> shop.db' }, [/matches no import/]],
    ])('with %j', async (options, issues) => {
      expect(await issuesOf({ ...rule, ...options }, files)).toEqual(issues.map((each) => expect.stringMatching(each)));
    });
  });

  test('an exception cuts a cycle', async () => {
    const cycle = { 'a.ts': "import './b';", 'b.ts': "import './a';" };
    expect(await brokenAt({ 'no-cycles': true }, cycle)).toEqual(['a.ts:1']);
    expect(await brokenAt({ 'no-cycles': true, exceptImports: 'b.ts -> a.ts' }, cycle)).toEqual([]);
  });
});

describe('no-orphans', () => {
  const files = {
    'package.json': '{"bin": "dist/start.js"}',
    'src/start.ts': "import './used';",
    'src/used.ts': '',
    'src/dead.ts': "import './only-from-dead';",
    'src/only-from-dead.ts': '',
  };
  test.each([
    [true, ['src/dead.ts:1']],
    ['src/start.ts', ['src/dead.ts:1', 'src/only-from-dead.ts:1']],
  ])('%s', async (value, expected) => {
    expect(await brokenAt({ in: 'src', 'no-orphans': value }, files)).toEqual(expected);
  });

  test.each([true, 'src/start.ts'])('%s blames a change for the orphans that it makes, and no others', (value) => {
    const project = projectWithRule({ in: 'src', 'no-orphans': value }, files);
    const changed = () =>
      JSON.parse(project.run(['review', '--changed', '--only', 'decisions', '--format', 'json']).stdout).violations.map(
        ({ file }) => file,
      );
    project.commit();
    project.write({ 'src/used.ts': 'export {};', 'src/new.ts': '' });
    expect(changed()).toEqual(['src/new.ts']);
    project.commit();
    project.write({ 'src/start.ts': 'export {};' });
    expect(changed()).toEqual(['src/used.ts']);
    project.git('checkout', '.');
    project.write({ 'src/start.ts': "import './used'; import './new';" });
    expect(changed()).toEqual([]);
  });
});

test.each([
  [{ 'allow-dependency': ['zod', 'react'] }, ['package.json:6']],
  [{ 'allow-dependency': ['zod', 'react'], group: 'runtime' }, []],
  [{ 'allow-dependency': 'vite*', group: 'dev' }, []],
  [{ 'allow-dependency': ['*', '!zod'] }, ['package.json:3']],
  [{ 'forbid-dependency': ['zod', 'vitest'], group: 'runtime' }, ['package.json:3']],
  [{ 'forbid-dependency': ['zod', 'vitest'], group: 'dev' }, ['package.json:6']],
])('%j', async (rule, expected) => {
  expect(await brokenAt(rule, { 'package.json': MANIFEST })).toEqual(expected);
});

test.each([
  ['json', { 'options.strict': true }, '{"options": {"strict": false}}', '// Ours.\n{"options": {"strict": true,}}'],
  ['json', { 'options.strict': true }, '{}', '\ufeff{"options.strict": true}'],
  ['yaml', { 'jobs.*.timeout': 5 }, 'jobs: {a: {timeout: 5}, b: {}}', 'jobs: {a: {timeout: "5"}}'],
  ['yaml', { 'jobs.*.timeout': 5 }, 'jobs: {a: {timeout: 6}}', 'other: 1'],
  ['toml', { 'tool.select': 'E' }, 'tool.select = ["F"]', '[tool]\r\nselect = ["F", "E"]'],
])('require-value in .%s: %j flags %s', async (extension, value, bad, good) => {
  const files = { [`c/bad.${extension}`]: bad, [`c/good.${extension}`]: good };
  expect(await brokenAt({ in: 'c', 'require-value': value }, files)).toEqual([`c/bad.${extension}:1`]);
});

test.each([
  ['{dir}/{name}.test.{ext}', 'src/a/[id].test.ts'],
  ['tests/{subdir}/test_{name}.{ext}', 'tests/a/test_[id].ts'],
  ['tests/**/{name}.spec.*', 'tests/deep/er/[id].spec.js'],
  [['docs/{name}.md', 'docs/{name}.rst'], 'docs/[id].rst'],
])('require-companion %s is met by %s', async (template, companion) => {
  const files = { 'src/a/[id].ts': '', 'src/lonely.ts': '', [companion]: '' };
  expect(await brokenAt({ in: 'src/**/*.ts', 'require-companion': template }, files)).toEqual(['src/lonely.ts:1']);
});

test('a change is blamed for the companion that it deletes, and for the dependency that it drops', () => {
  const rules = [
    { id: 'page', in: 'src', 'require-companion': 'docs/{name}.md' },
    { id: 'declared', 'declared-imports': true },
  ];
  const files = { 'package.json': MANIFEST, 'src/a.ts': "import 'zod';", 'docs/a.md': '' };
  const project = createProject({ ...files, [RULE_FILE]: JSON.stringify(rules) });
  project.commit();
  project.git('rm', 'docs/a.md');
  project.write({ 'package.json': '{}' });
  const { violations } = JSON.parse(project.run(['review', '--changed', '--format', 'json']).stdout);
  expect(violations.map(({ rule, file }) => `${rule} ${file}`).sort()).toEqual(['declared src/a.ts', 'page src/a.ts']);
});
