import * as z from 'zod';
import { groupBy, plural } from '../../core/strings.ts';
import type { Compliance } from '../compliance/compliance.ts';
import type { LinkedTodo } from '../tasks/board.ts';
import { isOpen } from '../tasks/task.ts';
import { placesOf } from './generate.ts';
import { isRetired } from './progress.ts';
import { isUnfinished, type Schedule, type ScheduledPhase } from './schedule.ts';
import { type Staff, unstaffed } from './staffing.ts';

export const riskSchema = z.object({
  category: z.enum(['decision', 'dependency', 'schedule', 'resource']),
  severity: z.enum(['high', 'medium']),
  subject: z.string().describe('The id of the decision, phase, task or person.'),
  risk: z.string(),
  mitigation: z.string().optional(),
});
export type Risk = z.output<typeof riskSchema>;

function risk(category: Risk['category'], isHigh: boolean, subject: string, text: string, mitigation: string): Risk {
  return { category, severity: isHigh ? 'high' : 'medium', subject, risk: text, mitigation };
}

const few = (ids: readonly string[]): string => [...ids.slice(0, 5), ...(ids.length > 5 ? ['…'] : [])].join(', ');

function decisionRisks({ phases }: Schedule, todos: readonly LinkedTodo[], reviews: readonly Compliance[]): Risk[] {
  return reviews.flatMap((review) => {
    const { id, title, status, verdict, reason, evidence } = review;
    const citing = todos.filter(({ decisions }) => decisions.some((decision) => decision.id === id));
    const ticked = citing.filter((task) => task.status === 'completed').map((task) => task.id);
    const resting = [
      ...phases.filter((phase) => isUnfinished(phase) && phase.linkedAdrs.includes(id)),
      ...citing.filter(isOpen),
    ].map((work) => work.id);
    if (verdict === 'violated' && status !== 'proposed') {
      const claim = ticked.length > 0 ? ` Yet these tasks are ticked: ${few(ticked)}.` : '';
      return risk(
        'decision',
        true,
        id,
        `The code breaks "${title}". ${reason}${claim}`,
        `Fix ${placesOf(evidence)}, or supersede the decision.`,
      );
    }
    if (resting.length === 0 || !(status === 'proposed' || isRetired(review))) return [];
    const mitigation =
      status === 'proposed'
        ? `Accept or reject ${id} first.`
        : 'Cancel that work, or link it to the decision in force.';
    return risk(
      'decision',
      status !== 'proposed',
      id,
      `"${title}" is ${status}, and open work rests on it: ${few(resting)}.`,
      mitigation,
    );
  });
}

function phaseRisks(phase: ScheduledPhase, phases: readonly ScheduledPhase[], today: string): Risk[] {
  const { id, name, status, end, tasks, slackDays, dependencies } = phase;
  const early = phases
    .filter((other) => dependencies.includes(other.id) && isUnfinished(other))
    .map((other) => other.id);
  const waiting = phases
    .filter((other) => other.dependencies.includes(id) && isUnfinished(other))
    .map((other) => other.id);
  const held = waiting.length > 0 ? `, and holds up ${few(waiting)}` : '';
  const isCritical = slackDays === 0;
  return [
    status === 'blocked' &&
      risk('dependency', isCritical, id, `"${name}" is blocked${held}.`, `Unblock ${id}, or plan without it.`),
    status === 'active' &&
      early.length > 0 &&
      risk(
        'dependency',
        false,
        id,
        `"${name}" is active before ${few(early)} is completed.`,
        `Finish ${few(early)}, or drop the dependency.`,
      ),
    isUnfinished(phase) &&
      end !== null &&
      end < today &&
      risk(
        'schedule',
        isCritical,
        id,
        `"${name}" was due on ${end}${held}.`,
        `Complete ${id}, or give it a longer duration.`,
      ),
    status === 'completed' &&
      tasks.open > 0 &&
      risk(
        'schedule',
        false,
        id,
        `"${name}" is completed with ${plural(tasks.open, 'task')} open.`,
        'Tick, cancel or move those tasks.',
      ),
  ].filter((each) => each !== false);
}

function taskRisks(todos: readonly LinkedTodo[]): Risk[] {
  const byId = new Map(todos.map((task) => [task.id, task]));
  const waits = todos.flatMap(({ id, blockedBy }) => blockedBy.map((blocker) => ({ id, blocker })));
  return [...groupBy(waits, ({ blocker }) => blocker)].flatMap(([blocker, waiting]) => {
    const task = byId.get(blocker);
    const ids = few(waiting.map(({ id }) => id));
    if (!task)
      return risk(
        'dependency',
        false,
        blocker,
        `"${blocker}" is not in the list, and holds up ${ids}.`,
        'Add that task, or correct the dependency.',
      );
    return task.status === 'blocked'
      ? risk(
          'dependency',
          waiting.length > 1,
          blocker,
          `"${task.title}" is blocked, and holds up ${ids}.`,
          `Unblock ${task.file}:${task.line} first.`,
        )
      : [];
  });
}

function resourceRisks({ phases }: Schedule, team: readonly Staff[]): Risk[] {
  const overloads = team
    .filter(({ peakLoad }) => peakLoad > 100)
    .map(({ id, name, peakLoad, peakPhases }) =>
      risk(
        'resource',
        true,
        id,
        `${name} is allocated ${peakLoad}% while ${peakPhases.join(' and ')} overlap.`,
        `Take ${peakLoad - 100}% off, or make one phase depend on the other.`,
      ),
    );
  const idle = team.length > 0 ? unstaffed(phases, team) : [];
  return [
    ...overloads,
    ...idle.map(({ id, name, status }) =>
      risk(
        'resource',
        status === 'active',
        id,
        `Nobody is allocated to "${name}".`,
        'manage_resources with the action optimize proposes someone.',
      ),
    ),
  ];
}

interface Facts {
  schedule: Schedule;
  team: readonly Staff[];
  todos: readonly LinkedTodo[];
  reviews: readonly Compliance[];
  today: string;
}

/** What threatens the plan today, the high risks first. */
export function findRisks({ schedule, team, todos, reviews, today }: Facts): Risk[] {
  return [
    ...decisionRisks(schedule, todos, reviews),
    ...schedule.phases.flatMap((phase) => phaseRisks(phase, schedule.phases, today)),
    ...taskRisks(todos),
    ...resourceRisks(schedule, team),
  ].sort((a, b) => Number(b.severity === 'high') - Number(a.severity === 'high'));
}
