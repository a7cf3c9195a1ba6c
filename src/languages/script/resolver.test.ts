import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { loadImportGraph } from '../../features/inventory/imports/graph.ts';

const json = JSON.stringify;
const options = (compilerOptions, more) => json({ compilerOptions, ...more });
const DB = ['src/db/pool.ts'];
const FILES = { 'package.json': '{}', 'src/db/pool.ts': '', 'src/web/pool.ts': '' };

async function targetsOf(path, code, files) {
  const { workspace } = createProject({ ...FILES, ...files, [path]: code });
  return (await loadImportGraph({ workspace })).importsOf(path).flatMap(({ targets }) => targets);
}

test.each([
  [
    'the tsconfig that includes the file',
    '@/pool',
    {
      'tsconfig.json': json({
        files: [],
        references: [{ path: './tsconfig.web.json' }, { path: './configs/ui.json' }],
      }),
      'tsconfig.web.json': options({ paths: { '@/*': ['./src/web/*'] } }, { include: ['src/web'] }),
      'configs/ui.json': options({ paths: { '@/*': ['../src/db/*'] } }, { include: ['../src/ui/**/*.ts'] }),
    },
  ],
  [
    'a tsconfig that nothing refers to',
    '@db/pool',
    { 'tsconfig.json': '{}', 'tsconfig.app.json': options({ paths: { '@db/*': ['./src/db/*'] } }) },
  ],
  ['backslashes', 'db/pool', { 'tsconfig.json': options({ baseUrl: '.\\src' }) }],
  ['rootDirs', './pool', { 'tsconfig.json': options({ rootDirs: ['src/ui', 'src/db'] }) }],
  [
    "a package's outDir",
    'shop/pool',
    {
      'package.json': json({ name: 'shop', exports: { './*': './compiled/*.js' } }),
      'tsconfig.json': options({ outDir: 'compiled', rootDir: 'src/db' }),
    },
  ],
  ['Nuxt, not built', '~/db/pool', { 'nuxt.config.ts': "export default defineNuxtConfig({ srcDir: 'src/' });" }],
  [
    "Nuxt's root",
    '~~/src/db/pool',
    { 'nuxt.config.ts': '', 'tsconfig.json': json({ extends: './.nuxt/tsconfig.json' }) },
  ],
  [
    'SvelteKit, not built',
    '$lib/pool',
    { 'svelte.config.js': "export default { kit: { files: { lib: 'src/db' } } };" },
  ],
  [
    "SvelteKit's aliases",
    '$db/pool',
    { 'svelte.config.js': "export default { kit: { alias: { '$db/*': 'src/db/*' } } };" },
  ],
  [
    "Vite's URL",
    '@db/pool',
    {
      'vite.config.ts':
        "export default { resolve: { alias: { '@db': fileURLToPath(new URL('./src/db', import.meta.url)) } } };",
    },
  ],
  [
    "Vite's list, through a helper",
    '@db/pool',
    {
      'vite.config.ts': `const at = (path) => resolve(__dirname, 'src', path);
export default { test: { alias: { '@db': './src/web' } }, resolve: { alias: [{ find: /^@db\\/(.*)/, replacement: at('db/$1') }] } };`,
    },
  ],
  ["Vite's root", '/db/pool', { 'vite.config.js': "export default { root: 'src' };" }],
  [
    'webpack, which is not run',
    'pool',
    {
      'config/webpack.base.js':
        "process.exit(1); module.exports = { resolve: { alias: { pool$: path.join(__dirname, '..', 'src/db/pool.ts') } } };",
    },
  ],
  ["Deno's map", '@db/pool.ts', { 'deno.jsonc': json({ imports: { '@db/': './src/db/' } }) }],
])('an import resolves by %s', async (_what, specifier, files) => {
  expect(await targetsOf('src/ui/a.ts', `import '${specifier}';\n`, files)).toEqual(DB);
});

test.each([
  ['a.ts', "import.meta.glob(['../*/*.ts', '!../web/**']);", DB],
  ['a.ts', "import.meta.glob('/src/db/*.ts');", DB],
  ['a.ts', "import.meta.glob('../db/*.ts', { query: '?raw' });", []],
  ['a.ts', "import text from '../db/pool.ts?raw';", []],
  ['a.ts', "new Worker(new URL('../db/pool.ts', import.meta.url));", DB],
  ['a.ts', "import Sync from '../db/pool?worker';", DB],
  ['a.js', "/** @import { Row } from '../db/pool.js' */", DB],
  ['a.js', "/** @param {import('../db/pool.js').Row} row */", DB],
  ['a.js', "/** @example import('../db/pool.js').then(() => {}) */", []],
  ['a.d.ts', "declare module 'x' { import type { Row } from '../db/pool'; }", DB],
  ['a.vue', '<script lang="ts" src="../db/pool.ts" />', DB],
])('%s with %s', async (name, code, expected) => {
  expect(await targetsOf(`src/ui/${name}`, code)).toEqual(expected);
});

test("in React Native, an import leads to each platform's file", async () => {
  const files = { 'B.ios.js': '', 'B.android.js': '', 'package.json': json({ dependencies: { 'react-native': '*' } }) };
  expect(await targetsOf('a.js', "import './B';", files)).toEqual(['B.ios.js', 'B.android.js']);
});

test('Flow without its pragma is skipped where the project uses Flow, and is an error elsewhere', async () => {
  const review = (dependencies) =>
    createProject({ 'package.json': json({ dependencies }), 'a.js': 'export function f(a: ?string) {}\n' }).call(
      'review_project',
    );
  expect(await review({ 'react-native': '*' })).toMatchObject({ violations: [], skipped: [{ file: 'a.js' }] });
  expect((await review({})).violations).toMatchObject([{ rule: 'syntax-error' }]);
});
