import { resolve } from 'node:path';
import { BylawError } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import type { Action, FileEdit } from '../event.ts';
import { editsIn, pathIn } from './edits.ts';
import { fieldsOf, textIn } from './fields.ts';
import { PATCH_START, readPatch } from './patch.ts';

export interface ToolCall {
  name: string;
  input: unknown;
  response: unknown;
  folder: string;
}

// The tools of every client, in lower case and without underscores.
const SHELLS = new Set([
  ...['bash', 'shell', 'powershell', 'execcommand', 'shellcommand', 'runshellcommand'],
  ...['runinterminal', 'runterminalcommand', 'executebash', 'executepwsh', 'executecmd'],
]);
const EDITORS = new Set([
  ...['write', 'writefile', 'create', 'createfile', 'fswrite', 'fsappend', 'delete', 'deletefile'],
  ...['edit', 'multiedit', 'replace', 'strreplace', 'strreplaceeditor', 'applypatch', 'patch', 'notebookedit'],
  ...['replacestringinfile', 'multireplacestringinfile', 'inserteditintofile', 'editfiles', 'editnotebookfile'],
]);
/** An MCP server's tool acts on that server, and the others here only read, or keep the agent's own notes. */
const HARMLESS =
  /^(mcp|@|bylaw)|read|view|search|grep|glob|list|todo|task|agent|memory|^(write|stop)(bash|powershell|stdin)$/;

const OTHER: Action = { kind: 'other' };
const keyOf = ({ name }: ToolCall): string => name.toLowerCase().replaceAll('_', '');

function unreadable({ name }: ToolCall): BylawError {
  return new BylawError('invalid_argument', `Bylaw cannot read this call of the tool "${abbreviate(name)}".`, [
    'Upgrade Bylaw. What the call changes in files is still reviewed when the agent stops.',
  ]);
}

function editsOf({ name, input, response, folder }: ToolCall): FileEdit[] {
  const args = fieldsOf(input);
  const patch = textIn(args, 'command', 'input', 'patch', 'patchText') ?? (typeof input === 'string' ? input : '');
  if (!pathIn(args) && patch.includes(PATCH_START)) return readPatch(patch, folder);
  return editsIn(/delete|append/i.test(name) ? { command: name, ...args } : args, fieldsOf(response), folder);
}

/** Clients that ignore matchers send every tool. Only one that seems to write or run something is worth a word. */
function seemsToAct(call: ToolCall): boolean {
  if (HARMLESS.test(keyOf(call))) return false;
  const args = fieldsOf(call.input);
  const hasText = textIn(args, 'content', 'contents', 'text', 'new_string', 'newString') !== undefined;
  return /^$|write|edit|patch|replace|shell|exec/.test(keyOf(call)) || 'command' in args || (hasText && !!pathIn(args));
}

function shellAction(call: ToolCall): Action {
  const args = fieldsOf(call.input);
  const quote = (word: unknown): string => `'${String(word).replaceAll("'", `'\\''`)}'`;
  const line = Array.isArray(args.command) ? args.command.map(quote).join(' ') : textIn(args, 'command', 'cmd');
  if (line === undefined) throw unreadable(call);
  const within = textIn(args, 'workdir', 'dir_path', 'working_directory', 'working_dir', 'cwd');
  const cwd = resolve(call.folder, within ?? '.');
  // Codex takes a patch through its shell too.
  const isPatch = /^\s*apply_?patch\s/.test(line) && line.includes(PATCH_START);
  return isPatch ? { kind: 'write', edits: readPatch(line, cwd) } : { kind: 'command', line, cwd };
}

export function beforeTool(call: ToolCall): Action {
  if (SHELLS.has(keyOf(call))) return shellAction(call);
  if (fieldsOf(call.input).command === 'view') return OTHER;
  const isEditor = EDITORS.has(keyOf(call));
  const edits = isEditor ? editsOf(call) : [];
  if (edits.length > 0) return { kind: 'write', edits };
  if (isEditor || seemsToAct(call)) throw unreadable(call);
  return OTHER;
}

/** After the call, a path is all that a review needs, so any tool that names one will do. */
export function afterTool(call: ToolCall): Action {
  if (SHELLS.has(keyOf(call)) || fieldsOf(call.input).command === 'view') return OTHER;
  const mayEdit = EDITORS.has(keyOf(call)) || seemsToAct(call);
  const namesFile = 'file_path' in fieldsOf(call.input) && !/read|view/.test(keyOf(call));
  const edits = mayEdit || namesFile ? editsOf(call) : [];
  if (edits.length > 0) return { kind: 'written', edits };
  if (mayEdit) throw unreadable(call);
  return OTHER;
}
