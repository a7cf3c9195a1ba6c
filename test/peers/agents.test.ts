// Real coding clients, set up by `bylaw init` alone. Each runs with an empty home, in a network namespace of its own.
// .ci/install puts them in .peers/.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package.ts';
import { BREACH, guardedProject } from '../support/agent.ts';
import { createProject } from '../support/project.ts';

const PORT = 8123;
const MODEL = `http://127.0.0.1:${PORT}`;
const MISTAKE = 'def add(item, items=[]):\n    items.append(item)\n    return items\n';

const CLIENTS = {
  codex: {
    api: 'responses',
    // It finds the project's own copy of Bylaw from a subfolder.
    folder: 'domain',
    home: (root) => ({
      '.codex/config.toml': `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${MODEL}/v1", wire_api = "responses" }
projects.${JSON.stringify(root)}.trust_level = "trusted"
`,
    }),
    args: [
      // A person trusts the hooks under /hooks, for which this flag stands.
      ...['exec', '--dangerously-bypass-hook-trust', '--sandbox', 'danger-full-access'],
      // Otherwise its first request races the server's start.
      ...['-c', 'mcp_servers.bylaw.required=true', '-c', 'mcp_servers.bylaw.startup_timeout_sec=120'],
      'Add a cache.',
    ],
    run: (cmd) => ({ tool: 'exec_command', args: { cmd, login: false } }),
    write: (path, text) => ({
      tool: 'apply_patch',
      args: `*** Begin Patch\n*** Add File: ${path}\n${text.replace(/^(?=.|\n)/gm, '+')}*** End Patch\n`,
    }),
  },
  gemini: {
    api: 'gemini',
    folder: '.',
    home: (root) => ({
      '.gemini/trustedFolders.json': JSON.stringify({ [root]: 'TRUST_FOLDER' }),
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    env: { GEMINI_API_KEY: 'none', GOOGLE_GEMINI_BASE_URL: MODEL, GEMINI_CLI_NO_RELAUNCH: 'true' },
    args: ['--yolo', '--model', 'gemini-2.5-pro', '--prompt', 'Add a cache.'],
    run: (command) => ({ tool: 'run_shell_command', args: { command } }),
    write: (file_path, content) => ({ tool: 'write_file', args: { file_path, content } }),
  },
};

async function drive(name, project, steps) {
  const { api, folder, home, env, args } = CLIENTS[name];
  const command = [packagePath('.peers/clients/node_modules/.bin', name), ...args];
  const isolated = ['--unshare-net', '--unshare-pid', '--die-with-parent', '--dev-bind', '/', '/', '--proc', '/proc'];
  const { root } = createProject(home(project.root));
  const running = promisify(execFile)(
    'bwrap',
    [...isolated, process.execPath, packagePath('test/support/scripted-model.mjs')],
    {
      cwd: project.path(folder),
      env: {
        PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
        HOME: root,
        TMPDIR: createProject().root,
        OLLAMA_HOST: MODEL,
        ...env,
      },
      maxBuffer: 1 << 26,
      timeout: 240_000,
    },
  );
  running.child.stdin.end(JSON.stringify({ port: PORT, api, steps, command }));
  return JSON.parse((await running).stdout);
}

test.skipIf(!process.env.BYLAW_TEST_PEERS).for(Object.keys(CLIENTS))(
  '%s is briefed, denied a write and a command, and held once for what it did in the shell',
  { timeout: 400_000 },
  async (name) => {
    const project = guardedProject();
    mkdirSync(project.path('node_modules'));
    symlinkSync(packagePath(), project.path('node_modules/bylaw'));
    expect(project.run(['init', '--yes', '--client', name]).status).toBe(0);
    project.write({ 'domain/earlier.py': BREACH });
    const { run, write } = CLIENTS[name];
    const at = (file) => project.path(join('domain', file));

    const { status, output, requests } = await drive(name, project, [
      write(at('denied.py'), BREACH),
      run(`touch ${at('ran')} && pip --version`),
      write(at('saved.py'), MISTAKE),
      run(`printf 'import redis\\n\\nredis.Redis()\\n' > ${at('sneaked.py')}`),
      { text: 'Done.' },
      { text: 'It stays.' },
    ]);

    expect({ status, turns: requests.length }, output).toEqual({ status: 0, turns: 6 });
    const firstHeard = (text) => requests.findIndex((request) => request.includes(text));
    expect({
      briefing: firstHeard('No command may run `pip`'),
      instructions: firstHeard('are checked by Bylaw'),
      server: firstHeard('Bylaw enforces this project'),
      write: firstHeard('Bylaw denied this edit'),
      sentence: firstHeard('The domain never talks to a cache.'),
      command: firstHeard('Bylaw denied this command'),
      firstTouch: firstHeard('this bears on domain/saved.py'),
      finding: firstHeard('brought 1 new finding'),
      stop: firstHeard('domain/sneaked.py:1'),
      earlier: firstHeard('domain/earlier.py:1'),
    }).toEqual({
      briefing: 0,
      instructions: 0,
      server: 0,
      write: 1,
      sentence: 1,
      command: 2,
      firstTouch: 3,
      finding: 3,
      stop: 5,
      earlier: -1,
    });
    expect(['denied.py', 'ran', 'saved.py', 'sneaked.py'].filter((file) => existsSync(at(file)))).toEqual([
      'saved.py',
      'sneaked.py',
    ]);
  },
);
