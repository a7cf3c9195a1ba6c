import { existsSync } from 'node:fs';
import { delimiter, join, relative, resolve } from 'node:path';
import { packagePath } from '../../core/package.ts';
import { ancestors, isInside, repositoryTop, toPosix } from '../../core/workspace/paths.ts';
import { isExecutable } from '../workbench/programs.ts';
import type { Client } from './clients.ts';

export interface ServerEntry {
  command: string;
  args: string[];
}

/** The path from the root to the project's own copy of Bylaw, which a workspace may have hoisted. */
export function ownCopy(root: string): string | undefined {
  const top = repositoryTop(root) ?? root;
  const script = ancestors(root)
    .filter((folder) => isInside(top, folder))
    .map((folder) => join(folder, 'node_modules', 'bylaw', 'dist', 'bylaw.js'))
    .find(existsSync);
  return script && toPosix(relative(root, script));
}

/** How a person or an agent runs Bylaw from the root. */
export function commandLine(root: string): string {
  const script = ownCopy(root);
  return script ? `node ${script}` : 'bylaw';
}

/** An entry that works in every checkout of the project, and so can be committed. */
export function sharedEntry(root: string, { fields, folder }: Client): ServerEntry {
  const script = ownCopy(root);
  if (!script) return { ...fields, command: 'bylaw', args: ['serve'] };
  return { ...fields, command: 'node', args: [folder ? `${folder}/${script}` : script, 'serve'] };
}

/** An entry for a desktop app, which has neither the shell's PATH nor a working folder. */
export function personalEntry(root: string): ServerEntry {
  return { command: process.execPath, args: [packagePath('dist', 'bylaw.js'), 'serve', '--root', root] };
}

/** Claude Code runs hooks in a shell, from whichever folder the agent has moved to. */
export function hookCommand(root: string): string {
  const script = ownCopy(root);
  return script ? `node "$CLAUDE_PROJECT_DIR/${script}" hook` : 'bylaw hook';
}

/** Whether a client that is started in the root would find this command. Nothing is run. */
export function isCommandFound(root: string, command: string): boolean {
  const folders = /[\\/]/.test(command) ? [root] : (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffixes = process.platform === 'win32' ? ['', '.exe', '.cmd'] : [''];
  return folders.some((folder) => suffixes.some((suffix) => isExecutable(resolve(folder, command + suffix))));
}
