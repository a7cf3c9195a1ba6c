import { isDeepStrictEqual } from 'node:util';
import { uniqBy } from 'es-toolkit';
import { BylawError, invalidFile } from '../../core/errors.ts';
import { enforceSize } from '../../core/limits.ts';
import { oneLine } from '../../core/strings.ts';
import { Lines } from '../../core/syntax/lines.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { findAdr } from '../decisions/find.ts';
import { loadDecisions } from '../decisions/load.ts';
import { type BoardOptions, findTask } from './board.ts';
import { describeCycle } from './cycles.ts';
import { insertTasks, type NewTask } from './insert.ts';
import { taskListPath, tasksOf } from './load.ts';
import { type Place, parseTasks, type TaskList } from './parse.ts';
import { type TaskFields, withBox, withField, withTitle } from './rewrite.ts';
import { freeId, type Todo } from './task.ts';

const EMPTY_LIST = '# Tasks\n';

interface Edit {
  text: string;
  /** What the tasks that were edited or added must now say. */
  expected: (TaskFields & { id: string })[];
  /** The text as a list, if the edit has had to parse it. */
  parsed?: TaskList;
}

function says(task: Todo | undefined, { title, status, priority, dependencies, adrs = [] }: TaskFields): boolean {
  return (
    task !== undefined &&
    (title === undefined || task.title === oneLine(title)) &&
    (status ?? task.status) === task.status &&
    (priority ?? task.priority) === task.priority &&
    isDeepStrictEqual(dependencies ?? task.dependencies, task.dependencies) &&
    adrs.every((name) => task.adrs.includes(name))
  );
}

function refuseFaults(before: TaskList, after: TaskList, { expected }: Edit): void {
  const known = new Set(before.problems.map(({ cycle }) => cycle?.join()));
  const old = new Map(before.tasks.map(({ id, dependencies }) => [id, dependencies]));
  const grew = expected.some(({ id, dependencies = [] }) =>
    dependencies.some((other) => !old.get(id)?.includes(other)),
  );
  const cycle = grew && after.problems.find((problem) => problem.cycle && !known.has(problem.cycle.join()))?.cycle;
  if (cycle) {
    const message = `These dependencies would form a cycle: ${describeCycle(cycle)}.`;
    throw new BylawError('invalid_argument', message, ['Leave one of them out. The list was not changed.'], { cycle });
  }
  const now = new Map(after.tasks.map((task) => [task.id, task]));
  const edited = new Set(expected.map(({ id }) => id));
  const others = before.tasks
    .filter(({ id }) => !edited.has(id))
    .map(({ id, title, status }) => ({ id, title, status }));
  const wrong = [...expected, ...others].find((task) => !says(now.get(task.id), task));
  if (!wrong) return;
  throw invalidFile(before.file, now.get(wrong.id)?.line ?? 1, `the task "${wrong.id}" would not read back as meant.`, [
    ...before.problems.slice(0, 3).map(({ line, message }) => `Line ${line}: ${message}`),
    'The list was not changed. Make this edit by hand.',
  ]);
}

/** Edits the list under its lock, and writes only what reads back as meant. Gives the ids of the tasks edited. */
async function editList(
  workspace: Workspace,
  { path: given }: BoardOptions,
  edit: (text: string, list: TaskList) => Promise<Edit> | Edit,
): Promise<string[]> {
  const path = taskListPath(workspace, given);
  if (!/\.(md|mdx|markdown)$|(^|\/)todo(\.txt)?$/i.test(path))
    throw new BylawError('invalid_argument', `${path} is not a Markdown file.`, ['Name a list such as TODO.md.']);
  let ids: string[] = [];
  await workspace.update(path, async (current) => {
    const text = current?.text || EMPTY_LIST;
    enforceSize('fileBytes', path, text);
    const before = await (current?.text ? tasksOf(current) : parseTasks({ path, text }));
    const result = await edit(text, before);
    ids = result.expected.map(({ id }) => id);
    if (result.text === text) return undefined;
    enforceSize('fileBytes', path, result.text);
    refuseFaults(before, result.parsed ?? (await parseTasks({ path, text: result.text })), result);
    return result.text;
  });
  return ids;
}

