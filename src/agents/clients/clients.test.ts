// Each client's events as its documents give them. test/peers/agents.test.ts runs the clients that are open source.
import { describe, expect, test } from 'vitest';
import { agentIn, BREACH, guardedProject, PURE } from '../../../test/support/agent.ts';
import { guard } from '../guard.ts';

const CART = 'domain/cart.py';
const PATCH = `*** Begin Patch\n*** Update File: ${CART}\n@@\n+import redis\n ${PURE}*** End Patch`;

const onExit2 = ({ exitCode, stderr }) => exitCode === 2 && stderr;
const nested = ({ json }) => json.hookSpecificOutput.additionalContext;
const decided =
  (word) =>
  ({ json, exitCode }) =>
    exitCode === 0 && json.decision === word && json.reason;
const claudeNames = ['SessionStart', 'PreToolUse', 'PostToolUse', 'Stop'];
const snakeCase = (tool_name, tool_input) => ({ tool_name, tool_input });
const likeClaude = {
  names: claudeNames,
  call: snakeCase,
  briefed: nested,
  denied: onExit2,
  advised: onExit2,
  held: onExit2,
};
const likeCopilot = {
  briefed: ({ json }) => json.additionalContext,
  denied: ({ json }) => json.permissionDecision === 'deny' && json.permissionDecisionReason,
  advised: ({ json, exitCode }) => exitCode === 0 && json.additionalContext,
  held: decided('block'),
};

/** `writes` are calls that bring the breach into the cart. The others read what reaches the model from a reply. */
const CLIENTS = {
  claude: {
    ...likeClaude,
    shell: 'Bash',
    writes: [
      [
        'MultiEdit',
        {
          file_path: CART,
          edits: [
            { old_string: '1', new_string: '2' },
            { old_string: 'total = 2', new_string: BREACH },
          ],
        },
      ],
    ],
  },
  codex: {
    ...likeClaude,
    common: { turn_id: 't' },
    shell: 'Bash',
    writes: [
      ['apply_patch', { command: PATCH }],
      ['Bash', { command: `apply_patch <<'EOF'\n${PATCH}\nEOF` }],
    ],
  },
  gemini: {
    names: ['SessionStart', 'BeforeTool', 'AfterTool', 'AfterAgent'],
    call: snakeCase,
    shell: 'run_shell_command',
    writes: [
      ['write_file', { file_path: CART, content: BREACH }],
      ['replace', { file_path: CART, old_string: '  total = 1  ', new_string: BREACH }],
    ],
    ...{ briefed: nested, denied: decided('deny'), held: decided('deny') },
    advised: (reply) => reply.exitCode === 0 && !reply.json.decision && nested(reply),
  },
  vscode: {
    ...likeClaude,
    common: { timestamp: '2026-02-09T10:30:00.000Z' },
    shell: 'run_in_terminal',
    writes: [
      ['create_file', { filePath: CART, content: BREACH }],
      ['replace_string_in_file', { filePath: CART, oldString: PURE, newString: BREACH }],
      ['multi_replace_string_in_file', { replacements: [{ filePath: CART, oldString: PURE, newString: BREACH }] }],
      ['apply_patch', { input: PATCH }],
    ],
  },
  copilot: {
    ...likeCopilot,
    names: [],
    common: { timestamp: 1 },
    call: (toolName, args, toolResult) => ({ toolName, toolArgs: JSON.stringify(args), toolResult }),
    shell: 'bash',
    writes: [
      ['create', { path: CART, file_text: BREACH }],
      ['edit', { path: CART, old_str: PURE, new_str: BREACH }],
    ],
    stop: { stopReason: 'end_turn' },
  },
  'copilot, through the hooks of vscode': {
    ...likeCopilot,
    names: claudeNames,
    common: { timestamp: '2026-02-09T10:30:00.000Z' },
    call: (tool_name, tool_input, tool_result) => ({ tool_name, tool_input, tool_result }),
    shell: 'Bash',
    writes: [
      ['Write', { path: CART, file_text: BREACH }],
      ['Edit', PATCH],
    ],
    stop: { stop_reason: 'end_turn' },
  },
  cursor: {
    names: ['sessionStart', 'preToolUse', 'postToolUse', 'stop'],
    common: { cursor_version: '3.7.21', conversation_id: 'c' },
    call: snakeCase,
    shell: 'Shell',
    writes: [['Write', { file_path: CART, content: BREACH }]],
    briefed: ({ json }) => json.additional_context,
    denied: ({ json }) => json.permission === 'deny' && json.agent_message,
    advised: ({ json }) => json.additional_context,
    held: ({ json }) => json.followup_message,
  },
  kiro: {
    names: claudeNames,
    call: snakeCase,
    shell: 'execute_bash',
    writes: [
      ['fs_write', { path: CART, text: BREACH }],
      ['fs_append', { path: CART, text: BREACH }],
      ['str_replace', { path: CART, oldStr: PURE, newStr: BREACH }],
      ['fs_write', { command: 'insert', path: CART, insert_line: 0, new_str: BREACH }],
    ],
    ...{ briefed: ({ stdout }) => stdout, denied: onExit2, advised: ({ stdout }) => stdout, held: decided('block') },
  },
  opencode: {
    ...likeClaude,
    shell: 'bash',
    writes: [
      ['edit', { filePath: CART, oldString: PURE, newString: BREACH }],
      ['apply_patch', { patchText: PATCH }],
    ],
    briefed: ({ json }) => json.context,
  },
};

