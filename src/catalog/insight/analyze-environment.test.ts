import { describe, expect, it } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const analyse = (files) => createProject(files).call('analyze_environment');
const mismatchesOf = async (files) => (await analyse(files)).mismatches.map(({ kind, name }) => `${kind} ${name}`);
const workflow = (input, matrix = '{}') => ({
  '.github/workflows/ci.yml': `jobs:\n  test:\n    strategy:\n      matrix: ${matrix}\n    steps:\n      - with:\n          ${input}\n`,
});
const FROM_MATRIX = `node-version: $\{{ matrix.node }}`;

const NODE = {
  Dockerfile: 'ARG NODE=18\nFROM node:$NODE-alpine AS build\nFROM build\nENV PORT=3000\n',
  ...workflow('node-version: 20'),
  '.env.example': 'DATABASE_URL=postgres://value-of-the-url\nOLD_FLAG=1\n',
  'server.js': 'const { PORT, DATABASE_URL } = process.env;\nconnect(PORT, DATABASE_URL, process.env.STRIPE_KEY);\n',
};

describe('analyze_environment', () => {
  it('finds the mismatches of a Node service, and gives no value', async () => {
    const result = await analyse(NODE);
    expect(result.mismatches).toMatchObject([
      { kind: 'version-conflict', message: 'node is 18 in Dockerfile:2, but 20 in .github/workflows/ci.yml:7.' },
      {
        kind: 'undeclared-variable',
        name: 'STRIPE_KEY',
        severity: 'important',
        evidence: [{ file: 'server.js', line: 2 }],
      },
      { kind: 'unused-variable', name: 'OLD_FLAG', evidence: [{ file: '.env.example', line: 2 }] },
    ]);
    expect(result.containers).toEqual([{ file: 'Dockerfile', kind: 'Dockerfile', images: ['node:18-alpine'] }]);
    expect(JSON.stringify(result)).not.toContain('value-of-the-url');
  });

  it("reads Spring's placeholders and Rust's optional variables", async () => {
    const { variables } = await analyse({
      'src/main/resources/application.yml': `url: $\{DB_URL}\nport: $\{HTTP_PORT:80}\nname: $\{app.name}\n`,
      'src/main.rs': [
        'if let Ok(path) = std::env::var("ONLY") {}',
        'let level = match env::var("LEVEL") { Ok(it) => it, Err(_) => none() };',
        'let key = std::env::var("KEY").unwrap();',
      ].join('\n'),
    });
    expect(Object.fromEntries(variables.map(({ name, required }) => [name, required]))).toEqual({
      DB_URL: true,
      HTTP_PORT: false,
      KEY: true,
      LEVEL: false,
      ONLY: false,
    });
  });

  it('takes only the API versions of Kubernetes for Kubernetes', async () => {
    const files = { 'grafana.yml': 'apiVersion: 1\n', 'web.yml': 'apiVersion: apps/v1\nkind: Deployment\n' };
    expect((await analyse(files)).infrastructure).toEqual([{ file: 'web.yml', kind: 'Kubernetes' }]);
  });

  it('gives the same for files with a BOM and CRLF', async () => {
    const saved = Object.entries(NODE).map(([path, text]) => [path, `\ufeff${text.replaceAll('\n', '\r\n')}`]);
    expect(await analyse(Object.fromEntries(saved))).toEqual(await analyse(NODE));
  });

  it('is quiet on a Python service whose files agree', async () => {
    const result = await analyse({
      'pyproject.toml': '[project]\nrequires-python = ">=3.11"\n',
      Dockerfile: 'FROM python:3.12.4-slim\n',
      ...workflow('python-version: "3.12"'),
      '.env.example': 'shop_token=\n',
      'k8s/app.yaml':
        'apiVersion: v1\nkind: Pod\nenv:\n  - name: DB\n    value: x\n---\napiVersion: v1\nkind: Service\n',
      'settings.py': [
        'class Settings(BaseSettings):',
        '    """Note: these come from the environment."""',
        '    model_config = SettingsConfigDict(env_prefix="shop_")',
        '    token: str',
        '    url: str = Field(',
        '        validation_alias="DB",',
        '    )',
        '    retries: int = 3',
        'class Other:',
        '    name: str',
      ].join('\n'),
    });
    expect(result.mismatches).toEqual([]);
    expect(result.variables.map(({ name, required }) => [name, required])).toEqual([
      ['DB', true],
      ['SHOP_RETRIES', false],
      ['SHOP_TOKEN', true],
    ]);
    expect(result.infrastructure).toEqual([{ file: 'k8s/app.yaml', kind: 'Kubernetes' }]);
  });

  it('gives empty lists for an empty project', async () => {
    expect(Object.values(await analyse({})).flat()).toEqual([]);
  });

  it.each([
    ['a.py', 'use(os.environ["KEY"])', true],
    ['a.py', 'use(f"{os.environ[\'KEY\']}")', true],
    ['a.py', 'use(os.getenv("KEY", "x"))', false],
    ['a.py', 'if os.environ.get("KEY"):\n    use(os.environ["KEY"])', false],
    ['a.py', 'from os import environ\nuse(environ["KEY"])', true],
    ['a.py', 'def app(environ):\n    return environ["KEY"]', undefined],
    ['a.py', '# os.environ["KEY"]\n"""os.getenv("KEY")"""', undefined],
    ['a.ts', `use(\`http://$\{process.env.KEY}\`);`, true],
    ['a.ts', 'use(import.meta.env.KEY ?? 1, import.meta.env.MODE);', false],
    ['a.ts', 'const key = process.env.KEY;\nif (key) use(key);', false],
    ['a.ts', "const key = process.env['KEY'];\nif (!key) {\n  throw new Error();\n}", true],
    ['a.ts', "// process.env.KEY\nlog('process.env.KEY');", undefined],
    ['a.py', 'try:\n    use(os.environ["KEY"])\nexcept KeyError:\n    pass', false],
    ['a.go', 'use(os.Getenv("KEY"))', true],
    ['A.java', 'use(System.getenv("KEY"));', true],
    ['a.rs', 'let key = std::env::var("KEY").unwrap_or_default();', false],
    ['a.rb', "use ENV.fetch('KEY')", true],
    ['a.c', 'use(getenv("KEY"));', true],
  ])('reads %s: %s', async (path, code, required) => {
    const { variables } = await analyse({ [path]: `${code}\n` });
    expect(variables).toMatchObject(required === undefined ? [] : [{ name: 'KEY', required }]);
  });

  it.each([
    [{ 'compose.yml': 'services:\n  app:\n    environment:\n      - KEY\n' }, []],
    [{ 'build.js': "define({ 'process.env.KEY': '1' });\n" }, []],
    [{ 'README.md': 'Set `KEY` first.\n' }, []],
    [{ 'README.md': 'Set `KEY` first.\n', '.env.example': '' }, ['undeclared-variable KEY']],
    [{ 'a.test.js': "process.env.KEY = '1';\n" }, ['undeclared-variable KEY']],
    [{ '.env': 'KEY=1\n', '.gitignore': '.env\n' }, ['undeclared-variable KEY']],
  ])('judges what declares a variable: %j', async (files, expected) => {
    expect(await mismatchesOf({ 'a.js': 'use(process.env.KEY, process.env.HOME);\n', ...files })).toEqual(expected);
  });

  it.each([
    [{ Dockerfile: 'FROM node:18\n', ...workflow(FROM_MATRIX, '{ node: [18.x, 20.x] }') }, []],
    [{ Dockerfile: 'FROM node:16\n', ...workflow(FROM_MATRIX, '{ node: [18.x, 20.x] }') }, ['version-conflict node']],
    [{ Dockerfile: 'FROM node:18\n', ...workflow('node-version: lts/*') }, []],
    [{ Dockerfile: 'FROM node:18\n', '.nvmrc': 'v20.11.0\n' }, ['version-conflict node']],
    [{ Dockerfile: 'FROM node:18\n', 'package.json': '{"engines":{"node":">=20"}}' }, ['unsupported-version node']],
    [{ Dockerfile: 'FROM golang:1.23\n', 'go.mod': 'module a\n\ngo 1.21\n' }, []],
    [{ '.python-version': '3.10\n', ...workflow('python-version: 3.10') }, ['version-conflict python']],
    [{ 'a/package.json': '{}', 'a/Dockerfile': 'FROM node:18\n', 'b/package.json': '{}', 'b/.nvmrc': '20\n' }, []],
    [
      { 'compose.yml': 'services:\n  db:\n    image: postgres:15\n', '.gitlab-ci.yml': 'image: postgres:16\n' },
      ['version-conflict postgres'],
    ],
  ])('compares versions: %j', async (files, expected) => {
    expect(await mismatchesOf(files)).toEqual(expected);
  });

  it('goes on past a broken file, and names it', async () => {
    const result = await analyse({ 'compose.yml': 'services: [\n', '.nvmrc': '20\n' });
    expect(result.runtimes).toMatchObject([{ name: 'node', version: '20' }]);
    expect(result.warnings).toEqual([expect.stringContaining('compose.yml')]);
  });
});
