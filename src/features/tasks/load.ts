import { readdirSync } from 'node:fs';
import type { Task } from '../../core/async.ts';
import { perFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { parseTasks, type TaskList } from './parse.ts';

const DEFAULT_PATH = 'TODO.md';

const parseOnce = perFile(parseTasks);

/** The tasks of `TODO.md`, in any letter case, or of another file. Nothing if there is no such file. */
export async function loadTasks(
  workspace: Workspace,
  { path = DEFAULT_PATH, warn }: { path?: string } & Task = {},
): Promise<TaskList | undefined> {
  const spellings = path === DEFAULT_PATH && workspace.isProject ? readdirSync(workspace.root).sort() : [];
  const file = workspace.readIfPresent(spellings.find((name) => /^todo\.md$/i.test(name)) ?? path);
  const list = file && (await parseOnce(file));
  for (const { line, message } of list?.problems.slice(0, 10) ?? []) warn?.(`${list?.file}:${line}: ${message}`);
  return list;
}