/** The fields with whole ids in place of the titles and numbers that name tasks and decisions. */
async function withIds(
  workspace: Workspace,
  fields: TaskFields,
  list: TaskList,
  options: BoardOptions,
): Promise<TaskFields> {
  const { adrs } = fields.adrs?.length ? await loadDecisions(workspace, options) : { adrs: [] };
  return {
    ...fields,
    dependencies: fields.dependencies && [...new Set(fields.dependencies.map((name) => findTask(list.tasks, name).id))],
    adrs: fields.adrs && [...new Set(fields.adrs.map((name) => findAdr(adrs, name).id))],
  };
}

const idsOf = ({ tasks }: TaskList): Set<string> => new Set(tasks.map(({ id }) => id.toLowerCase()));

export function addTask(
  workspace: Workspace,
  given: Omit<NewTask, 'id'> & { id?: string; section?: string; parent?: string },
  options: BoardOptions,
): Promise<string[]> {
  return editList(workspace, options, async (text, list) => {
    const id = given.id ?? freeId(given.title, idsOf(list));
    if (idsOf(list).has(id.toLowerCase()))
      throw new BylawError('conflict', `There is already a task "${id}".`, ['Update it, or choose another id.']);
    const task = { ...given, ...(await withIds(workspace, given, list, options)), id };
    const parent = given.parent === undefined ? undefined : findTask(list.tasks, given.parent);
    return { text: insertTasks(text, list, [task], { ...given, parent }), expected: [task] };
  });
}

/** Adds those of the tasks whose ids the list lacks, so that doing it again adds nothing. */
export function addMissingTasks(
  workspace: Workspace,
  tasks: readonly NewTask[],
  options: BoardOptions & { section?: string },
): Promise<string[]> {
  return editList(workspace, options, (text, list) => {
    const taken = idsOf(list);
    const expected = uniqBy(tasks, ({ id }) => id.toLowerCase()).filter(({ id }) => !taken.has(id.toLowerCase()));
    return { text: expected.length > 0 ? insertTasks(text, list, expected, options) : text, expected };
  });
}

/** A task's own lines with the fields that differ from what it says now. */
function withChanges(source: string, task: Todo, place: Place, fields: TaskFields): string {
  const { title, status, priority, dependencies, adrs } = fields;
  let edited = source;
  if (title !== undefined && !says(task, { title })) {
    edited = withTitle(edited, place, title);
    if (!place.hasWrittenId) edited = withField(edited, 'id', task.id);
  }
  if (priority && !says(task, { priority })) edited = withField(edited, 'priority', priority);
  if (dependencies && !says(task, { dependencies }))
    edited = withField(edited, 'dependencies', dependencies.join(', '));
  if (adrs && !isDeepStrictEqual(adrs, task.adrs)) edited = withField(edited, 'adrs', adrs.join(', '));
  return status && !says(task, { status }) ? withBox(edited, status) : edited;
}

export function updateTask(
  workspace: Workspace,
  name: string,
  given: TaskFields,
  options: BoardOptions,
): Promise<string[]> {
  return editList(workspace, options, async (text, list) => {
    const task = findTask(list.tasks, name);
    const place = list.places.get(task.id);
    if (!place) throw new Error(`The task ${task.id} has no place.`);
    const fields = await withIds(workspace, given, list, options);
    const lines = new Lines(text);
    const [start, end] = [lines.start(task.line), lines.start(place.endLine + 1)];
    const whole = (source: string): string => text.slice(0, start) + source + text.slice(end);

    const source = withChanges(text.slice(start, end), task, place, fields);
    const expected = [{ ...fields, id: task.id }];
    const parsed = await parseTasks({ path: list.file, text: whole(source) });
    // The box cannot say every status, and a heading such as "Blocked" overrules an empty one.
    if (!fields.status || findTask(parsed.tasks, task.id).status === fields.status)
      return { text: whole(source), expected, parsed };
    return { text: whole(withField(source, 'status', fields.status.replace('_', ' '))), expected };
  });
}
