import { BylawError } from '../../../core/errors.ts';
import { abbreviate } from '../../../core/strings.ts';
import { didYouMean } from '../../../core/suggest.ts';
import { adrsNamed } from '../../decisions/find.ts';
import { loadBoard } from '../../tasks/board.ts';
import type { Health } from '../health.ts';

/** Narrows a project to one piece of work: a task with its subtasks, a heading of TODO.md, or a decision with its tasks. */
export async function narrowToIntent(health: Health, intent: string, path?: string): Promise<Health> {
  const { bylaws, survey } = health;
  const { todos } = await loadBoard(survey.scope.workspace, { signal: survey.scope.signal, path });
  const wanted = intent.trim().toLowerCase();
  const named = todos.filter(({ id, section, headings }) =>
    [id, section, ...headings].some((name) => name?.toLowerCase() === wanted),
  );
  const decisions = new Set(named.length > 0 ? [] : adrsNamed(bylaws.adrs, intent).map(({ id }) => id));
  const ids = new Set(named.map(({ id }) => id));
  const tasks = todos.filter(
    (task) =>
      (ids.has(task.id) || ids.has(task.parent ?? '') || task.decisions.some(({ id }) => decisions.has(id))) &&
      ids.add(task.id),
  );
  if (tasks.length === 0 && decisions.size === 0) {
    const known = [...todos.flatMap(({ id, headings }) => [id, ...headings]), ...bylaws.adrs.map(({ id }) => id)];
    throw new BylawError('not_found', `"${abbreviate(intent)}" is no task, heading of TODO.md or decision.`, [
      ...didYouMean(intent, new Set(known)),
      'adr://todo_list and adr://adr_list give the ids.',
    ]);
  }
  const cited = decisions.size > 0 ? decisions : new Set(tasks.flatMap((task) => task.decisions.map(({ id }) => id)));
  return {
    ...health,
    tasks,
    verdicts: health.verdicts.filter(({ id }) => cited.has(id)),
    bylaws: { ...bylaws, rules: [] },
  };
}
