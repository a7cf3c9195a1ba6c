import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { connect } from '../../../test/support/agent.ts';
import { createProject } from '../../../test/support/project.ts';
import { guard } from '../../agents/guard.ts';
import { performChecks } from '../workbench/doctor.ts';
import { checkClients, guardChecks } from './wiring-checks.ts';

async function wired(clients) {
  const project = createProject({ 'node_modules/bylaw/dist/bylaw.js': '' });
  await connect(project, clients);
  return project;
}

const check = ({ workspace }) =>
  performChecks(
    guardChecks(workspace, (sample) => guard({ ...sample, isSample: true })),
    workspace,
  );

test('the hooks that init writes stop a sample write, in every client', async () => {
  const project = await wired('all');
  expect((await check(project)).map(({ name, status }) => `${name} ${status}`)).toEqual(
    ['claude', 'cursor', 'kiro', 'gemini', 'vscode', 'codex', 'opencode'].map((name) => `${name} hooks ok`),
  );
  expect(checkClients(project.workspace)).toContain('OpenCode');
});

test.skipIf(process.platform === 'win32')(
  "Copilot's hook keeps a denial, and lets the agent go on without Bylaw",
  async () => {
    const project = await wired('copilot');
    const [{ bash }] = JSON.parse(project.read('.github/hooks/bylaw.json')).hooks.PreToolUse;
    const run = (script) => {
      project.write({ 'node_modules/bylaw/dist/bylaw.js': script });
      const { status, stdout } = spawnSync('sh', ['-c', bash], { cwd: project.root, encoding: 'utf8' });
      return [status, stdout && JSON.parse(stdout).message];
    };
    expect(['', 'process.exit(2)', 'process.exit(127)'].map(run)).toEqual([
      [0, ''],
      [2, ''],
      [0, expect.stringContaining('could not start')],
    ]);
  },
);

test.each([
  ['claude', '.claude/settings.json', '"Stop"', '"Halt"', 'does not call Bylaw on Stop'],
  ['claude', '.claude/settings.json', '|Write|Note', '|Note', 'leaves out Write'],
  ['claude', '.claude/settings.json', /^\{/g, '{"disableAllHooks": true,', 'turns all hooks off'],
  ['claude', '.claude/settings.json', 'node_modules', 'gone', 'does not exist'],
  ['cursor', '.cursor/hooks.json', 'client cursor', 'client gemini', 'did not stop'],
  ['opencode', '.opencode/plugins/bylaw.js', '"node"', '"gone"', 'not on the PATH'],
])('a fault in the hooks of %s is named: %s, %s', async (client, path, old, fresh, fault) => {
  const project = await wired(client);
  project.write({ [path]: project.read(path).replaceAll(old, fresh) });
  expect(await check(project)).toMatchObject([{ status: 'warning', detail: expect.stringContaining(fault) }]);
});

test.each([
  ['["node_modules/bylaw/dist/bylaw.js"]', 'from a subfolder'],
  ['["--version"]', 'no env_vars'],
])("the first release's entry for Codex is found wanting: %s", (args, fault) => {
  const { workspace } = createProject({
    'node_modules/bylaw/dist/bylaw.js': '',
    '.codex/config.toml': `[mcp_servers.bylaw]\ncommand = "node"\nargs = ${args}\n`,
  });
  expect(() => checkClients(workspace)).toThrow(fault);
});
