import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { loadImportGraph } from '../../features/inventory/imports/graph.ts';

const FILES = {
  'shop/__init__.py': '',
  'shop/web/__init__.py': '',
  'shop/db/__init__.py': 'import sqlalchemy\n',
  'shop/db/ids.py': '',
};

test.each([
  'import_module("..db.ids", __package__)',
  'import_module("...db.ids", package=__name__)',
  'import_module("..db.ids", "shop.web")',
  'import_module(".ids", package="shop.db")',
])('%s leads to its module', async (call) => {
  const graph = await loadImportGraph({
    workspace: createProject({ ...FILES, 'shop/web/a.py': `${call}\n` }).workspace,
  });
  expect(graph.importsOf('shop/web/a.py')).toMatchObject([{ targets: ['shop/db/ids.py'] }]);
});

test.each([
  ['forbid-import: sqlalchemy, transitive: true', {}],
  ['no-cycles: true', { 'shop/db/__init__.py': 'import shop.web.a\n' }],
])('with parentPackages, "%s" passes through the __init__.py that an import runs', async (rule, more) => {
  const found = async (option) => {
    const files = {
      ...FILES,
      ...more,
      'shop/web/a.py': 'import shop.db.ids\n',
      '.bylaw/rules.yaml': `- { id: r, in: shop/web, ${rule}${option} }`,
    };
    return (await createProject(files).call('review_project', { only: ['decisions'] })).violations;
  };
  expect([await found(''), await found(', parentPackages: true')]).toMatchObject([[], [{ file: 'shop/web/a.py' }]]);
});
