import * as z from 'zod';
import type { Control } from '../../core/async.ts';
import { isRecord } from '../../core/documents/document.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { loadTasks } from '../tasks/load.ts';
import { byUrgency, isOpen, todoSchema, unblockedTasks } from '../tasks/task.ts';
import { dataFile, findBase, noKnowledgeBase } from './base.ts';
import { parseFields } from './state.ts';

export const nextActionSchema = z.object({
  objective: z.unknown().describe('Null when nothing is planned, or every open task is blocked.'),
  safety: z.unknown(),
  pending: z.array(z.unknown()),
  source: z.string(),
  task: todoSchema.optional(),
});

/** What the state says to do next or, without one, the most urgent task of TODO.md that waits for nothing. */
export async function nextAction(workspace: Workspace, { warn }: Control): Promise<z.output<typeof nextActionSchema>> {
  const base = findBase(workspace);
  const source = base && dataFile(base, 'state');
  if (source) {
    const { next_action: next, pending } = parseFields(base.read(source), source).value;
    const { objective = null, safety = null } = isRecord(next) ? next : { objective: next };
    return { objective, safety, pending: [pending ?? []].flat(), source };
  }
  const list = await loadTasks(workspace, { warn });
  if (!list) throw noKnowledgeBase();
  const [task] = unblockedTasks(list.tasks).sort(byUrgency);
  const pending = list.tasks
    .filter((other) => isOpen(other) && other !== task)
    .sort(byUrgency)
    .map(({ title }) => title);
  if (!task && pending.length > 0) warn?.(`Every open task in ${list.file} is blocked.`);
  return { objective: task?.title ?? null, safety: null, pending, source: list.file, task };
}
