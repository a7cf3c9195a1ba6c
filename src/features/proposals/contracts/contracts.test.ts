import { describe, expect, test } from 'vitest';
import { createProject } from '../../../../test/support/project.ts';
import { checkProject, RULE_FILE } from '../../../../test/support/rules.ts';
import { importContracts } from './index.ts';

/** Converts a project's contracts, and gives the files that break them, and the names of those left out. */
async function tried(files, named = []) {
  const project = createProject(files);
  const { rules, unsupported } = await importContracts(project.workspace, named, {});
  project.write({ [RULE_FILE]: JSON.stringify(rules) });
  const { findings } = await checkProject(project);
  return { broken: [...new Set(findings.map(({ file }) => file))].sort(), left: unsupported.map(({ name }) => name) };
}

const SHOP = {
  'src/shop/__init__.py': '',
  'src/shop/web/__init__.py': '',
  'src/shop/web/page.py': 'import shop.db.rows',
  'src/shop/db/__init__.py': '',
  'src/shop/db/rows.py': 'import shop.db.ids',
  'src/shop/db/ids.py': '',
  'src/shop/db/direct.py': 'from shop.web import page',
  'src/shop/db/indirect.py': 'import shop.util',
  'src/shop/db/typed.py': 'from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import shop.web.page',
  'src/shop/util.py': 'import shop.web.page',
};
const inShop = (...names) => names.map((name) => `src/shop/${name}.py`).sort();

describe('import-linter', () => {
  const forbidden = { type: 'forbidden', source_modules: ['shop.db'], forbidden_modules: ['shop.web'] };
  const direct = { ...forbidden, allow_indirect_imports: true };
  const ini = (contract) =>
    `[importlinter]\r\nroot_package = shop\r\nexclude_type_checking_imports = True\r\n\r\n[importlinter:contract:1]\r\nname = Ours\r\n${Object.entries(
      contract,
    )
      .map(
        ([key, value]) => `${key} =${Array.isArray(value) ? `\r\n  # Why.\r\n  ${value.join('\r\n  ')}` : ` ${value}`}`,
      )
      .join('\r\n')}`;
  const toml = (contract, table = '') =>
    `${table && `[${table}]`}\nroot_packages = ["shop"]\nexclude_type_checking_imports = true\n[[${table && `${table}.`}contracts]]\nname = "Ours"\n${Object.entries(
      contract,
    )
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
      .join('\n')}`;

  test.each([
    [{ type: 'layers', containers: ['shop'], layers: ['web', '(absent)', 'db'] }, ['db/direct', 'db/indirect']],
    [{ type: 'layers', layers: ['shop.util', 'shop.web : shop.db'] }, ['db/indirect']],
    [{ type: 'layers', layers: ['shop.util', 'shop.web | shop.db'] }, ['db/direct', 'db/indirect', 'web/page']],
    [{ type: 'independence', modules: ['shop.web', 'shop.db'] }, ['db/direct', 'db/indirect', 'web/page']],
    [forbidden, ['db/direct', 'db/indirect']],
    [direct, ['db/direct']],
    [{ ...forbidden, ignore_imports: ['shop.util -> shop.web.*'] }, ['db/direct']],
    [
      { ...forbidden, ignored_imports: ['shop.util -> shop.**'], allowed_imports: ['shop.*.direct -> shop.web.page'] },
      [],
    ],
    [{ ...direct, source_modules: ['shop'], forbidden_modules: ['shop.db'] }, ['web/page']],
    [{ ...direct, forbidden_modules: ['shop.*'] }, ['db/direct', 'db/indirect']],
    [{ type: 'protected', protected_modules: ['shop.web'], allowed_importers: ['shop.util'] }, ['db/direct']],
  ])('%j', async (contract, broken) => {
    const configs = {
      '.importlinter': ini(contract),
      'pyproject.toml': toml(contract, 'tool.importlinter'),
      'importlinter.toml': toml(contract),
    };
    for (const [path, text] of Object.entries(configs))
      expect(await tried({ ...SHOP, [path]: text }), path).toEqual({ broken: inShop(...broken), left: [] });
  });

  test.each([
    { type: 'forbidden', source_modules: ['shop.db'] },
    { type: 'acyclic_siblings', ancestors: ['shop'] },
    { type: 'layers', containers: ['shop'], layers: ['web', 'db'], exhaustive: true },
  ])('lists %j as not converted', async (contract) => {
    expect((await tried({ ...SHOP, 'setup.cfg': ini(contract) })).left).toEqual(['Ours']);
  });
});

test('tach', async () => {
  const config = `source_roots = ["src"]
modules = [
  { path = "shop.web", depends_on = [{ path = "shop.db" }] },
  { path = "shop.db", depends_on = [] },
  { path = "shop.util", depends_on = [], utility = true },
  { path = "elsewhere", depends_on = [] },
]
interfaces = [{ expose = ["rows"], from = ["shop.db"] }]`;
  expect(await tried({ ...SHOP, 'tach.toml': config })).toEqual({
    broken: inShop('db/direct', 'util'),
    left: ['elsewhere', 'the interface of shop.db'],
  });
});

