import * as z from 'zod';
import { plainText } from '../../core/documents/prose.ts';
import { uriPart } from '../../core/strings.ts';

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
  headings: z.array(z.string()).describe("Every heading that it is under, outermost first, without the file's title."),
  parent: z.string().optional().describe('The id of the task that it is nested in.'),
  file: z.string(),
  line: z.int(),
});

export type Todo = z.output<typeof todoSchema>;

export const taskProblemSchema = z.object({
  line: z.int(),
  message: z.string(),
  cycle: z.array(z.string()).optional().describe('The ids of tasks that wait for each other.'),
});

export type TaskProblem = z.output<typeof taskProblemSchema>;

/** An id from the first words of a title. */
export function slug(title: string): string {
  const words = plainText(title)
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? ['task']).slice(0, 8).join('-');
}

/** The id from a title, with a number if it is taken. */
export function freeId(title: string, taken: ReadonlySet<string>): string {
  const stem = slug(title);
  let id = stem;
  for (let number = 2; taken.has(id); number++) id = `${stem}-${number}`;
  return id;
}

export function taskUri(id: string): string {
  return `adr://todo/${uriPart(id)}`;
}

export function isOpen({ status }: Pick<Todo, 'status'>): boolean {
  return status !== 'completed' && status !== 'cancelled';
}

/** The open tasks that wait for nothing, neither themselves nor through a task that holds them, in file order. */
export function unblockedTasks(tasks: readonly Todo[]): Todo[] {
  const parents = new Map(tasks.map(({ id, parent }) => [id, parent]));
  const isWithin = (id: string | undefined, holder: string): boolean =>
    id !== undefined && (id === holder || isWithin(parents.get(id), holder));
  const held = new Set<string | undefined>();
  return tasks.filter((task) => {
    const isStopped = task.status === 'blocked' || task.status === 'cancelled' || held.has(task.parent);
    // A task that waits for its own subtasks does not hold them up.
    if (isStopped || task.blockedBy.some((id) => !isWithin(id, task.id))) held.add(task.id);
    return isOpen(task) && !isStopped && task.blockedBy.length === 0;
  });
}

/** Sorts by priority, and work under way first among equals. */
export function byUrgency(a: Todo, b: Todo): number {
  const started = ({ status }: Todo): number => Number(status === 'in_progress');
  return PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || started(b) - started(a);
}

export const taskCountsSchema = z.object({
  total: z.int(),
  open: z.int(),
  completed: z.int(),
  inProgress: z.int(),
  blocked: z.int().describe('Open, and marked as blocked or waiting for another task.'),
  cancelled: z.int(),
  percentComplete: z.int().nullable().describe('Of the tasks that are not cancelled, rounded down.'),
});

export type TaskCounts = z.output<typeof taskCountsSchema>;

/** A part of a list needs `ready`, the ids of the whole list's unblocked tasks. */
export function countTasks(
  tasks: readonly Todo[],
  ready = new Set(unblockedTasks(tasks).map(({ id }) => id)),
): TaskCounts {
  const withStatus = (wanted: Todo['status']): number => tasks.filter(({ status }) => status === wanted).length;
  const [open, completed] = [tasks.filter(isOpen), withStatus('completed')];
  return {
    total: tasks.length,
    open: open.length,
    completed,
    inProgress: withStatus('in_progress'),
    blocked: open.filter(({ id }) => !ready.has(id)).length,
    cancelled: withStatus('cancelled'),
    percentComplete: open.length + completed > 0 ? Math.floor((100 * completed) / (open.length + completed)) : null,
  };
}
