import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { lazy } from '../../core/async.ts';
import { BylawError } from '../../core/errors.ts';
import { readDataTable } from '../../core/package.ts';
import { abbreviate } from '../../core/strings.ts';
import { didYouMean } from '../../core/suggest.ts';

/** An entry of `data/setup/clients.yaml`, which explains the fields. */
export interface Client {
  name: string;
  title: string;
  aliases?: string[];
  file?: string;
  key: string;
  signs: string[];
  editor?: boolean;
  fields?: Record<string, unknown>;
  folder?: string;
  startsAnywhere?: boolean;
  hooks?: Hooks;
  skills?: string;
  next?: string;
}

export interface Hooks {
  file: string;
  shape: 'grouped' | 'flat' | 'list' | 'plugin';
  /** The adapter that answers them. Default: Claude Code's. */
  client?: string;
  version?: string | number;
  folder?: string;
  timeout?: number;
  failsClosed?: boolean;
  /** Each event with its matcher, if it has one. */
  events: Record<string, string | null>;
  sample: { event: string; tool: string };
}

export const SERVER_NAME = 'bylaw';

export const allClients = lazy((): Client[] =>
  Object.entries(readDataTable('setup/clients.yaml') as Record<string, Omit<Client, 'name'>>).map(([name, client]) => ({
    name,
    ...client,
  })),
);

function clientsNamed(typed: string): Client[] {
  const wanted = typed.toLowerCase().replace(/[\s_]+/g, '-');
  if (wanted === 'all') return allClients();
  const named = allClients().filter(({ name, aliases = [] }) => name === wanted || aliases.includes(wanted));
  if (named.length > 0 || wanted === 'none') return named;
  const names = allClients().map(({ name }) => name);
  throw new BylawError('invalid_argument', `Bylaw knows no client "${abbreviate(typed)}".`, [
    ...didYouMean(wanted, names),
    `Name some of ${names.join(', ')}, or all, or none.`,
  ]);
}

function clientsSeenIn(folder: string): Client[] {
  return allClients().filter(({ signs }) => signs.some((sign) => existsSync(join(folder, sign))));
}

/** The named clients, else the project's. Where the project shows no agent, the person's own count too. */
export function chooseClients(root: string, names?: readonly string[]): Client[] {
  if (names) return [...new Set(names.flatMap(clientsNamed))];
  const inProject = clientsSeenIn(root);
  if (inProject.some(({ editor }) => !editor)) return inProject;
  const seen = new Set([...inProject, ...clientsSeenIn(homedir())]);
  // With no sign at all, .mcp.json is the file that most clients can read.
  return allClients().filter((client) => (seen.size > 0 ? seen.has(client) : client.file === '.mcp.json'));
}
