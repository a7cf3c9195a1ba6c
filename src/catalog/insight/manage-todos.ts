import * as z from 'zod';
import { oneOrMany } from '../../core/config.ts';
import { BylawError } from '../../core/errors.ts';
import { findAdr } from '../../features/decisions/find.ts';
import { loadDecisions } from '../../features/decisions/load.ts';
import { examine } from '../../features/overview/health.ts';
import { surveyProject } from '../../features/overview/survey.ts';
import { missingTasks } from '../../features/planning/generate.ts';
import { contradictionSchema, tickedButViolated } from '../../features/planning/progress.ts';
import {
  type BoardOptions,
  findTask,
  type LinkedTodo,
  linkedTodoSchema,
  loadBoard,
} from '../../features/tasks/board.ts';
import { addMissingTasks, addTask, updateTask } from '../../features/tasks/edit.ts';
import { priorityNamed, statusNamed } from '../../features/tasks/fields.ts';
import {
  countTasks,
  PRIORITIES,
  TASK_STATUSES,
  taskCountsSchema,
  taskProblemSchema,
} from '../../features/tasks/task.ts';
import type { Call } from '../call.ts';
import { adrDirectory, adrId } from '../decisions/arguments.ts';
import { nonBlank } from '../schemas.ts';
import { defineTool } from '../tool.ts';
import { needed } from './needed.ts';

const input = {
  action: z.enum(['list', 'add', 'update', 'generate']),
  id: adrId.optional().describe('The task to update, by id or title. For add, the id to give it.'),
  title: nonBlank.max(1000).optional(),
  status: z.preprocess((word) => statusNamed(String(word)) ?? word, z.enum(TASK_STATUSES)).optional(),
  priority: z.preprocess((word) => priorityNamed(String(word)) ?? word, z.enum(PRIORITIES)).optional(),
  dependencies: oneOrMany(adrId)
    .optional()
    .describe('The tasks that must be finished first. Replaces those that it has.'),
  adrs: oneOrMany(adrId).optional().describe('The decisions that it carries out, by id or number.'),
  description: z.string().max(4000).optional().describe('For add: a note below the task.'),
  section: nonBlank.max(200).optional().describe('The heading to add under, or to list.'),
  parent: adrId.optional().describe('For add: the task to nest it in.'),
  todoPath: z.string().optional(),
};

type Arguments = z.output<z.ZodObject<typeof input>>;

/** Makes the change, and gives the ids of the tasks that it concerns. */
async function change(args: Arguments, call: Call, options: BoardOptions): Promise<string[]> {
  const { workspace } = call;
  const { action, id, title, status, priority, dependencies, adrs, description, section, parent } = args;
  const fields = { title, status, priority, dependencies, adrs };
  if (action === 'generate') {
    const tasks = await missingTasks(await examine(await surveyProject(workspace, call), options.path), options);
    if (tasks.length === 0) call.warn('No decision or violation calls for a task that the list lacks.');
    return tasks.length > 0 ? addMissingTasks(workspace, tasks, { ...options, section }) : [];
  }
  if (action === 'add') {
    if (id !== undefined && !/^[\p{L}\p{N}][\p{L}\p{N}_./-]{0,99}$/u.test(id))
      throw new BylawError('invalid_argument', 'An id is up to 100 letters, digits and "-_./".', [
        'Leave id out, and Bylaw makes one.',
      ]);
    return addTask(
      workspace,
      { ...fields, id, title: needed(title, 'title', action), description, section, parent },
      options,
    );
  }
  if ((description ?? section ?? parent) !== undefined || Object.values(fields).every((value) => value === undefined))
    throw new BylawError('invalid_argument', 'update changes title, status, priority, dependencies or adrs.', [
      'Give at least one of them. To move a task or change its notes, edit the file.',
    ]);
  return updateTask(workspace, needed(id, 'id', action), fields, options);
}

async function filterOf(args: Arguments, call: Call, options: BoardOptions): Promise<(task: LinkedTodo) => boolean> {
  const records = args.adrs ? (await loadDecisions(call.workspace, options)).adrs : [];
  const cited = args.adrs?.map((name) => findAdr(records, name).id);
  const holds = (text = '', part = ''): boolean => text.toLowerCase().includes(part.toLowerCase());
  return (task) =>
    (args.status ?? task.status) === task.status &&
    (args.priority ?? task.priority) === task.priority &&
    (args.parent ?? task.parent) === task.parent &&
    holds(task.title, args.title) &&
    [task.section, ...task.headings].some((heading) => holds(heading, args.section)) &&
    (!cited || task.decisions.some(({ id }) => cited.includes(id)));
}

export const manageTodos = defineTool({
  name: 'manage_todos',
  title: 'Manage tasks',
  description:
    'List, add or update the tasks of TODO.md, or generate them from decisions (ADRs) and violations. For list, the fields are filters. The rest of the file stays as it is.',
  input,
  unlisted: { adrDirectory },
  aliases: { operation: 'action', taskId: 'id', task_id: 'id', dependsOn: 'dependencies', adr: 'adrs' },
  paths: ['todoPath', 'adrDirectory'],
  output: {
    file: z.string().nullable(),
    counts: taskCountsSchema.describe('Of the whole list.'),
    tickedButViolated: z.array(contradictionSchema),
    problems: z.array(taskProblemSchema),
    todos: z.array(linkedTodoSchema).describe('The tasks that were listed, added or updated.'),
  },
  paged: 'todos',
  effects: ['write'],
  effectsOf: ({ action }) => (action === 'list' ? [] : ['write']),
  async run(args, call) {
    const options = { ...call, path: args.todoPath, directory: args.adrDirectory };
    const changed = args.action === 'list' ? undefined : new Set(await change(args, call, options));
    const { file, todos: all, problems } = await loadBoard(call.workspace, options);
    const candidates = changed || args.id === undefined ? all : [findTask(all, args.id)];
    const todos = candidates.filter(changed ? ({ id }) => changed.has(id) : await filterOf(args, call, options));
    const contradicted = await tickedButViolated(call.workspace, todos, options);
    return { file, counts: countTasks(all), tickedButViolated: contradicted, problems, todos };
  },
});
