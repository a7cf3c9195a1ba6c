import { resolve } from 'node:path';
import { orElse, reportError } from '../core/errors.ts';
import type { GuardRequest, Reply } from './event.ts';

async function judge(request: GuardRequest): Promise<Reply> {
  const raw = orElse(() => JSON.parse(request.input), undefined);
  if (raw?.hook_event_name === 'PreToolUse' && raw.tool_name === 'Bash') {
    const { judgeCommand } = await import('./judges/command.ts');
    return judgeCommand(String(raw.tool_input?.command), resolve(request.folder, raw.cwd ?? '.'), request);
  }
  const event = (await import('./edit-event.ts')).parseEditEvent(request.input, request.folder);
  if (!event) return { stdout: '', stderr: '', exitCode: 0 };
  return (await import('./judges/written.ts')).judgeWritten(event, request);
}

/** Answers one event of a client's hooks. It never throws, and touches neither stdio nor the working folder. */
export function guard(request: GuardRequest): Promise<Reply> {
  return judge(request).catch((error: unknown) => {
    const { message, suggestions } = reportError(error);
    return { stdout: '', stderr: `error: ${[message, ...suggestions].join('\n  ')}\n`, exitCode: 1 };
  });
}
