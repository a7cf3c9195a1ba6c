import { resolve } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Action, GuardEvent } from '../event.ts';
import { type Fields, textIn } from './fields.ts';
import { afterTool, beforeTool, type ToolCall } from './tools.ts';

type Reader = (event: Fields, call: ToolCall) => Action;

const start: Reader = (event) => ({ kind: 'start', source: textIn(event, 'source') ?? 'startup' });
const before: Reader = (_event, call) => beforeTool(call);
const after: Reader = (_event, call) => afterTool(call);
const stop: Reader = ({ status, stop_hook_active, loop_count }) =>
  // Cursor also reports a turn that the person cut short.
  status === 'aborted' ? { kind: 'other' } : { kind: 'stop', isRepeat: Boolean(stop_hook_active || loop_count) };

/** Every client's names for its events, in lower case. */
const READERS = new Map<string, Reader>([
  ['sessionstart', start],
  ['agentspawn', start],
  ['pretooluse', before],
  ['beforetool', before],
  ['beforeshellexecution', (event, call) => beforeTool({ ...call, name: 'Shell', input: event })],
  ['posttooluse', after],
  ['aftertool', after],
  ['afterfileedit', (event, call) => afterTool({ ...call, name: 'Edit', input: event })],
  ['postfilesave', (event, call) => afterTool({ ...call, name: 'Edit', input: call.input ?? event })],
  ['stop', stop],
  ['agentstop', stop],
  ['afteragent', stop],
]);

/** Copilot's own format leaves the name out. */
function impliedName(event: Fields): string {
  if (event.toolName) return event.toolResult ? 'postToolUse' : 'preToolUse';
  if (event.stopReason) return 'agentStop';
  if (event.tool_input) return 'PostToolUse';
  return event.sessionId && event.source ? 'sessionStart' : '';
}

function unknownEvent(name: string): BylawError {
  if (name)
    return new BylawError('invalid_argument', `Bylaw does not know the event "${abbreviate(name)}".`, [
      'Take Bylaw off this event in the hooks of your client. "bylaw init" sets those that it needs.',
    ]);
  return new BylawError('invalid_argument', "bylaw hook reads an agent's event on stdin, as a JSON object.", [
    'To review a file yourself, run "bylaw review FILE".',
  ]);
}

/** Reads the event of any client. One that it does not understand is an error. */
export function readEvent(event: Fields, workingFolder: string): GuardEvent {
  const name = textIn(event, 'hook_event_name', 'hookEventName') ?? impliedName(event);
  const read = READERS.get(name.toLowerCase());
  if (!read) throw unknownEvent(name);
  const [firstRoot] = Array.isArray(event.workspace_roots) ? event.workspace_roots.map(String) : [];
  // On Windows, Cursor writes a root as /C:/work.
  const folder = resolve(workingFolder, textIn(event, 'cwd') || firstRoot?.replace(/^\/(?=\w:)/, '') || '.');
  const call = {
    name: textIn(event, 'tool_name', 'toolName') ?? '',
    input: event.tool_input ?? event.toolArgs,
    response: event.tool_response,
    folder,
  };
  return { ...read(event, call), folder, session: textIn(event, 'conversation_id', 'session_id', 'sessionId') ?? '' };
}
