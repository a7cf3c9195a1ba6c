// Written by `bylaw init`. It passes OpenCode's events to Bylaw's guard, and acts on the answers.
import { execFile } from 'node:child_process';

const [PROGRAM, ...ARGUMENTS] = ['bylaw', 'hook', '--client', 'opencode'];
const GUARDED = new Set(['bash', 'write', 'edit', 'multiedit', 'patch', 'apply_patch']);

export const Bylaw = async ({ client, directory }) => {
  const briefings = new Map();
  const held = new Set();
  const aborted = new Set();

  async function tellPerson(message) {
    await client.app.log({ body: { service: 'bylaw', level: 'warn', message } });
    await client.tui.showToast({ body: { title: 'Bylaw', message, variant: 'warning' } });
  }

  async function guard(name, session, fields) {
    const verdict = await new Promise((resolve) => {
      const child = execFile(PROGRAM, ARGUMENTS, { cwd: directory, timeout: 60_000 }, (error, stdout) => {
        try {
          resolve(JSON.parse(stdout || (error ? '' : '{}')));
        } catch (fault) {
          resolve({ notice: `Bylaw did not check this step: ${(error ?? fault).message}` });
        }
      });
      // If it cannot start, the callback above says so.
      child.stdin.on('error', () => undefined);
      child.stdin.end(JSON.stringify({ hook_event_name: name, session_id: session, cwd: directory, ...fields }));
    });
    if (verdict.notice) await tellPerson(verdict.notice).catch(() => process.stderr.write(`${verdict.notice}\n`));
    return verdict;
  }

  async function stop(session) {
    const isRepeat = held.delete(session);
    if (aborted.delete(session)) return;
    const { objection } = await guard('Stop', session, { stop_hook_active: isRepeat });
    if (!objection) return;
    held.add(session);
    await client.session.promptAsync({ path: { id: session }, body: { parts: [{ type: 'text', text: objection }] } });
  }

  return {
    'experimental.chat.system.transform': async ({ sessionID }, { system }) => {
      if (!sessionID) return;
      if (!briefings.has(sessionID)) briefings.set(sessionID, guard('SessionStart', sessionID, { source: 'startup' }));
      const { context } = await briefings.get(sessionID);
      if (context) system.push(context);
    },
    'tool.execute.before': async ({ tool, sessionID }, { args }) => {
      if (!GUARDED.has(tool)) return;
      const { objection } = await guard('PreToolUse', sessionID, { tool_name: tool, tool_input: args });
      if (objection) throw new Error(objection);
    },
    'tool.execute.after': async ({ tool, sessionID, args }, result) => {
      if (!GUARDED.has(tool) || tool === 'bash') return;
      const { objection, context } = await guard('PostToolUse', sessionID, { tool_name: tool, tool_input: args });
      result.output = [result.output, objection, context].filter(Boolean).join('\n\n');
    },
    event: async ({ event: { type, properties } }) => {
      if (type === 'session.error') aborted.add(properties.sessionID);
      if (type === 'session.idle') await stop(properties.sessionID);
    },
  };
};
