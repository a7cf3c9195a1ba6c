import { existsSync } from 'node:fs';
import { delimiter, join, relative, resolve } from 'node:path';
import { packagePath } from '../../core/package.ts';
import { ancestors, isInside, repositoryTop, toPosix } from '../../core/workspace/paths.ts';
import { isExecutable } from '../workbench/programs.ts';
import type { Client, Hooks } from './clients.ts';

interface ServerEntry {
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

/** Node looks for a package in every folder above, so this finds the project's own copy from any subfolder. */
export const IMPORT_OWN_COPY = "import('bylaw/dist/bylaw.js')";

/** The words that start Bylaw in every checkout of the project. `folder` is a client's variable for the project's. */
function launchWords(root: string, { folder, startsAnywhere }: Pick<Client, 'folder' | 'startsAnywhere'>): string[] {
  const script = ownCopy(root);
  if (!script) return ['bylaw'];
  // After -e, the first word stands where a script's path would.
  if (startsAnywhere) return ['node', '-e', IMPORT_OWN_COPY, 'bylaw'];
  return ['node', folder ? `${folder}/${script}` : script];
}

/** An entry that can be committed. */
export function sharedEntry(root: string, client: Client): object {
  const words = [...launchWords(root, client), 'serve'];
  // OpenCode's local servers have one list for both.
  if (client.fields?.type === 'local') return { ...client.fields, command: words };
  return { command: words[0], args: words.slice(1), ...client.fields };
}

/** An entry for a desktop app, which has neither the shell's PATH nor a working folder. */
export function personalEntry(root: string): ServerEntry {
  return { command: process.execPath, args: [packagePath('dist', 'bylaw.js'), 'serve', '--root', root] };
}

export function hookWords(root: string, { startsAnywhere }: Client, { folder, client }: Hooks): string[] {
  return [...launchWords(root, { folder, startsAnywhere }), 'hook', ...(client ? ['--client', client] : [])];
}

/** Whether a client that is started in the root would find this command. Nothing is run. */
export function isCommandFound(root: string, command: string): boolean {
  const folders = /[\\/]/.test(command) ? [root] : (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffixes = process.platform === 'win32' ? ['', '.exe', '.cmd'] : [''];
  return folders.some((folder) => suffixes.some((suffix) => isExecutable(resolve(folder, command + suffix))));
}