const named = Object.keys(CLIENTS).map((title) => [title, title.split(' ').at(-1)]);
const unnamed = ['vscode', 'copilot, through the hooks of vscode', 'cursor'].map((title) => [title, undefined]);

describe.each([...named, ...unnamed])('%s, with --client %s', (title, name) => {
  const { names, common, call, shell, writes, stop, briefed, denied, advised, held } = CLIENTS[title];
  const [start, before, after, end] = names;

  test('is briefed, denied, advised and held in its own protocol', async () => {
    const project = guardedProject();
    const { send } = agentIn(project, name, { cwd: project.root, sessionId: 's', ...common });
    expect(briefed(await send(start, { source: 'startup' }))).toContain('Pure domain');
    expect(denied(await send(before, call(shell, { command: 'pip list' })))).toContain('uv add');
    expect((await send(before, call(shell, { command: 'ls' }))).text).toMatch(/^({"permission":"allow"}\n)?$/);
    for (const [tool, args] of writes)
      expect(denied(await send(before, call(tool, args))), tool).toContain('never talks to a cache');
    project.write({ [CART]: BREACH.replace('\n', `\n${PURE}`) });
    expect(advised(await send(after, call(...writes[0], {})))).toContain('the edit was saved');
    expect(held(await send(end, stop))).toContain('before you stop');
  });

  test('goes on when Bylaw fails, and the failure is shown', async () => {
    const project = guardedProject({ '.bylaw/config.yaml': 'exclude: [' });
    const { exitCode, text } = await agentIn(project, name, { cwd: project.root, ...common }).send(
      before,
      call(...writes[0]),
    );
    expect(text).toContain('config.yaml');
    expect(text).not.toContain('deny');
    // To Copilot and Kiro, every exit code but 0 is a denial.
    expect(/copilot|kiro/.test(title) ? [0] : [0, 1]).toContain(exitCode);
  });
});

test('Cursor may send a BOM and no folder, and a turn that the person cut short is not held', async () => {
  const project = guardedProject();
  const send = (event) =>
    guard({
      client: 'cursor',
      folder: '/',
      input: `\ufeff${JSON.stringify({ cwd: '', workspace_roots: [project.root], ...event })}`,
    });
  expect((await send({ hook_event_name: 'beforeShellExecution', command: 'pip list' })).stdout).toContain('"deny"');
  project.write({ [CART]: BREACH });
  expect((await send({ hook_event_name: 'afterFileEdit', file_path: CART, edits: [] })).stdout).toContain(
    'new finding',
  );
  expect((await send({ hook_event_name: 'stop', status: 'aborted' })).stdout).not.toContain('followup');
  expect((await send({ hook_event_name: 'stop', status: 'completed', loop_count: 1 })).stdout).not.toContain(
    'followup',
  );
});
