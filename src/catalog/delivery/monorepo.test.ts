import { utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { githubToken } from '../../../test/support/secrets.ts';

const lcov = (covered) =>
  `SF:src/index.js\n${Array.from({ length: 10 }, (_, at) => `DA:${at + 1},${+(at < covered)}\n`).join('')}end_of_record\n`;
const junit = (...cases) =>
  `<testsuite>${cases.map(([classname, name = 'works']) => `<testcase classname="${classname}" name="${name}"/>`).join('')}</testsuite>`;
const packageIn = (folder) => ({
  [`${folder}/package.json`]: '{"scripts": {"test": "node src/index.js"}}',
  [`${folder}/src/index.js`]: 'export {};\n',
  [`${folder}/src/index.test.js`]: "test('works', () => {});\n",
  [`${folder}/junit.xml`]: junit(['src/index.test.js']),
  [`${folder}/coverage/lcov.info`]: lcov(10),
});

async function gates(files, args = { operation: 'test_validation' }) {
  const all = { ...packageIn('a'), ...packageIn('b'), ...files };
  const project = createProject(all, { allowExec: true });
  for (const path of Object.keys(all)) utimesSync(project.path(path), 100, 100);
  const result = await project.call('deployment_readiness', args);
  return Object.fromEntries(result.gates.map(({ name, status, summary }) => [name, `${status}: ${summary}`]));
}

describe('the release gate', () => {
  const PYTHON = {
    'py/pyproject.toml': '',
    'py/tests/test_a.py': 'def test_a(): ...',
    'py/tests/test_b.py': 'class TestB: ...',
  };
  const MORE = { 'b/src/more.test.js': "test('also', () => {});\n" };

  test.each([
    ['coverage', 'pass: 100%', {}],
    ['coverage', 'fail: 55%', { 'b/coverage/lcov.info': lcov(1) }],
    ['coverage', 'unknown: No current report measures b', { 'b/coverage/lcov.info': '' }],
    ['tests', 'pass', {}],
    ['tests', 'unknown: No current report has the tests in b', { 'b/junit.xml': '' }],
    ['tests', 'unknown: No current report has b/src/more.test.js', MORE],
    ['tests', 'unknown: No current report has b/src/more.test.js', { ...MORE, 'b/junit.xml': junit([' works']) }],
    ['tests', 'pass', { ...MORE, 'b/junit.xml': junit([' works'], [' also', ' also']) }],
    [
      'tests',
      'unknown: No current report has py/tests/test_b.py',
      { ...PYTHON, 'py/junit.xml': junit(['tests.test_a']) },
    ],
    ['tests', 'pass', { ...PYTHON, 'py/junit.xml': junit(['tests.test_a'], ['tests.test_b.TestB']) }],
  ])('%s is "%s"', async (name, start, files) => {
    expect((await gates(files))[name].slice(0, start.length)).toBe(start);
  });

  test('reports are not scanned as source', async () => {
    const files = {
      'b/junit.xml': junit(['src/index.test.js', githubToken()]),
      'b/coverage/sorter.js': 'eval(location.hash);\n',
    };
    expect(await gates(files, {})).toMatchObject({
      secrets: expect.stringMatching(/^pass/),
      findings: expect.stringMatching(/^pass/),
    });
  });

  test("runTests runs each package's command", async () => {
    const files = { 'a/src/index.js': '', 'b/src/index.js': 'process.exit(2);\n' };
    const { tests } = await gates(files, { operation: 'test_validation', runTests: true });
    expect(tests).toBe('fail: 1 of 2 suites passed. "npm test" in b ended with exit code 2.');
  }, 30_000);
});

describe('deployment steps', () => {
  const CONTAINERS = {
    'compose.yml': 'services:\n  api:\n    build: {context: ., dockerfile: api/Dockerfile}\n',
    'compose.override.yml': 'services:\n  api:\n    ports: ["8000:8000"]\n',
    'api/Dockerfile': 'FROM python\nCOPY api/main.py /app\n',
    'api/main.py': '',
  };
  const workflow = (name, jobs) => ({ [`.github/workflows/${name}.yml`]: JSON.stringify({ on: ['push'], jobs }) });
  const guidance = async (files) => {
    const result = await createProject(files).call('generate_deployment_guidance');
    return { ...result, lines: result.steps.map(({ command, description }) => command?.join(' ') ?? description) };
  };

  test('are those of the job that deploys to the environment, and no others', async () => {
    const steps = [
      { uses: 'actions/checkout@v4' },
      { name: 'Migrate', run: 'bash migrate.sh', 'working-directory': 'api', env: { URL: `\${{ secrets.DB_URL }}` } },
      { name: 'Start staging', run: 'docker compose -p staging up -d' },
      { run: 'docker compose -f compose.yml up -d' },
      { name: 'Tag', run: 'docker tag api api:$GITHUB_SHA' },
    ];
    const result = await guidance({
      ...CONTAINERS,
      ...workflow('deploy', { deploy: { steps } }),
      ...workflow('ci', { stack: { steps: [{ run: 'docker compose up -d' }] } }),
    });
    expect(result.lines).toEqual([
      'bash migrate.sh',
      'docker compose -f compose.yml up -d',
      'Tag: docker tag api api:$GITHUB_SHA',
    ]);
    expect(result.steps[0]).toMatchObject({ phase: 'migrate', cwd: 'api' });
    expect(result.workflows).toMatchObject([{ job: 'deploy.yml#deploy', triggers: ['push'], needs: ['DB_URL'] }]);
  });

  test('are unknown where only another environment has a job', async () => {
    const staging = workflow('deploy-staging', { deploy: { steps: [{ run: 'fly deploy' }] } });
    const { steps, unknown } = await guidance({ ...CONTAINERS, ...staging });
    expect(steps).toEqual([]);
    expect(unknown[0]).toContain('deploy-staging.yml#deploy');
  });

  test.each([
    [{}, ['docker compose --file compose.yml up --build --detach --wait']],
    [
      { 'compose.prod.yml': 'services:\n  api:\n    restart: always\n' },
      ['docker compose --file compose.yml --file compose.prod.yml up --build --detach --wait'],
    ],
    [{ 'compose.yml': 'services:\n  db:\n    image: postgres\n' }, ['docker build --file api/Dockerfile .']],
  ])('without a workflow never start the override file, and build in the right context', async (files, lines) => {
    expect((await guidance({ ...CONTAINERS, ...files })).lines).toEqual(lines);
  });
});
