import type { Control } from '../../core/async.ts';
import { writeAtomically } from '../../core/workspace/durable.ts';
import { encodeText, UTF8 } from '../../core/workspace/encoding.ts';
import { explainFileError } from '../../core/workspace/file-errors.ts';
import { withLock } from '../../core/workspace/lock.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { checkAgainst, loadBylaws, wholeProject } from '../compliance/bylaws.ts';
import { adoptProposals } from '../proposals/adopt.ts';
import { updateBaseline } from '../review/project/baseline.ts';
import { reviewProject } from '../review/project/review-project.ts';
import { type Connection, connected, locateSettings } from './connections.ts';
import type { Plan } from './plan.ts';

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

/** Adds to the baseline what breaks the new rules, and nothing else that has come since it was written. */
async function addOldBreaches(workspace: Workspace, plan: Plan, control: Control): Promise<void> {
  const ids = new Set(plan.rules.map(({ rule }) => rule.id));
  const rules = (await loadBylaws(workspace, control)).rules.filter(({ definition }) => ids.has(definition.id));
  const scope = await wholeProject(workspace, control);
  const { findings } = await checkAgainst(rules, scope);
  await updateBaseline({ ...scope, files: [], isWholeProject: false }, findings, new Set());
}

/** The baseline marks a project as set up, so it comes last: a run that was cut short can be repeated. */
export async function applyPlan(workspace: Workspace, plan: Plan, control: Control): Promise<void> {
  for (const connection of plan.connections) await connect(workspace, connection);
  await adoptProposals(workspace, plan.rules, control);
  if (plan.writesBaseline && plan.outset) await reviewProject(workspace, { updateBaseline: true }, control);
  else if (plan.writesBaseline) await addOldBreaches(workspace, plan, control);
}
