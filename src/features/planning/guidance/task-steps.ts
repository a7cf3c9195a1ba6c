import { plural, today } from '../../../core/strings.ts';
import type { LinkedTodo } from '../../tasks/board.ts';
import { isOpen, PRIORITIES } from '../../tasks/task.ts';
import { missingTasks, placesOf } from '../generate.ts';
import { loadPlan } from '../plan.ts';
import { planState } from '../plan-state.ts';
import { isRetired, progressOf } from '../progress.ts';
import { findRisks } from '../risks.ts';
import { type Adviser, MOST_OF_A_KIND, type Step, some, step } from './step.ts';

/** Work under way first, then by priority, then what most tasks wait for, then in the order of the file. */
export function nextTasks(candidates: readonly LinkedTodo[], all: readonly LinkedTodo[]): Step[] {
  const holders = new Set(all.filter(isOpen).map(({ parent }) => parent));
  const waiting = new Map<string, number>();
  for (const id of all.flatMap(({ blockedBy }) => blockedBy)) waiting.set(id, (waiting.get(id) ?? 0) + 1);
  return candidates
    .filter(
      ({ ready, id, decisions }) => ready && !holders.has(id) && !(decisions.length > 0 && decisions.every(isRetired)),
    )
    .map((task) => ({ ...task, isStarted: task.status === 'in_progress', held: waiting.get(task.id) ?? 0 }))
    .sort(
      (a, b) =>
        Number(b.isStarted) - Number(a.isStarted) ||
        PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) ||
        b.held - a.held,
    )
    .slice(0, MOST_OF_A_KIND)
    .map(({ id, title, file, line, priority, isStarted, held }) => {
      const facts = `${file}:${line} ${isStarted ? 'is in progress' : 'waits for nothing'}, with ${priority} priority.`;
      const reason = held > 0 ? `${facts} It holds up ${plural(held, 'task')}.` : facts;
      // A ready call must not tick what nobody has finished.
      return isStarted
        ? step(`Finish "${title}"`, reason, 'manage_todos', { action: 'list', id })
        : step(`Start "${title}"`, reason, 'manage_todos', { action: 'update', id, status: 'in_progress' });
    });
}

export const listFaults: Adviser = {
  concerns: ['planning', 'implementation'],
  advise: ({ board: { file, problems } }) =>
    problems.slice(0, 1).map(({ line, message }) =>
      step(`Mend ${plural(problems.length, 'fault')} in ${file}`, `Line ${line}: ${message}`, 'read_file', {
        path: file,
      }),
    ),
};

export const staleTasks: Adviser = {
  concerns: ['planning', 'implementation', 'decisions', 'release'],
  advise({ board, verdicts }) {
    const { tickedButViolated, obsolete } = progressOf(board, verdicts);
    return [
      ...tickedButViolated
        .slice(0, MOST_OF_A_KIND)
        .map(({ id, title, decision, evidence }) =>
          step(
            `Reopen "${title}"`,
            `It is ticked, but ${decision} is still violated at ${placesOf(evidence)}.`,
            'manage_todos',
            { action: 'update', id, status: 'pending' },
          ),
        ),
      ...obsolete.slice(0, MOST_OF_A_KIND).map(({ id, title, decisions }) =>
        step(`Cancel "${title}"`, `It carries out ${some(decisions)}, which no longer holds.`, 'manage_todos', {
          action: 'update',
          id,
          status: 'cancelled',
        }),
      ),
    ];
  },
};

export const readyTasks: Adviser = {
  concerns: ['planning', 'implementation'],
  advise: ({ board: { todos } }) => nextTasks(todos, todos),
};

export const untrackedWork: Adviser = {
  concerns: ['planning', 'implementation'],
  async advise(situation) {
    const ids = (await missingTasks(situation, { signal: situation.survey.scope.signal })).map(({ id }) => id);
    const reason = `The decisions and violations call for ${some(ids)}.`;
    return ids.length > 0
      ? [step(`Add ${plural(ids.length, 'task')}`, reason, 'manage_todos', { action: 'generate' })]
      : [];
  },
};

export const planRisks: Adviser = {
  concerns: ['planning'],
  async advise({ survey: { scope }, board }) {
    if (board.problems.some(({ cycle }) => cycle) || !loadPlan(scope.workspace)) return [];
    // Violated decisions have steps of their own.
    const risks = findRisks({ ...(await planState(scope.workspace, scope)), reviews: [], today: today() });
    return risks.slice(0, 1).map(({ risk }) =>
      step(`Address ${plural(risks.length, 'risk')} to the plan`, risk, 'mcp_planning', {
        operation: 'risk_analysis',
      }),
    );
  },
};
