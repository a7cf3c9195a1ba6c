import { isRecord } from '../../core/documents/document.ts';
import { orElse } from '../../core/errors.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { recordCall } from '../../features/calls/record.ts';
import type { Tool } from '../tool.ts';

/** A call that names another project belongs to that one's history, if it may go there. */
function rootOf(given: unknown, workspace: Workspace): string {
  const folder = isRecord(given) && given.projectPath;
  return typeof folder === 'string' ? orElse(() => workspace.within(folder).root, workspace.root) : workspace.root;
}

/** Runs a call and notes it in the project's history. A tool that passes on another's result leaves that to the other. */
export async function recorded(
  tool: Tool,
  given: unknown,
  workspace: Workspace,
  run: () => Promise<Record<string, unknown>>,
): Promise<Record<string, unknown>> {
  if (tool.unrecorded || !tool.output) return run();
  const call = { root: rootOf(given, workspace), tool: tool.name, given, startedAt: Date.now() };
  try {
    const result = await run();
    recordCall({ ...call, result });
    return result;
  } catch (error) {
    recordCall({ ...call, error });
    throw error;
  }
}
