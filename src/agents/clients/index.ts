import type { Adapter } from '../event.ts';
import type { Fields } from '../events/fields.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { kiro } from './kiro.ts';
import { opencode } from './opencode.ts';
import { vscode } from './vscode.ts';

export const ADAPTERS = { claude, codex, gemini, vscode, copilot, cursor, kiro, opencode };

/** VS Code and Copilot run the same files. Only Copilot has these fields, or gives its tools Claude Code's names. */
function isFromCopilot(event: Fields): boolean {
  const isOwnField = (key: string): boolean =>
    /^(toolName|tool_result|stop_?reason)$/i.test(key) && key !== 'tool_name';
  return Object.keys(event).some(isOwnField) || /^(Bash|Edit|Write)$/.test(String(event.tool_name));
}

/** Several clients run Claude Code's hooks, and each has a field or an event that Claude Code does not. */
function senderOf(event: Fields): Adapter {
  if (event.cursor_version ?? event.workspace_roots ?? event.conversation_id) return cursor;
  if (/^(BeforeTool|AfterTool|AfterAgent)$/.test(String(event.hook_event_name))) return gemini;
  if (event.timestamp ?? event.toolName) return isFromCopilot(event) ? copilot : vscode;
  return event.turn_id || event.tool_name === 'apply_patch' ? codex : claude;
}

/** The adapter for a name as `init` takes it, or nothing if no client has that name. */
export function adapterFor(client: string | undefined, event: Fields): Adapter | undefined {
  const name =
    client
      ?.toLowerCase()
      .replace(/[\s_-]/g, '')
      .replace(/(?<=claude)code$|cli$/, '') ?? 'claude';
  if (name === 'claude') return senderOf(event);
  if (name === 'vscode' && isFromCopilot(event)) return copilot;
  return Object.entries(ADAPTERS).find(([each]) => each === name)?.[1];
}
