import { openWorkspace } from '../../core/workspace/root.ts';
import { commandFault } from '../../features/rules/command-fault.ts';
import type { GuardRequest, Reply } from '../event.ts';

export async function judgeCommand(line: string, folder: string, { access = {} }: GuardRequest): Promise<Reply> {
  const workspace = openWorkspace(access, undefined, folder);
  const { rules } = await (await import('../command-policy.ts')).loadCommandPolicy(workspace);
  const faults = rules.flatMap(
    ({ definition }) =>
      commandFault(definition['forbid-command'] ?? [], definition, { line, cwd: workspace.name(folder) }) ?? [],
  );
  return { stdout: '', stderr: faults.join('\n'), exitCode: faults.length > 0 ? 2 : 0 };
}
