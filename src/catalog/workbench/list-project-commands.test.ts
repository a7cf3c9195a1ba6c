import { expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';

const manifest = (scripts) => JSON.stringify({ scripts });
const workflow = (job) => ({
  '.github/workflows/ci.yml': `\ufeffon: [push]\r\njobs:\r\n  test: ${JSON.stringify(job)}\r\n`,
});
const runs = (...lines) => workflow({ steps: lines.map((run) => ({ run })) });
const PYTHON = { 'pyproject.toml': '', 'tests/test_a.py': 'def test_a(): ...', 'tests/test_b.py': 'def test_b(): ...' };
const C = { 'a.c': '', Makefile: 'all:\ntest:\n\t./a\n', 'CMakeLists.txt': 'project(a)\nenable_testing()\n' };
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

async function testCommands(files, args = {}) {
  const { commands } = await createProject(files).call('list_project_commands', args);
  return commands.filter(({ purpose }) => purpose === 'test').map(({ cwd, command }) => `${cwd}: ${command.join(' ')}`);
}

test.each([
  ['a lock file above', { 'bun.lock': '', 'a/package.json': manifest({ test: 'vitest' }) }, ['a: bun run test']],
  [
    'a script of another name',
    { 'package.json': manifest({ test: 'echo "no" && exit 1', jest: 'jest', 'test:watch': 'jest' }) },
    ['.: npm run jest'],
  ],
  ['Poetry', { ...PYTHON, 'poetry.lock': '' }, ['.: poetry run pytest']],
  [
    'Django',
    { 'manage.py': 'DJANGO_SETTINGS_MODULE', 'shop/tests.py': 'class ShopTest: ...' },
    ['.: python3 manage.py test'],
  ],
  ['a helper that is named like a test', { 'pyproject.toml': '', 'shop/test_helpers.py': 'def make(): ...' }, []],
  ['a justfile', { ...PYTHON, justfile: 'test *args: build\n  uv run pytest {{args}}\n' }, ['.: just test']],
  ['a Taskfile', { 'go.mod': '', 'Taskfile.yml': 'tasks:\n  test:\n    cmds: [go test ./...]\n' }, ['.: task test']],
  ['tox', { 'tox.ini': '[testenv]\ncommands =\n  pytest {posargs}\n', 'a.py': '' }, ['.: tox -e py']],
  ['a Cargo workspace', { 'Cargo.toml': '[workspace]\n' }, ['.: cargo test --workspace']],
  [
    'CI, past its partial runs',
    { ...PYTHON, ...runs('pytest -k slow', 'pytest -m live', 'pytest $ONE', 'pytest -n 2 | tee log') },
    ['.: pytest -n 2'],
  ],
  [
    'a target that CI narrows',
    { ...PYTHON, Makefile: 'test:\n\tpytest $(T)\n', ...runs('make test T=tests/test_a.py') },
    ['.: make test'],
  ],
  [
    'instructions, past what they forbid',
    { ...PYTHON, 'AGENTS.md': 'Never run `pytest -x`. Use `uv run pytest -q`.\n' },
    ['.: uv run pytest -q'],
  ],
  [
    'a suite that CI runs in shares',
    { ...PYTHON, ...runs('pytest -m "not serial"\npytest -m serial') },
    ['.: python3 -m pytest'],
  ],
  [
    'Django under a manifest with pytest',
    {
      'pyproject.toml': '[tool.pytest]',
      'src/manage.py': 'DJANGO_SETTINGS_MODULE',
      'src/tests.py': 'def test_a(): ...',
    },
    ['.: python3 -m pytest'],
  ],
  ['CMake and a Makefile', C, ['.: ctest --test-dir build --output-on-failure']],
  ['CMake and a Makefile that CI uses', { ...C, ...runs('make all') }, ['.: make test']],
  ['examples', { 'go.mod': '', 'examples/a/go.mod': '' }, ['.: go test ./...']],
  [
    'a matrix of folders',
    {
      'a/go.mod': '',
      'b/go.mod': '',
      ...workflow({
        strategy: { matrix: { m: ['a', 'b'] } },
        steps: [{ run: 'go test -race ./...', 'working-directory': `\${{ matrix.m }}` }],
      }),
    },
    ['a: go test -race ./...', 'b: go test -race ./...'],
  ],
  [
    'GitLab',
    { ...inFolder('api', PYTHON), '.gitlab-ci.yml': 'unit:\n  script:\n    - cd api\n    - pytest -q\n' },
    ['api: pytest -q'],
  ],
])('the test command with %s', async (_name, files, expected) => {
  expect(await testCommands(files)).toEqual(expected);
});

const MONOREPO = {
  'package.json': manifest({ test: 'npm test --workspaces' }),
  'web/package.json': manifest({ test: 'vitest', lint: 'eslint .' }),
  ...inFolder('api', { ...PYTHON, 'test.sh': 'MODE=test coverage run -m pytest tests/\n' }),
  ...workflow({
    services: { postgres: {} },
    steps: [{ run: `uv run bash test.sh "\${{ github.sha }}"`, 'working-directory': './api' }],
  }),
};

test('follows CI into a shell file, and gives a path only what serves it', async () => {
  const project = createProject(MONOREPO);
  expect((await project.call('list_project_commands', { path: 'api/tests/test_a.py' })).commands).toEqual([
    {
      purpose: 'test',
      command: ['uv', 'run', 'bash', 'test.sh'],
      cwd: 'api',
      evidence: '.github/workflows/ci.yml:3',
      runs: 'pytest tests/',
      services: ['postgres'],
    },
  ]);
  const { testCommand } = await project.call('get_architectural_context', { filePath: 'web/src/new.ts' });
  expect(testCommand).toEqual({ command: ['npm', 'test'], cwd: 'web' });
});

test('says which file cannot be read, and which tests have no command', async () => {
  const { warnings } = await createProject({ 'package.json': '{', 'a.test.js': '' }).call('list_project_commands');
  expect(warnings).toEqual([
    expect.stringContaining('package.json'),
    'No file says how to run the tests in these folders: .',
  ]);
});
