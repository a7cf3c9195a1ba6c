import { describe, expect, test } from 'vitest';
import { record } from '../../../test/support/decisions.ts';
import { bylaw, createProject } from '../../../test/support/project.ts';

const mistake = (name) => `def ${name}(item, items=[]):\n    items.append(item)\n    return items\n\n\n`;
const OLD = mistake('old');
const ADDED = mistake('added');
const QUIET = { status: 0, stdout: '', stderr: '' };

/** Runs the hook from another folder, with the event that Claude Code sends. */
function hook(project, path, { input = {}, response = {}, args = [] } = {}) {
  const event = {
    hook_event_name: 'PostToolUse',
    cwd: project.root,
    tool_name: 'Edit',
    tool_input: { file_path: project.path(path), ...input },
    tool_response: response,
  };
  return bylaw(['hook', ...args], { input: JSON.stringify(event) });
}

const linesOf = ({ stderr }) => [...stderr.matchAll(/--> \S+?:(\d+)/g)].map(([, line]) => Number(line));

describe('only the new finding reaches the agent, when the earlier text comes from', () => {
  const edit = { old_string: '# here\n', new_string: ADDED };
  test.each([
    ['the event', { response: { originalFile: OLD } }],
    ['undoing the edit', { input: edit }],
    ['undoing several edits', { input: { edits: [edit] } }],
  ])('%s', (_name, event) => {
    const result = hook(createProject({ 'a.py': (ADDED + OLD).replaceAll('\n', '\r\n') }), 'a.py', event);
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('1 new finding') });
    expect(linesOf(result)).toEqual([1]);
  });

  test.each([
    ['the last commit', (project) => project.commit()],
    ['nowhere, but there is a baseline', (project) => project.run(['review', '--update-baseline'])],
  ])('%s', (_name, remember) => {
    const project = createProject({ 'a.py': OLD });
    remember(project);
    expect(hook(project, 'a.py')).toEqual(QUIET);
    project.write({ 'a.py': OLD + ADDED });
    expect(linesOf(hook(project, 'a.py'))).toEqual([6]);
  });
});

test("a new file is held to its own project's decisions, and the agent hears of a rule that it broke", () => {
  const adr = 'inner/docs/adr/0001-no-sleep.md';
  const project = createProject({
    'inner/.bylaw/config.yaml': 'version: 1\n',
    [adr]: record('No sleep', { rules: '- { id: no-time, forbid-import: time }' }),
    'inner/a.py': 'import time\n\ntime.sleep(1)\n',
  });
  const created = { response: { type: 'create', originalFile: null } };
  expect(hook(project, 'inner/a.py', created).stderr).toContain('adr://adr/0001-no-sleep');
  project.write({ [adr]: record('No sleep', { rules: '- { id: no-time }' }) });
  expect(hook(project, adr).status).toBe(2);
  expect(hook(project, 'inner/a.py').status).toBe(1);
});

test('says nothing of files that a review leaves out, or of minor findings unless asked', () => {
  const project = createProject({
    '.gitignore': 'ignored.py\n',
    '.bylaw/config.yaml': 'exclude: [vendor]\n',
    'logo.png': Buffer.from([0x89, 0, 0, 1]),
  });
  project.commit();
  project.write({ 'ignored.py': OLD, 'vendor/a.py': OLD, 'minor.py': 'import os\n' });
  for (const path of ['ignored.py', 'vendor/a.py', 'logo.png', 'gone.py', 'minor.py', '../outside.py'])
    expect(hook(project, path), path).toEqual(QUIET);
  expect(hook(project, 'minor.py', { args: ['--fail-on', 'nice-to-have'] }).status).toBe(2);
  expect(project.run(['hook'], { input: '{"tool_name": "Bash", "tool_input": {"command": "ls"}}' })).toEqual(QUIET);
});

test('--client chooses the protocol', () => {
  const project = createProject({ '.bylaw/rules/a.yaml': '- { id: no-pip, forbid-command: pip }\n' });
  const event = { hook_event_name: 'BeforeTool', tool_name: 'run_shell_command', tool_input: { command: 'pip list' } };
  const { status, stdout } = project.run(['hook', '--client', 'gemini'], { input: JSON.stringify(event) });
  expect([status, JSON.parse(stdout).decision]).toEqual([0, 'deny']);
});

test.each(['', '{"tool_input":', '[]'])('the input %j is an error for the person, not for the agent', (input) => {
  expect(bylaw(['hook'], { input })).toMatchObject({ status: 1, stderr: expect.stringContaining('stdin') });
});
