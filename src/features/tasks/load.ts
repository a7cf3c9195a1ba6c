import { readdirSync } from 'node:fs';
import type { Control } from '../../core/async.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { parseTasks, type TaskList } from './parse.ts';

const DEFAULT_PATH = 'TODO.md';

export const tasksOf = perFile(parseTasks);

/** The list's path, with `TODO.md` spelled as the project spells it. */
export function taskListPath(workspace: Workspace, path = DEFAULT_PATH): string {
  const names = path === DEFAULT_PATH && workspace.isProject ? readdirSync(workspace.root).sort() : [];
  return names.find((name) => /^todo\.md$/i.test(name)) ?? path;
}

/** The tasks of `TODO.md`, in any letter case, or of another file. Nothing if there is no such file. */
export async function loadTasks(
  workspace: Workspace,
  { path, warn }: { path?: string } & Control = {},
): Promise<TaskList | undefined> {
  const file = workspace.readIfPresent(taskListPath(workspace, path));
  const list = file && (await tasksOf(file));
  for (const { line, message } of list?.problems.slice(0, 10) ?? []) warn?.(`${list?.file}:${line}: ${message}`);
  return list;
}
