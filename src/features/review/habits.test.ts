import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const rulesOf = ({ violations }) => violations.map(({ rule, severity }) => `${severity} ${rule}`);
const review = (files, args) => createProject(files).call('review_project', args);
const STAMP = 'from datetime import datetime\n\nSTARTED = datetime.utcnow().timestamp()\n';
const ANY = 'export const first = (list: any) => list[0];\n';

test('a lone mistake is important, and a habit of the project is one minor finding with a count', async () => {
  expect(rulesOf(await review({ 'a.py': STAMP }))).toEqual(['important naive-utc-datetime']);
  const files = Object.fromEntries([...'abcdefg'].map((name) => [`${name}.py`, STAMP]));
  expect((await review(files)).violations).toMatchObject([
    { severity: 'nice-to-have', issue: expect.stringContaining('7 places in 7 files') },
  ]);
  expect(rulesOf(await review(files, { paths: ['c.py'] }))).toEqual(['nice-to-have naive-utc-datetime']);
  expect((await review(files, { all: true })).violations).toHaveLength(7);
});

test('style is counted, and shown with --all or when the config names its rule', async () => {
  const files = { 'a.js': 'export var limit = 1;\n' };
  expect(await review(files)).toMatchObject({ violations: [], summary: expect.stringContaining('--all shows 1 more') });
  expect(createProject(files).run(['review', '--all']).stdout).toContain('var-declaration');
  const config = { '.bylaw/config.yaml': 'rules:\n  var-declaration: nice-to-have\n' };
  expect(rulesOf(await review({ ...files, ...config }))).toEqual(['nice-to-have var-declaration']);
});

test('a page has the worst findings first, and scripts are judged more mildly', async () => {
  const call = 'import requests\n\nrequests.get("https://example.org")\n';
  expect((await review({ 'scripts/a.py': call, 'web/b.py': call }, { limit: 2 })).violations).toMatchObject([
    { file: 'web/b.py', severity: 'important' },
    { file: 'scripts/a.py', severity: 'nice-to-have' },
  ]);
});

test('a made-up password in settings for CI is minor', async () => {
  const text = 'SECRET_KEY = "k3-harbour-lantern!9"\n';
  expect((await review({ 'settings/ci.py': text, 'settings/live.py': text }, { limit: 2 })).violations).toMatchObject([
    { file: 'settings/live.py', severity: 'critical' },
    { file: 'settings/ci.py', severity: 'nice-to-have' },
  ]);
});

test('vendored, generated and bundled files are skipped and counted', async () => {
  const project = createProject({
    ...Object.fromEntries([...'abcdef'].map((name) => [`static/vendor/${name}.js`, 'debugger;\n'])),
    'api_pb2.py': 'print(missing)\n',
    'chart.js': '/*! Chart v2.1.0 */\ndebugger;\n',
    'main.js': '/***/ (function(module, exports, __webpack_require__) {\ndebugger;\n/***/ })\n',
  });
  const { stdout, status } = project.run(['review']);
  expect(stdout).toContain('The same goes for 6 other files');
  expect(stdout).toContain('9 files were skipped');
  expect(status).toBe(0);
});

test.each([
  ['.eslintrc.json', '{ "rules": { "@typescript-eslint/no-explicit-any": 0 } } // why', 0],
  ['.eslintrc.yml', 'rules:\n  "@typescript-eslint/no-explicit-any": off\n', 0],
  ['.eslintrc', 'overrides:\n  - files: [test/**]\n    rules: { no-explicit-any: 0 }\n', 1],
  ['.eslintrc', '# why\nrules:\n  no-explicit-any: [0]\n', 0],
  ['biome.json', '{ "linter": { "rules": { "suspicious": { "noExplicitAny": "off" } } } }', 0],
  [
    'eslint.config.mjs',
    "throw 1; export default [{ files: ['src/**'], rules: { 'ts/no-explicit-any': ['off'] } }];",
    0,
  ],
  ['eslint.config.mjs', "export default [{ files: ['test/**'], rules: { 'ts/no-explicit-any': 'off' } }];", 1],
  ['.eslintrc.json', '{ "rules": { "@typescript-eslint/no-explicit-any": "error" } }', 1],
])('%s with %s leaves %i findings', async (path, config, count) => {
  expect((await review({ [path]: config, 'src/a.ts': ANY }, { paths: ['src'] })).violations).toHaveLength(count);
});

test('advice and examples fit the code', async () => {
  const { violations } = await review({
    'a.py': 'import time\n\n\ndef since(start: float = time.time()) -> float:\n    return start\n',
    'b.py':
      'import django\n\n\ndef run(Tag):\n    for row in django.Row.objects.all():\n        Tag.objects.get(id=row.id)\n',
  });
  expect(violations).toMatchObject([
    { recommendation: expect.stringContaining('inside the function'), example: '' },
    { recommendation: expect.stringContaining('prefetch_related'), example: '' },
  ]);
});
