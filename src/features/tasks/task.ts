import * as z from 'zod';

export const TASK_STATUSES = ['pending', 'in_progress', 'blocked', 'completed', 'cancelled'] as const;
export const PRIORITIES = ['critical', 'high', 'medium', 'low'] as const;

export const todoSchema = z.object({
  id: z.string().describe('From its task-id comment, or else made from its title.'),
  title: z.string(),
  status: z.enum(TASK_STATUSES),
  priority: z.enum(PRIORITIES),
  dependencies: z.array(z.string()).describe('The ids of the tasks that must be finished first.'),
  blockedBy: z.array(z.string()).describe('Those of them that are still open.'),
  adrs: z.array(z.string()).describe('The decisions that it cites, as written.'),
  section: z.string().optional().describe('The heading above it.'),
  parent: z.string().optional().describe('The id of the task that it is nested in.'),
  file: z.string(),
  line: z.int(),
});

export type Todo = z.output<typeof todoSchema>;

export function isOpen({ status }: Pick<Todo, 'status'>): boolean {
  return status !== 'completed' && status !== 'cancelled';
}

/** The open tasks that wait for nothing, neither themselves nor through a task that holds them, in file order. */
export function unblockedTasks(tasks: readonly Todo[]): Todo[] {
  const held = new Set<string | undefined>();
  return tasks.filter((task) => {
    const isHeld =
      task.status === 'blocked' || task.status === 'cancelled' || task.blockedBy.length > 0 || held.has(task.parent);
    if (isHeld) held.add(task.id);
    return isOpen(task) && !isHeld;
  });
}
