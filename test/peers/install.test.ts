// These install from npm, and use the programs of `.ci/install`, so they run only with BYLAW_TEST_PEERS=1.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { run } from '../../bench/measure.ts';
import { packagePath } from '../../src/core/package.ts';
import { createClient } from '../support/client.ts';
import { blocksOf, readPage } from '../support/manual.ts';
import { createProject } from '../support/project.ts';

const MISTAKE = { 'cart.py': 'def add(item, items=[]):\n    items.append(item)\n    return items\n' };
const NPM_QUIET = ['--no-audit', '--no-fund', '--loglevel=error'];
const withPeers = { PATH: `${process.env.PATH}${delimiter}${packagePath('.peers/hooks/bin')}` };
const [preCommitConfig, workflow] = blocksOf(readPage('docs/hooks.md'), 'yaml').map((block) => parse(block));

/** A repository with the work tree as it is now, and nothing built. */
function source() {
  const copy = createProject();
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: packagePath(),
  });
  for (const file of files
    .toString()
    .split('\0')
    .filter((file) => file && existsSync(packagePath(file))))
    cpSync(packagePath(file), copy.path(file));
  copy.commit();
  return copy;
}

function shell(line, cwd, env, input = '') {
  return spawnSync('bash', ['-eo', 'pipefail', '-c', line], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
}

/** From an empty folder to a finding: by the command, by the generated hook, and by the generated server entry. */
async function expectFirstMinutes(project, bylaw, env) {
  const inProject = (line, input) => shell(line, project.root, { ...env, CLAUDE_PROJECT_DIR: project.root }, input);
  expect(inProject(`${bylaw} init --yes --client claude`)).toMatchObject({ status: 0, stderr: '' });
  expect(inProject(`${bylaw} doctor`).stdout).toMatch(/^ok +clients.*\nok +claude hooks.*\nok +analysers/m);
  expect(inProject(`${bylaw} review`).status).toBe(0);
  project.write(MISTAKE);
  const found = expect.stringContaining('mutable-default-argument');
  expect(inProject(`${bylaw} review`)).toMatchObject({ status: 1, stdout: found });

  const [hook] = JSON.parse(project.read('.claude/settings.json')).hooks.PostToolUse[0].hooks;
  const event = JSON.stringify({ cwd: project.root, tool_input: { file_path: project.path('cart.py') } });
  expect(inProject(`cd /; ${hook.command}`, event)).toMatchObject({ status: 2, stderr: found });

  const client = createClient();
  const entry = JSON.parse(project.read('.mcp.json')).mcpServers.bylaw;
  await client.connect(new StdioClientTransport({ ...entry, cwd: project.root, env: { ...process.env, ...env } }));
  const { structuredContent } = await client.callTool({ name: 'review_project', arguments: {} });
  expect(structuredContent.violations).toContainEqual(expect.objectContaining({ file: 'cart.py', rule: found }));
}

describe.skipIf(!process.env.BYLAW_TEST_PEERS)('outside the checkout', { timeout: 400_000 }, () => {
  test('a tarball installs globally, with no install script and in under 100 MB', async () => {
    const { root, path } = source();
    symlinkSync(packagePath('node_modules'), path('node_modules'));
    await run('npm', ['pack', '--silent'], { cwd: root });
    const tarball = path(readdirSync(root).find((name) => name.endsWith('.tgz')));
    const prefix = createProject();
    await run('npm', ['install', '--global', '--ignore-scripts', '--prefix', prefix.root, ...NPM_QUIET, tarball]);
    expect(Number.parseInt(await run('du', ['-sm', prefix.root]), 10)).toBeLessThan(100);
    await expectFirstMinutes(createProject(), 'bylaw', { PATH: prefix.path('bin') + delimiter + process.env.PATH });
  });

  test('a git URL installs into a project', async () => {
    const project = createProject({ 'package.json': '{}' });
    await run('npm', ['install', '--save-dev', ...NPM_QUIET, `git+file://${source().root}`], { cwd: project.root });
    await expectFirstMinutes(project, 'node_modules/.bin/bylaw', {});
  });

  // pre-commit runs "npm install --global --install-links git+URL", so this covers that way to install too.
  test("pre-commit builds the manual's hook, which stops a commit's mistake", () => {
    const repository = source();
    const repos = [
      { ...preCommitConfig.repos[0], repo: repository.root, rev: repository.git('rev-parse', 'HEAD').trim() },
    ];
    const project = createProject({
      '.pre-commit-config.yaml': stringify({ repos, default_language_version: { node: 'system' } }),
    });
    project.commit();
    const preCommit = (line) =>
      shell(`pre-commit ${line}`, project.root, { ...withPeers, PRE_COMMIT_HOME: repository.path('home') });
    expect(preCommit('run --all-files')).toMatchObject({ status: 0, stdout: expect.stringContaining('Passed') });
    project.write(MISTAKE);
    project.git('add', '.');
    expect(preCommit('run')).toMatchObject({ status: 1, stdout: expect.stringContaining('cart.py:1') });
  });

  describe('the GitHub Action', () => {
    const action = parse(readPage('action.yml'));

    test("passes actionlint, in the manual's workflow and step by step", () => {
      const steps = workflow.jobs.review.steps.map((step) => ({ ...step, uses: step.uses.replace(/^OWNER.*/, './') }));
      const inputs = Object.fromEntries(
        Object.entries(action.inputs).map(([name, input]) => [name, { ...input, type: 'string' }]),
      );
      const project = createProject({
        'action.yml': readPage('action.yml'),
        '.github/workflows/manual.yml': stringify({
          ...workflow,
          jobs: { review: { ...workflow.jobs.review, steps } },
        }),
        // actionlint reads only an action's metadata, so its steps are given as a workflow's.
        '.github/workflows/steps.yml': stringify({
          on: { workflow_call: { inputs } },
          jobs: {
            steps: {
              'runs-on': 'ubuntu-latest',
              outputs: { file: action.outputs['sarif-file'].value },
              steps: action.runs.steps,
            },
          },
        }),
        '.github/workflows/ci.yml': readPage('.github/workflows/ci.yml'),
      });
      project.commit();
      expect(shell('actionlint', project.root, withPeers)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    });

    test('builds, reports the whole project as SARIF, and fails on what a change brought', () => {
      const { root: actionPath } = source();
      const project = createProject({ 'my app/old.py': MISTAKE['cart.py'] });
      project.commit();
      const runner = createProject();
      const runSteps = (inputs, isLabelled = false) =>
        action.runs.steps
          .filter((step) => step.run)
          .map((step) => {
            const fill = (text) =>
              text
                .replace(/^\$\{\{ contains.*/, String(isLabelled))
                .replace(/^\$\{\{ inputs\.(\S+) \}\}$/, (_, name) => inputs[name] ?? action.inputs[name].default);
            return shell(step.run, step['working-directory'] ? actionPath : project.root, {
              ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, fill(value)])),
              GITHUB_ACTION_PATH: actionPath,
              GITHUB_OUTPUT: runner.path('output'),
              RUNNER_TEMP: runner.root,
            });
          });

      expect(runSteps({ root: 'my app', since: 'main' }).map(({ status }) => status)).toEqual([0, 0, 0]);
      const sarif = JSON.parse(readFileSync(/^file=(.*)/.exec(runner.read('output'))[1], 'utf8'));
      expect(sarif.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('my%20app/old.py');
      project.write(MISTAKE);
      expect(runSteps({}).at(-1)).toMatchObject({ status: 1, stdout: expect.stringContaining('::error file=cart.py') });

      project.write({ '.bylaw/config.yaml': 'exclude: [cart.py]\n' });
      const strict = { since: 'main', 'fail-on-suppressions': 'true' };
      expect([false, true].map((isLabelled) => runSteps(strict, isLabelled).at(-1).status)).toEqual([1, 0]);
    });
  });
});
