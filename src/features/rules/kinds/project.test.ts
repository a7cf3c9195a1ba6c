import { describe, expect, test } from 'vitest';
import {
  brokenAt,
  checkProject,
  issuesOf,
  places,
  projectWithRule,
  RULE_FILE,
} from '../../../../test/support/rules.ts';
import { checkRules } from '../check.ts';

const AT_RULE = `${RULE_FILE}:2`;
const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

describe('dependencies', () => {
  const files = {
    'web/package.json': '{"engines": {"node": ">=18"},\n"dependencies": {"@aws-sdk/s3": "3",\n"react": "^18.2.0"}}',
    'admin/package.json': '{}',
    'api/requirements.txt': 'Flask_Login\npydantic>=1.10',
    'api/src/a.py': '',
    'go.mod': 'require a.io/pq/v2 v2.0.0\nrequire a.io/far v1.0.0 // indirect',
    'build.gradle': 'api "org.projectlombok:lombok:1"',
  };

  test.each([
    [{ 'forbid-dependency': ['flask-login', '@aws-sdk/*'] }, ['api/requirements.txt:1', 'web/package.json:2']],
    [{ 'forbid-dependency': ['a.io/pq', 'a.io/far', 'lombok', 'flask'] }, ['build.gradle:1', 'go.mod:1']],
    [{ 'forbid-dependency': ['*', '!pydantic'], in: 'api/src/**' }, ['api/requirements.txt:1']],
    [{ 'require-dependency': ['react', 'flask.login'] }, []],
    [{ 'require-dependency': 'vue' }, [AT_RULE]],
    [{ 'require-dependency': 'react', in: '*/package.json' }, [AT_RULE]],
    [
      { 'require-dependency': { react: '>=18', node: '>=20', pydantic: '>=2' } },
      ['api/requirements.txt:2', 'web/package.json:1'],
    ],
    [{ 'require-dependency': ['pydantic>=1', { python: '>=3.11' }] }, [AT_RULE]],
  ])('%j', async (rule, expected) => {
    expect(await brokenAt(rule, files)).toEqual(expected);
  });

  test('a missing one shows when a manifest is reviewed, and not for other files', async () => {
    const { workspace } = projectWithRule({ 'require-dependency': 'vue' }, files);
    expect(places(await checkRules({ workspace, files: ['web/package.json'] }))).toEqual([AT_RULE]);
    expect(places(await checkRules({ workspace, files: ['api/src/a.py'] }))).toEqual([]);
  });

  test('a version that the manifest does not give is skipped, not passed', async () => {
    const project = projectWithRule(
      { 'require-dependency': { a: '>=2' } },
      { 'package.json': '{"dependencies": {"a": "github:a/a"}}' },
    );
    expect(await checkProject(project)).toMatchObject({ findings: [], skipped: [{ file: 'package.json' }] });
  });
});

describe('files', () => {
  test.each([
    ['kebab-case', 'order-line.test.ts', 'HTTPClient.test.ts', 'http-client.test.ts'],
    ['snake_case', '_order_line.py', 'order-line.py', 'order_line.py'],
    ['PascalCase', 'OrderLine.tsx', 'orderLine.tsx', 'OrderLine.tsx'],
  ])('file-names: %s leaves alone the names that tools dictate', async (convention, good, bad, better) => {
    const files = empty(
      `Any Folder/${good}`,
      bad,
      'README.md',
      '__init__.py',
      '.eslintrc.json',
      'index.ts',
      '[id].tsx',
    );
    expect(await issuesOf({ 'file-names': convention }, files)).toEqual([
      `The name ${bad} is not ${convention}, as ${better} would be.`,
    ]);
  });

  test('file-names takes a regular expression, also for binary files', async () => {
    expect(
      await brokenAt({ in: 'db', 'file-names': '^\\d{4}_' }, { 'db/0001_a.sql': '', 'db/b.bin': '\0\0\0' }),
    ).toEqual(['db/b.bin:1']);
  });

  test('require-file and forbid-file', async () => {
    const files = { ...empty('docs/a.md', 'deep/key.pem', 'yarn.lock', '.env'), '.gitignore': '.env' };
    expect(await issuesOf({ 'require-file': ['docs/*.md', 'LICENSE'] }, files)).toEqual([
      'The required file LICENSE is missing.',
    ]);
    expect(await brokenAt({ 'forbid-file': ['*.pem', 'yarn.lock', '.env'] }, files)).toEqual([
      'deep/key.pem:1',
      'yarn.lock:1',
    ]);
  });
});

test('a stale rule is an important finding at its line, when the project or its own file is reviewed', async () => {
  const project = projectWithRule({ in: '*.py', 'forbid-text': 'x', severity: 'nice-to-have' }, empty('src/a.py'));
  const { workspace } = project;
  expect((await checkProject(project)).findings).toMatchObject([
    { file: RULE_FILE, line: 2, severity: 'important', recommendation: expect.stringContaining('"**/*.py"') },
  ]);
  expect(places(await checkRules({ workspace, files: [RULE_FILE] }))).toEqual([AT_RULE]);
  expect(places(await checkRules({ workspace, files: ['src/a.py'] }))).toEqual([]);
});
