import { tickedButViolated } from '../../features/planning/progress.ts';
import { findTask, loadBoard, refuseCycle } from '../../features/tasks/board.ts';
import { descriptionsOf } from '../../features/tasks/describe.ts';
import { loadTasks } from '../../features/tasks/load.ts';
import { countTasks, taskUri } from '../../features/tasks/task.ts';
import type { Resource } from '../resource.ts';

export const todoList: Resource = {
  uri: 'adr://todo_list',
  name: 'Tasks',
  description: 'Every task of TODO.md, with its status, priority, dependencies and decisions.',
  sources: ['tasks', 'decisions'],
  list: 'todos',
  async read(_variables, call) {
    const { file, todos, problems } = await loadBoard(call.workspace, call);
    const list = await loadTasks(call.workspace);
    const descriptions = list && descriptionsOf(list);
    const described = todos.map((todo) => ({ ...todo, description: descriptions?.get(todo.id) }));
    return { file, counts: countTasks(todos), problems, todos: described, total: todos.length };
  },
};

export const todoById: Resource = {
  uri: 'adr://todo/{task_id}',
  name: 'Task',
  description: 'One task of TODO.md, with its subtasks, its decisions and the tasks that wait for it.',
  sources: ['tasks', 'decisions', 'files'],
  async read({ task_id: id = '' }, call) {
    const board = await loadBoard(call.workspace, call);
    const task = findTask(board.todos, id);
    refuseCycle(board, task.id);
    return {
      ...task,
      subtasks: board.todos.filter(({ parent }) => parent === task.id).map(({ id }) => id),
      blocks: board.todos.filter(({ blockedBy }) => blockedBy.includes(task.id)).map(({ id }) => id),
      tickedButViolated: await tickedButViolated(call.workspace, [task], call),
      problems: board.problems.filter(({ line }) => line === task.line),
    };
  },
  async related({ task_id: id = '' }, call) {
    const { todos } = await loadBoard(call.workspace, call);
    const task = findTask(todos, id);
    const near = new Set([task.parent, ...task.dependencies]);
    const others = todos.filter(
      (other) => near.has(other.id) || other.parent === task.id || other.dependencies.includes(task.id),
    );
    return [...task.decisions, ...others].map(({ uri }) => uri);
  },
  async instances(call) {
    const { tasks = [] } = (await loadTasks(call.workspace)) ?? {};
    return tasks.map(({ id, title, status }) => ({ uri: taskUri(id), name: title, description: `Status: ${status}.` }));
  },
};
