import { posix } from 'node:path';
import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { abbreviate } from '../../core/strings.ts';
import { nearest } from '../../core/suggest.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Adr } from '../decisions/adr.ts';
import { adrsNamed } from '../decisions/find.ts';
import { decisionUri, type LoadOptions, loadDecisions } from '../decisions/load.ts';
import { adrSchema } from '../decisions/summary.ts';
import { loadTasks, taskListPath } from './load.ts';
import { type TaskProblem, type Todo, taskUri, todoSchema, unblockedTasks } from './task.ts';

export const linkedTodoSchema = todoSchema.extend({
  uri: z.string(),
  ready: z.boolean().describe('It is open and waits for nothing.'),
  decisions: z
    .array(adrSchema.pick({ id: true, title: true, status: true, uri: true }))
    .describe('The records that `adrs` names.'),
});

export type LinkedTodo = z.output<typeof linkedTodoSchema>;

/** The task list, with each task's citations resolved. */
export interface Board {
  /** Null if the project has no list. */
  file: string | null;
  todos: LinkedTodo[];
  problems: TaskProblem[];
}

export interface BoardOptions extends LoadOptions {
  path?: string;
}

/** A citation is an id, a number, or a link from the list's folder. */
function recordsCited(adrs: readonly Adr[], name: string, file: string): Adr[] {
  const target = name.replace(/(?<=.)[#?].*$/, '').replaceAll('%20', ' ');
  const spellings = [name, posix.join(posix.dirname(file), target), posix.basename(target)];
  for (const spelling of spellings) {
    const found = adrsNamed(adrs, spelling);
    if (found.length > 0) return found;
  }
  return [];
}

export async function loadBoard(workspace: Workspace, options: BoardOptions = {}): Promise<Board> {
  const list = await loadTasks(workspace, { path: options.path });
  if (!list && taskListPath(workspace, options.path) !== taskListPath(workspace))
    throw new BylawError('not_found', `There is no file ${options.path}.`, ['Leave todoPath out to read TODO.md.']);
  if (!list) return { file: null, todos: [], problems: [] };
  const citesAny = list.tasks.some(({ adrs }) => adrs.length > 0);
  const adrs = citesAny ? (await loadDecisions(workspace, options)).adrs : [];
  const cited = memoize((name: string) => recordsCited(adrs, name, list.file));
  const ready = new Set(unblockedTasks(list.tasks));
  const problems = [...list.problems];
  const todos = list.tasks.map((task): LinkedTodo => {
    const records = task.adrs.flatMap((name) => {
      const found = cited(name);
      if (found.length === 1) return found;
      const fault = found.length > 1 ? `names ${found.map(({ id }) => id).join(' and ')}` : 'is no decision record';
      problems.push({ line: task.line, message: `this task cites "${name}", which ${fault}.` });
      return [];
    });
    const decisions = [...new Set(records)].map(({ id, title, status }) => ({
      id,
      title,
      status,
      uri: decisionUri(id),
    }));
    return { ...task, uri: taskUri(task.id), ready: ready.has(task), decisions };
  });
  return { file: list.file, todos, problems: problems.sort((a, b) => a.line - b.line) };
}

/** The task with this id, in any letter case, or the only one with this title. */
export function findTask<Found extends Todo>(tasks: readonly Found[], wanted: string): Found {
  const name = wanted.trim().toLowerCase();
  const titled = tasks.filter(({ title }) => title.toLowerCase() === name);
  const task =
    tasks.find(({ id }) => id === wanted) ??
    tasks.find(({ id }) => id.toLowerCase() === name) ??
    (titled.length === 1 ? titled[0] : undefined);
  if (task) return task;
  const near = nearest(
    wanted,
    tasks.map(({ id }) => id),
  );
  throw new BylawError('not_found', `There is no task "${abbreviate(wanted)}".`, [
    near.length > 0 ? `The nearest are ${near.join(', ')}.` : 'The project has none yet. Add one with manage_todos.',
  ]);
}

/** Work that waits for itself has no order. With `id`, only a cycle through that task counts. */
export function refuseCycle({ file, problems }: Pick<Board, 'file' | 'problems'>, id?: string): void {
  const found = problems.find(({ cycle }) => cycle && (id === undefined || cycle.includes(id)));
  if (found) throw invalidFile(file ?? '', found.line, found.message, ['Remove one of those dependencies.']);
}
