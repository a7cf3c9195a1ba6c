import type { Action, Reply } from '../event.ts';

export const SILENCE: Reply = { stdout: '', stderr: '', exitCode: 0 };

/** The events as Claude Code names them. */
export const EVENT_NAMES: Record<Action['kind'], string> = {
  start: 'SessionStart',
  command: 'PreToolUse',
  write: 'PreToolUse',
  written: 'PostToolUse',
  stop: 'Stop',
  other: '',
};

export const isBeforeTool = (kind: Action['kind']): boolean => kind === 'command' || kind === 'write';

export function paragraphs(...texts: (string | false | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n\n') || undefined;
}

export function asJson(fields: object): Reply {
  const json = JSON.stringify(fields);
  return json === '{}' ? SILENCE : { ...SILENCE, stdout: `${json}\n` };
}

export function onStderr(exitCode: 1 | 2, ...texts: (string | undefined)[]): Reply {
  return { stdout: '', stderr: `${paragraphs(...texts)}\n`, exitCode };
}
