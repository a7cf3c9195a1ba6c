import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN, createProject, withBylawOnPath } from '../../test/support/project.ts';
import { residentOf, stopResidents, WITH_RESIDENT } from '../../test/support/resident.ts';
import { packagePath } from '../core/package.ts';

const RECORD = `# 1. Keep the web out

## Status

Accepted

## Decision

The domain knows no <b>web</b> framework.

\`\`\`bylaw
- { id: no-flask, forbid-import: flask }
\`\`\`
`;
const project = createProject({ '.bylaw/config.yaml': 'exclude: old\n', 'docs/adr/0001-web.md': RECORD, 'app.py': '' });
const published = new Map();
let [server, editor, version] = [undefined, undefined, 0];

beforeAll(async () => {
  server = spawn(process.execPath, [BIN, 'lsp', '--stdio'], { env: { ...process.env, ...WITH_RESIDENT } });
  editor = createMessageConnection(server.stdout, server.stdin);
  editor.onNotification('textDocument/publishDiagnostics', (message) => published.set(message.uri, message));
  editor.listen();
  await editor.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
});

afterAll(async () => {
  await editor.sendRequest('shutdown');
  await editor.sendNotification('exit');
  await vi.waitFor(() => expect(server.exitCode).toBe(0), 60_000);
  await stopResidents();
});

/** Gives the editor a text that is not saved, and waits for its findings. */
async function type(path, text) {
  const textDocument = { uri: pathToFileURL(project.path(path)).href, version: ++version, languageId: '', text };
  const { uri } = textDocument;
  if (published.has(uri))
    await editor.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
  else await editor.sendNotification('textDocument/didOpen', { textDocument });
  await expect.poll(() => published.get(uri)?.version, { timeout: 60_000 }).toBe(version);
  const { diagnostics } = published.get(uri);
  const at = (code) => diagnostics.find((each) => each.code === code).range;
  return {
    uri,
    diagnostics,
    codes: diagnostics.map(({ code }) => code),
    hover: (code) => editor.sendRequest('textDocument/hover', { textDocument, position: at(code).start }),
    async apply(code, title) {
      const params = { textDocument, range: at(code), context: { diagnostics: [] } };
      const action = (await editor.sendRequest('textDocument/codeAction', params)).find((each) =>
        title.test(each.title),
      );
      return TextDocument.applyEdits(TextDocument.create(uri, '', 0, text), action.edit.changes[uri]);
    },
  };
}

test("unsaved text is reviewed, in the resident once it is there, and a hover quotes the team's decision", async () => {
  const first = await type('app.py', 'import flask\n\nflask.run()\n');
  expect(first.diagnostics).toMatchObject([{ code: 'no-flask', severity: 2, range: { start: { line: 0 } } }]);
  expect((await first.hover('no-flask')).contents.value).toMatch(
    /> The domain knows no .*web.* framework\.\n.*Keep the web out/s,
  );
  expect((await first.hover('no-flask')).contents.value).not.toContain('<b>');

  await expect.poll(() => residentOf(project), { timeout: 60_000 }).toBeDefined();
  expect((await type('app.py', 'print(1)\n')).codes).toEqual([]);
  expect((await residentOf(project)).requests).toBe(1);
  expect((await type('old/app.py', 'import flask\n')).codes).toEqual([]);
  expect(project.read('app.py')).toBe('');
});

test('a fix lands right after wide characters and in CRLF', async () => {
  const open = await type('wide.py', 'def f(x):\r\n    return "😀😀", x is "a"\r\n');
  expect(await open.apply(open.codes[0], /^(?!Ignore)/)).toBe('def f(x):\r\n    return "😀😀", x == "a"\r\n');
});

test.each([
  ['a.py', 'def f():\n    import flask\n    return flask\n', 'no-flask', '    # bylaw-ignore no-flask: \n'],
  ['a.ts', "import 'flask';\n", 'no-flask', '// bylaw-ignore no-flask: \n'],
])('the ignore comment in %s silences its finding, and asks for a reason', async (path, text, code, comment) => {
  const ignored = await (await type(path, text)).apply(code, /^Ignore no-flask/);
  expect(ignored).toContain(comment);
  expect((await type(path, ignored)).codes).toEqual(['ignore-without-reason']);
});

test('a rule that is saved broken is said in every open file', async () => {
  const { uri } = await type('app.py', 'print(2)\n');
  project.write({ '.bylaw/rules/team.yaml': '- { id: broken }\n' });
  await editor.sendNotification('textDocument/didSave', { textDocument: { uri } });
  await expect
    .poll(() => published.get(uri).diagnostics[0]?.message, { timeout: 60_000 })
    .toMatch(/^This file was not reviewed\. \.bylaw\/rules\/team\.yaml:1/);
});

const NEOVIM = packagePath('.peers', 'neovim', 'bin', 'nvim');

test.runIf(process.env.BYLAW_TEST_PEERS)("Neovim, with the manual's settings, shows a finding and fixes it", () => {
  expect(existsSync(NEOVIM), 'Run .ci/install').toBe(true);
  const settings = /```lua\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'editors.md'), 'utf8'))[1];
  const script = `
    vim.cmd.edit('app.py')
    vim.api.nvim_buf_set_lines(0, 1, 2, true, { '    return x is "a"' })
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == 1 end), 'no finding')
    local found = vim.diagnostic.get(0)[1]
    io.write(found.source, ' ', found.lnum, ' ', found.message)
    vim.api.nvim_win_set_cursor(0, { 2, 0 })
    vim.lsp.buf.code_action({ apply = true, filter = function(action) return not action.title:find('^Ignore') end })
    assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == 0 end), 'no fix')
    vim.cmd('silent write')`;
  const own = createProject({
    '.bylaw/config.yaml': '',
    'app.py': 'def f(x):\n    return x\n',
    'init.lua': settings,
    'drive.lua': script,
  });
  const home = mkdtempSync(join(tmpdir(), 'home-'));
  const env = { HOME: home, BYLAW_RESIDENT: 'off', ...withBylawOnPath() };
  const { stdout, stderr, status } = spawnSync(NEOVIM, ['-u', 'init.lua', '-l', 'drive.lua'], {
    cwd: own.root,
    env,
    encoding: 'utf8',
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^bylaw 1 `x is "a"` asks/);
  expect(own.read('app.py')).toBe('def f(x):\n    return x == "a"\n');
});
