import { posix } from 'node:path';
import type { Control } from '../../core/async.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { encodeText, UTF8 } from '../../core/workspace/encoding.ts';
import { explainFileError } from '../../core/workspace/file-errors.ts';
import { withLock } from '../../core/workspace/lock.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { adoptProposals } from '../proposals/adopt.ts';
import { reviewProject } from '../review/project/review-project.ts';
import { saveRuleSet } from '../rules/save.ts';
import { type Connection, connected, locateSettings } from './connections.ts';
import { type Plan, STRUCTURE_PATH } from './plan.ts';

/** `Workspace.update` refuses clients' files, so that no tool can write them. Here a person at the command line asks. */
async function connect(workspace: Workspace, connection: Connection): Promise<void> {
  const { path } = connection;
  const absolute = locateSettings(workspace, path);
  await withLock(absolute, async () => {
    const current = workspace.readIfPresent(path, 'readBytes');
    const text = connected(connection, current?.text ?? '');
    await writeAtomically(absolute, encodeText(text, current?.encoding ?? UTF8, path));
  }).catch((error: unknown) => {
    throw explainFileError(error, path);
  });
}

/** The baseline marks a project as set up, so it comes last: a run that was cut short can be repeated. */
export async function applyPlan(workspace: Workspace, plan: Plan, control: Control): Promise<void> {
  for (const connection of plan.connections) await connect(workspace, connection);
  await adoptProposals(workspace, plan.rules);
  // A proposal's message counts today's imports, which is no advice to whoever breaks the rule later.
  const rules = plan.rules.filter(({ adr }) => !adr).map(({ rule: { message: _, ...rule } }) => rule);
  const description = 'What the code kept to when "bylaw init" ran. Edit or delete any rule.';
  if (rules.length > 0)
    await saveRuleSet(workspace, { name: posix.basename(STRUCTURE_PATH), description, rules }, control);
  if (plan.writesBaseline) await reviewProject(workspace, { updateBaseline: true }, control);
}
