// A client's config is the project's text, so its commands are looked at and never run.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { stringsAt, valueAt } from '../../core/documents/document.ts';
import { BylawError, orElse } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { withinTime } from '../rules/time-limit.ts';
import type { Check } from '../workbench/doctor.ts';
import { allClients, type Client, type Hooks, SERVER_NAME } from './clients.ts';
import { settingsText } from './connections.ts';
import { missingEvents, type WiredHook, wiredHooks } from './hooks.ts';
import { IMPORT_OWN_COPY, isCommandFound, ownCopy } from './launch.ts';
import { parseSettings, settingAt } from './merge.ts';

/** The guard, which lies in a layer above. */
export type AnswerSample = (sample: {
  client?: string;
  input: string;
  folder: string;
}) => Promise<{ stdout: string; stderr: string }>;

const REDO = 'Delete the entry, and run "bylaw init".';

function refuseUnstartable({ root }: Workspace, file: string, written: readonly string[]): void {
  const words = written.map((word) => word.replace(/^\$\{?(workspaceFolder|\w+_PROJECT_DIR)\}?/, '.'));
  // Only the client can expand its other variables.
  const [command, script] = [words[0], words.find((word) => word.endsWith('bylaw.js'))].map((word) =>
    /[$=~]/.test(word ?? '$') ? undefined : word,
  );
  if (command && !isCommandFound(root, command)) {
    throw new BylawError('not_found', `${file} starts "${command}", which is not on the PATH.`, [
      'Install Bylaw globally, or run "npm link" in its checkout.',
    ]);
  }
  if (script ? !existsSync(resolve(root, script)) : words.includes(IMPORT_OWN_COPY) && !ownCopy(root)) {
    throw new BylawError('not_found', `${file} starts ${script ?? 'node_modules/bylaw'}, which does not exist.`, [
      'Install the dependencies of the project, or delete the entry and run "bylaw init".',
    ]);
  }
}

function entryOf(workspace: Workspace, { file, key }: Client): unknown {
  return file && settingAt(parseSettings(settingsText(workspace, file), file), [key, SERVER_NAME]);
}

function isConnected(workspace: Workspace, client: Client): boolean {
  const [entry, { file = '', title, startsAnywhere, fields }] = [entryOf(workspace, client), client];
  if (!entry) return false;
  const words = [...stringsAt(entry, ['command']), ...stringsAt(entry, ['args'])];
  refuseUnstartable(workspace, file, words);
  if (startsAnywhere && words.some((word) => /^(\.|node_modules).*bylaw\.js$/.test(word)))
    throw new BylawError('not_found', `${file} has a relative path, which ${title} cannot find from a subfolder.`, [
      REDO,
    ]);
  if (fields?.env_vars && words.length > 0 && !valueAt(entry, ['env_vars']))
    throw new BylawError('not_found', `${file} has no env_vars, so the server gets none of your variables.`, [REDO]);
  return true;
}

export function checkClients(workspace: Workspace): string {
  const titles = allClients()
    .filter((client) => isConnected(workspace, client))
    .map(({ title }) => title);
  if (titles.length > 0) return titles.join(', ');
  throw new BylawError('not_found', "No client's config in the project names Bylaw.", ['Run "bylaw init".']);
}

/** A write that empties the client's own hooks, which the guard stops in any project. */
function sampleEvent({ root }: Workspace, { file, sample }: Hooks): string {
  const patch = `*** Begin Patch\n*** Delete File: ${file}\n*** End Patch`;
  const input = sample.tool === 'apply_patch' ? { command: patch } : { file_path: file, content: '' };
  return JSON.stringify({ hook_event_name: sample.event, cwd: root, tool_name: sample.tool, tool_input: input });
}

function matches({ matcher }: WiredHook, tool: string): boolean {
  // Codex takes Claude Code's names for its patches.
  const names = tool === 'apply_patch' ? [tool, 'Edit', 'Write'] : [tool];
  const isNamed = (): boolean => orElse(() => names.some((name) => new RegExp(matcher ?? '').test(name)), false);
  return matcher === '*' || withinTime('matcher', tool, isNamed);
}

const wordsOf = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/^'|'$|"/g, ''));

async function checkGuard(workspace: Workspace, { name }: Client, hooks: Hooks, answer: AnswerSample): Promise<string> {
  const { file, sample } = hooks;
  const text = settingsText(workspace, file);
  const missing = missingEvents(hooks, text);
  if (missing.length > 0)
    throw new BylawError('not_found', `${file} does not call Bylaw on ${missing.join(', ')}.`, [
      `Run "bylaw init --client ${name}".`,
    ]);
  if (hooks.shape !== 'plugin' && settingAt(parseSettings(text, file), ['disableAllHooks']) === true)
    throw new BylawError('unavailable', `${file} turns all hooks off.`, ['Remove disableAllHooks.']);
  const wired = wiredHooks(hooks, text);
  for (const { command } of wired) refuseUnstartable(workspace, file, wordsOf(command));
  const hook = wired.find((each) => each.event === sample.event && matches(each, sample.tool));
  if (!hook)
    throw new BylawError('not_found', `The matcher of ${sample.event} in ${file} leaves out ${sample.tool}.`, [REDO]);

  const client = /--client[ =]"?([\w-]+)/.exec(hook.command)?.[1];
  const ask = (as: string | undefined): ReturnType<AnswerSample> =>
    answer({ client: as, input: sampleEvent(workspace, hooks), folder: workspace.root });
  const [given, expected] = [await ask(client), await ask(hooks.client)];
  const isStopped = `${given.stdout}${given.stderr}`.includes('weakens the review');
  if (isStopped && given.stdout === expected.stdout) return `${file}: a sample write was stopped`;
  throw new BylawError('unavailable', `The hook in ${file} did not stop a sample write in its client's protocol.`, [
    REDO,
  ]);
}

/** A check of the hooks of each client that names Bylaw anywhere. */
export function guardChecks(workspace: Workspace, answer: AnswerSample): Check[] {
  const usesBylaw = (client: Client, hooks: Hooks): boolean =>
    orElse(
      () => Boolean(entryOf(workspace, client)) || wiredHooks(hooks, settingsText(workspace, hooks.file)).length > 0,
      true,
    );
  const used = allClients().flatMap((client) =>
    client.hooks && usesBylaw(client, client.hooks) ? { client, hooks: client.hooks } : [],
  );
  return uniqBy(used, ({ hooks }) => hooks.file).map(({ client, hooks }) => ({
    name: `${client.name} hooks`,
    run: () => checkGuard(workspace, client, hooks, answer),
    without: `${client.title} is not fully guarded.`,
  }));
}
