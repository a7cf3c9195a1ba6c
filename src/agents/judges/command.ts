import { howListingsAreKept } from '../../core/workspace/keeping.ts';
import { realPath } from '../../core/workspace/paths.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { stampOf } from '../../core/workspace/stamps.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { type CommandPolicy, loadCommandPolicy } from '../command-policy.ts';
import type { Verdict } from '../event.ts';
import { storePolicy } from '../stored-policy.ts';
import { type Case, masked } from './case.ts';
import { type Command, verdictOnCommand } from './command-verdict.ts';

/** Leaves the policy for the next hook, which then need not load the rules. */
async function loadAndStore(project: Workspace): Promise<CommandPolicy> {
  const stamps = new Map<string, number>();
  const onLook = (path: string): unknown => stamps.has(path) || stamps.set(path, stampOf(path));
  const workspace = project.with({ onLook, moment: undefined }).asOfNow();
  const policy = await loadCommandPolicy(workspace);
  storePolicy(workspace.root, policy, (await projectFiles({ workspace })).revision, [...stamps]);
  return policy;
}

/** Holds a shell line against the rules on commands and commit messages. */
export async function judgeCommand({ line, cwd }: Command, { workspace, failOn }: Case): Promise<Verdict> {
  if (!workspace.isProject) return {};
  const policy = await (howListingsAreKept() === 'on disk' ? loadAndStore(workspace) : loadCommandPolicy(workspace));
  const verdict = verdictOnCommand(policy, { line, cwd: workspace.name(realPath(cwd)) }, failOn);
  return policy.isMasked ? masked(workspace, verdict) : verdict;
}
