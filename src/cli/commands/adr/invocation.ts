import type { Command } from 'commander';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { LoadOptions } from '../../../features/decisions/load.ts';
import { locatePaths } from '../../paths.ts';
import { inTerminal, print, printJson } from '../../terminal.ts';

interface Flags {
  dir?: string;
  format: 'text' | 'json';
  context?: string;
  decision?: string;
  consequences?: string;
  supersedes?: string[];
  status?: 'proposed' | 'accepted' | 'rejected';
  template?: 'nygard' | 'madr';
  by?: string;
  write?: boolean;
}

/** What every `bylaw adr` command starts from. */
export interface Invocation {
  workspace: Workspace;
  options: LoadOptions;
  args: string[];
  flags: Flags;
  /** Prints `json` under `--format json`, and otherwise `text`. */
  answer(json: unknown, text: string): undefined;
}

export function invoke<Result>(command: Command, action: (invocation: Invocation) => Promise<Result>): Promise<Result> {
  const flags = command.opts<Flags>();
  const { workspace, paths } = locatePaths(command, flags.dir === undefined ? [] : [flags.dir]);
  // Outside any project, this gives the error that names --root.
  if (!workspace.isProject) workspace.locate('.');
  const answer = (json: unknown, text: string): undefined =>
    void (flags.format === 'json' ? printJson(json) : print(text));
  return inTerminal((task) =>
    action({ workspace, options: { ...task, directory: paths[0] }, args: command.args, flags, answer }),
  );
}
