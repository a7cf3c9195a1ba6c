import { basename } from 'node:path';
import type { Control } from '../../core/async.ts';
import { today } from '../../core/strings.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { reviewDecisions } from '../compliance/compliance.ts';
import { loadDecisions } from '../decisions/load.ts';
import { type LinkedTodo, loadBoard, refuseCycle } from '../tasks/board.ts';
import { phasesOfTasks } from './edit-plan.ts';
import { loadPlan, PLAN_PATH, type Plan } from './plan.ts';
import { findRisks, type Risk } from './risks.ts';
import { type Schedule, schedule } from './schedule.ts';
import { type Staff, staffOf } from './staffing.ts';

export interface PlanState {
  /** Null while no plan is saved, and the phases are the headings of the task list. */
  file: string | null;
  schedule: Schedule;
  team: Staff[];
  todos: LinkedTodo[];
}

/** The tasks, which must have an order for anything to be planned from them. */
export async function plannableTasks(workspace: Workspace, control: Control): Promise<LinkedTodo[]> {
  const board = await loadBoard(workspace, control);
  refuseCycle(board);
  return board.todos;
}

export function emptyPlan({ root }: Workspace): Plan {
  return { name: basename(root), start: today(), phases: {}, team: {} };
}

export async function planState(workspace: Workspace, control: Control): Promise<PlanState> {
  const todos = await plannableTasks(workspace, control);
  const saved = loadPlan(workspace);
  const plan = saved ?? { ...emptyPlan(workspace), phases: phasesOfTasks(todos) };
  const scheduled = schedule(plan, todos, (await loadDecisions(workspace, control)).adrs);
  return { file: saved ? PLAN_PATH : null, schedule: scheduled, team: staffOf(plan, scheduled.phases), todos };
}

export async function risksOf(workspace: Workspace, state: PlanState, control: Control): Promise<Risk[]> {
  return findRisks({ ...state, reviews: await reviewDecisions(workspace, control), today: today() });
}
