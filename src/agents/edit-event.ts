import { resolve } from 'node:path';
import { isRecord, valueAt } from '../core/documents/document.ts';
import { parseJson } from '../core/documents/json.ts';
import { BylawError } from '../core/errors.ts';
import { toLf } from '../core/syntax/lines.ts';

/** An agent's change to one file. */
export interface EditEvent {
  /** Absolute. */
  file: string;
  /** The agent's working folder. */
  folder: string;
  /** The text that the file had before, given the text that it has now. Nothing if the event does not tell. */
  before(after: string): string | undefined;
}

function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = valueAt(value, keys);
  return typeof found === 'string' ? found : undefined;
}

/** A replacement can be undone only if its new text stands in exactly one place. */
function undone(text: string | undefined, edit: unknown): string | undefined {
  const [before, after] = [textAt(edit, 'old_string'), textAt(edit, 'new_string')];
  if (text === undefined || before === undefined || !after) return undefined;
  const parts = toLf(text).split(toLf(after));
  return parts.length === 2 ? parts.join(toLf(before)) : undefined;
}

/** Reads the JSON that Claude Code gives a PostToolUse hook. A tool that changed no file gives nothing. */
export function parseEditEvent(json: string, workingFolder: string): EditEvent | undefined {
  const event = json.trim() === '' ? undefined : parseJson(json, 'stdin').value;
  if (!isRecord(event)) {
    throw new BylawError('invalid_argument', "bylaw hook reads an agent's event on stdin, as a JSON object.", [
      'To review a file yourself, run "bylaw review FILE".',
    ]);
  }
  const path = textAt(event, 'tool_input', 'file_path');
  if (!path || event.tool_name === 'Read') return undefined;
  const folder = resolve(workingFolder, textAt(event, 'cwd') ?? '.');
  const edits = valueAt(event, ['tool_input', 'edits']);
  const isNew = textAt(event, 'tool_response', 'type') === 'create';
  return {
    file: resolve(folder, path),
    folder,
    before: (after) =>
      textAt(event, 'tool_response', 'originalFile') ??
      (isNew ? '' : (Array.isArray(edits) ? edits : [event.tool_input]).reduceRight(undone, after)),
  };
}
