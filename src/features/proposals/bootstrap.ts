import { chmod } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Control } from '../../core/async.ts';
import { readData } from '../../core/package.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadDecisions } from '../decisions/load.ts';
import { seriesOf } from '../decisions/series.ts';
import { createAdr } from '../decisions/write/create.ts';
import { firstRecord, installers } from '../prose/tables.ts';

const SCRIPTS = {
  bootstrap: ['bootstrap.sh'],
  validate: ['validate_bootstrap.sh'],
  both: ['bootstrap.sh', 'validate_bootstrap.sh'],
};

export interface BootstrapOptions extends Control {
  directory?: string;
  /** The folder for the scripts. */
  outputPath: string;
  scriptType: keyof typeof SCRIPTS;
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function fill(template: string, values: Record<string, string>): string {
  return readData(`decisions/bootstrap/${template}`).replace(
    /\{\{(\w+)\}\}/g,
    (_place, name: string) => values[name] ?? '',
  );
}

function scriptValues(workspace: Workspace, folder: string, outputPath: string): Record<string, string> {
  const commands = installers().flatMap((group) => group.find(({ file }) => workspace.stat(file))?.command ?? []);
  const root = shellWord(posix.relative(workspace.locate(outputPath), workspace.root) || '.');
  return {
    preamble: fill('preamble.sh', { root }).trimEnd(),
    folder: shellWord(folder),
    tools: ['git', 'node', ...commands.map((command) => command.split(' ')[0])].join(' '),
    install: commands.join('\n  ') || 'echo "The project has no manifest at its root, so there is nothing to install."',
  };
}

/** Starts a project's records: the folder, a first record if it has none, and scripts. No file is overwritten. */
export async function bootstrapDecisions(
  workspace: Workspace,
  options: BootstrapOptions,
): Promise<{ adrDirectory: string; created: string[]; kept: string[]; scripts: string[] }> {
  const { directory, outputPath, scriptType, signal } = options;
  const { adr, changed: created } = await createAdr(
    workspace,
    { ...firstRecord(), status: 'accepted' },
    {
      signal,
      directory,
      findExisting: (adrs) => adrs.find(({ path }) => directory === undefined || seriesOf(path) === directory),
    },
  );
  const adrDirectory = seriesOf(adr.path);
  const kept: string[] = [];
  const add = async (path: string, text: string): Promise<boolean> => {
    const wrote = await workspace.update(path, (current) => (current ? undefined : text));
    (wrote ? created : kept).push(path);
    return wrote;
  };
  // adr-tools finds the folder by this file, and so does Bylaw when the folder has an unusual name.
  const isFirst = created.length > 0 && (await loadDecisions(workspace, { signal })).adrs.length <= 1;
  if (isFirst && !posix.isAbsolute(adrDirectory)) await add('.adr-dir', `${adrDirectory}\n`);
  const values = scriptValues(workspace, adrDirectory, outputPath);
  const scripts = SCRIPTS[scriptType].map((name) => posix.join(outputPath, name));
  for (const path of scripts) {
    if (await add(path, fill(posix.basename(path), values))) await chmod(workspace.locate(path), 0o755);
  }
  return { adrDirectory, created, kept, scripts };
}
