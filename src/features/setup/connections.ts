import { resolve } from 'node:path';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { readData } from '../../core/package.ts';
import { isProtectedName } from '../../core/workspace/protected-paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { allClients, type Client, SERVER_NAME } from './clients.ts';
import { sharedEntry } from './launch.ts';
import { parseSettings, settingAt, withJsonValue, withTomlTable } from './merge.ts';

/** Something that a file needs so that an agent uses Bylaw. */
export interface Connection {
  path: string;
  purpose: string;
  client?: Client;
  /** Whether the text has it. What a person has made of it since is theirs, and is left alone. */
  isIn(text: string): boolean;
  addTo(text: string): string;
}

export function serverConnection(root: string, client: Client, path: string): Connection {
  const entry = sharedEntry(root, client);
  return {
    path,
    purpose: `the MCP server, for ${client.title}`,
    client,
    isIn: (text) => settingAt(parseSettings(text, path), [client.key, SERVER_NAME]) !== undefined,
    addTo: (text) =>
      path.endsWith('.toml')
        ? withTomlTable(text, client.key, SERVER_NAME, entry)
        : withJsonValue(text, [client.key, SERVER_NAME], entry),
  };
}

/** The text with the connection in it. The result is read back, so that no client is left with a file it cannot use. */
export function connected(connection: Connection, text: string): string {
  if (connection.isIn(text)) return text;
  const merged = connection.addTo(text);
  if (connection.isIn(merged)) return merged;
  throw invalidFile(connection.path, 1, 'a key appears twice, so an entry added to the first would be ignored.', [
    'Merge the two into one.',
  ]);
}

/** Where the file really lies. A link must not turn a write to it into one to git's files. */
export function locateSettings(workspace: Workspace, path: string): string {
  const absolute = workspace.locate(path);
  const isLinked = absolute !== resolve(workspace.root, path);
  const isSharedByClients = allClients().some(({ file }) => file === workspace.name(absolute));
  if (!isLinked || isSharedByClients || !isProtectedName(workspace.root, absolute)) return absolute;
  throw new BylawError('permission_denied', `${path} is a link to ${workspace.name(absolute)}, and was not changed.`, [
    'Remove the link, or add the entry by hand.',
  ]);
}

export function settingsText(workspace: Workspace, path: string): string {
  return workspace.readIfPresent(path, 'readBytes')?.text ?? '';
}

/** Those of the connections that the project lacks. A file that cannot take its own is an error, before anything is written. */
export function missingAmong(workspace: Workspace, wanted: readonly Connection[]): Connection[] {
  // Clients may share a file, by its name or through a link.
  const texts = new Map<string, string>();
  return wanted.filter((connection) => {
    const place = locateSettings(workspace, connection.path);
    const text = texts.get(place) ?? settingsText(workspace, connection.path);
    texts.set(place, connected(connection, text));
    return texts.get(place) !== text;
  });
}

/** The skill that leads an agent through the unchecked statements, for each client that lacks it. */
export function missingSkills(workspace: Workspace, clients: readonly Client[]): Connection[] {
  const text = ['setup/skill.md', 'setup/enforce-instructions.md', 'prose/kinds.md'].map(readData).join('');
  return [...new Set(clients.flatMap(({ skills }) => skills ?? []))]
    .map((folder) => ({
      path: `${folder}/enforce-instructions/SKILL.md`,
      purpose: 'a skill with which your agent writes rules for the other demands',
      isIn: (current: string) => current !== '',
      addTo: () => text,
    }))
    .filter(({ path }) => locateSettings(workspace, path) && settingsText(workspace, path) === '');
}
