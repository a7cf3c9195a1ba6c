import type { Command } from 'commander';
import type { Tool } from '../../../catalog/tool.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { callInTerminal } from '../../answer.ts';
import { locatePaths } from '../../paths.ts';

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
  /** The folder of records, if one was named. */
  directory: string | undefined;
  args: string[];
  flags: Flags;
  call<Result>(tool: Tool, args?: object): Promise<Result>;
}

export function invoke<Result>(command: Command, action: (invocation: Invocation) => Promise<Result>): Promise<Result> {
  const flags = command.opts<Flags>();
  const { workspace, paths } = locatePaths(command, flags.dir === undefined ? [] : [flags.dir]);
  // Outside any project, this gives the error that names --root.
  if (!workspace.isProject) workspace.locate('.');
  const [directory] = paths;
  const call: Invocation['call'] = (tool, args) =>
    callInTerminal(workspace, tool, { ...args, adrDirectory: directory });
  return action({ workspace, directory, args: command.args, flags, call });
}