describe('dependency-cruiser', () => {
  const APP = {
    'package.json': '{"devDependencies": {"mocha": "1"}}',
    'src/main.js': "import './cart/view.js'; import './user/view.js';",
    'src/cart/view.js': "import './store.js'; import '../user/view.js';",
    'src/cart/store.js': "import 'node:fs'; import './view.js';",
    'src/user/view.js': "import 'mocha'; import './gone.js';",
    'src/alone.js': '',
    'src/unused.js': "import './user/view.js';",
    'docs/sample.js': "import 'fs';",
  };
  const report = (forbidden) =>
    JSON.stringify({
      summary: { ruleSetUsed: { forbidden }, optionsUsed: { args: './src', exclude: { path: 'mocks' } } },
    });

  test.each([
    [{ path: '^src/([^/]+)/' }, { path: '^src/', pathNot: '^src/$1/' }, ['cart/view']],
    [{ pathNot: '[.]spec[.][cm]?js$' }, { path: '^fs$' }, ['cart/store']],
    [{ path: '^src/main[.]m?js$' }, { path: 'store', reachable: true }, ['main']],
    [{ path: '^src/main[.]m?js$' }, { path: '^src', reachable: false }, ['alone', 'unused']],
    [{ orphan: true }, {}, ['alone']],
    [{}, { circular: true }, ['cart/store']],
    [{}, { couldNotResolve: true }, ['user/view']],
    [{ path: '^src' }, { dependencyTypes: ['npm-dev'] }, ['user/view']],
  ])('from %j to %j', async (from, to, broken) => {
    const files = { ...APP, 'src/mocks/a.js': "import 'fs';", 'cruise.json': report([{ name: 'ours', from, to }]) };
    expect(await tried(files, ['cruise.json'])).toEqual({ broken: broken.map((name) => `src/${name}.js`), left: [] });
  });

  test('bylaw rules import prints rules, saves them once, and lists the rest without running a config', () => {
    const forbidden = [
      { name: 'no-disk', severity: 'error', from: { path: '^src' }, to: { path: '^fs$' } },
      { name: 'licences', from: {}, to: { licenseNot: 'MIT' } },
    ];
    const project = createProject({
      ...APP,
      '.dependency-cruiser.json': JSON.stringify({ forbidden, required: [{}] }),
      '.dependency-cruiser.cjs': "require('fs').writeFileSync('ran', '');",
    });
    expect(JSON.parse(project.run(['rules', 'import', '--format', 'json']).stdout)).toMatchObject({
      rules: [{ id: 'no-disk' }],
      unsupported: [{ name: 'licences' }, { name: 'required' }, { reason: expect.stringContaining('never runs') }],
    });
    expect([project.workspace.exists('ran'), project.workspace.exists('.bylaw')]).toEqual([false, false]);
    project.run(['rules', 'import', '--write']);
    const saved = project.read('.bylaw/rules/imported.yaml');
    expect(project.run(['rules', 'import', '--write']).status).toBe(0);
    expect(project.read('.bylaw/rules/imported.yaml')).toBe(saved);
    expect(project.run(['review', '--only', 'decisions'])).toMatchObject({ status: 1, stderr: '' });
  });
});

test('Nx', async () => {
  const config = `export default [{ rules: { '@nx/enforce-module-boundaries': ['error', { depConstraints: [
    // The lowest [layer].
    { sourceTag: 'type:util', onlyDependOnLibsWithTags: ['type:util'], bannedExternalImports: ['react'] },
    { sourceTag:'type:ui', notDependOnLibsWithTags:['type:data'], },
    { sourceTag: '/^scope/', onlyDependOnLibsWithTags: [] },
    ...shared,
  ] }] } }];`;
  const files = {
    'eslint.config.mjs': config,
    'libs/util/project.json': '{"tags": ["type:util"]}',
    'libs/util/good.ts': '',
    'libs/util/up.ts': "import '../data/rows';",
    'libs/util/external.ts': "import 'react';",
    'libs/data/package.json': '{"nx": {"tags": ["type:data"]}}',
    'libs/data/rows.ts': "import '../util/good';",
    'libs/ui/project.json': '{"tags": ["type:ui"]}',
    'libs/ui/good.ts': "import '../util/good';",
    'libs/ui/indirect.ts': "import '../util/up';",
    'tools/templates/package.json': '{ <%= name %> }',
  };
  expect(await tried(files)).toEqual({
    broken: ['libs/ui/indirect.ts', 'libs/util/external.ts', 'libs/util/up.ts'],
    left: ['/^scope/', '...shared'],
  });
});
