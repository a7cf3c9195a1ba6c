import { isRecord, valueAt } from '../../core/documents/document.ts';
import { readData } from '../../core/package.ts';
import type { Client, Hooks } from './clients.ts';
import type { Connection } from './connections.ts';
import { hookWords } from './launch.ts';
import { parseSettings, settingAt, withJsonValue, wrongShape } from './merge.ts';

/** A hook of a client's config that calls Bylaw. */
export interface WiredHook {
  event: string;
  command: string;
  matcher?: string;
}

const CALLS_BYLAW = /bylaw\b.*\bhook\b/;
const PLUGIN_WORDS = /(?<=ARGUMENTS\] = )\[.*\]/;

/** Double quotes mean the same in sh, cmd and PowerShell. */
const asLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w./-]+$/.test(word) ? word : `"${word}"`)).join(' ');

const keysOf = ({ shape }: Hooks, event: string): string[] => (shape === 'list' ? ['hooks'] : ['hooks', event]);

/** Without this, Copilot would deny every tool on a machine that lacks Bylaw, such as its cloud agent's. */
function goingOnIfMissing(command: string): string {
  const message = 'Bylaw could not start, so this step was not checked.';
  const notice = JSON.stringify({ type: 'progress', message, systemMessage: message });
  return `${command} || { [ $? = 2 ] && exit 2; echo '${notice}'; }`;
}

function entryOf(
  { shape, timeout, failsClosed }: Hooks,
  event: string,
  matcher: string | undefined,
  command: string,
): object {
  const action = { type: 'command', command, ...(failsClosed && { bash: goingOnIfMissing(command) }), timeout };
  if (shape === 'list') return { name: `Bylaw ${event}`, trigger: event, matcher, action };
  return shape === 'grouped' ? { matcher, hooks: [action] } : { ...action, matcher };
}

function commandsIn(entry: unknown): string[] {
  if (!isRecord(entry)) return [];
  const inner = [entry.action, entry.hooks].flat().flatMap(commandsIn);
  return [entry.command, entry.bash, ...inner].filter((command) => typeof command === 'string');
}

/** Bylaw's hooks in the text of a client's file. */
export function wiredHooks(hooks: Hooks, text: string): WiredHook[] {
  const events = Object.keys(hooks.events);
  if (hooks.shape === 'plugin') {
    const words = [...(PLUGIN_WORDS.exec(text)?.[0].matchAll(/(["'])(.*?)\1/g) ?? [])].map(([, , word = '']) => word);
    return events.flatMap((event) => (text.includes(event) ? { event, command: asLine(words) } : []));
  }
  const document = parseSettings(text, hooks.file);
  return events.flatMap((event) => {
    const entries = settingAt(document, keysOf(hooks, event)) ?? [];
    if (!Array.isArray(entries)) throw wrongShape(document, keysOf(hooks, event), 'a list');
    return entries.flatMap((entry) => {
      const command = commandsIn(entry).find((each) => CALLS_BYLAW.test(each));
      const [trigger = event, matcher] = ['trigger', 'matcher'].map((key) => valueAt(entry, [key]));
      return command && trigger === event ? { event, command, ...(typeof matcher === 'string' && { matcher }) } : [];
    });
  });
}

export function missingEvents(hooks: Hooks, text: string): string[] {
  const wired = new Set(wiredHooks(hooks, text).map(({ event }) => event));
  return Object.keys(hooks.events).filter((event) => !wired.has(event));
}

function withHooks(hooks: Hooks, words: readonly string[], text: string): string {
  // Each is added in front of those before it.
  const merged = missingEvents(hooks, text).reduceRight(
    (soFar, event) =>
      withJsonValue(
        soFar,
        [...keysOf(hooks, event), 0],
        entryOf(hooks, event, hooks.events[event] ?? undefined, asLine(words)),
      ),
    text,
  );
  const hasVersion = settingAt(parseSettings(merged, hooks.file), ['version']) !== undefined;
  return hooks.version && !hasVersion ? withJsonValue(merged, ['version'], hooks.version) : merged;
}

export function hooksConnection(root: string, client: Client, hooks: Hooks): Connection {
  const words = hookWords(root, client, hooks);
  const common = { path: hooks.file, client };
  if (hooks.shape === 'plugin')
    return {
      ...common,
      purpose: `a plugin that guards ${client.title}`,
      isIn: (text) => text !== '',
      addTo: () => readData('setup/opencode-plugin.js').replace(PLUGIN_WORDS, () => JSON.stringify(words)),
    };
  return {
    ...common,
    purpose: `hooks that guard ${client.title}`,
    isIn: (text) => missingEvents(hooks, text).length === 0,
    addTo: (text) => withHooks(hooks, words, text),
  };
}
