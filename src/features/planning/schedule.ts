import { memoize } from 'es-toolkit';
import * as z from 'zod';
import { groupBy } from '../../core/strings.ts';
import type { Adr } from '../decisions/adr.ts';
import { adrsNamed } from '../decisions/find.ts';
import { decisionUri } from '../decisions/load.ts';
import type { LinkedTodo } from '../tasks/board.ts';
import { countTasks, isOpen, slug, taskCountsSchema } from '../tasks/task.ts';
import { criticalPath } from './critical-path.ts';
import { daysAfter, daysIn } from './duration.ts';
import { PHASE_STATUSES, type Phase, type Plan } from './plan.ts';

const texts = z.array(z.string());

const scheduledPhaseSchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  status: z.enum(PHASE_STATUSES),
  dependencies: texts,
  milestones: texts,
  linkedAdrs: texts.describe('Those that the plan names, and those that its tasks cite.'),
  days: z.int().nullable().describe('Null without a duration.'),
  start: z.string().nullable().describe('The earliest first day. Null after a phase without a duration.'),
  end: z.string().nullable().describe('The last day.'),
  slackDays: z.int().nullable(),
  tasks: taskCountsSchema,
});

export const scheduleSchema = z.object({
  project: z.object({
    name: z.string(),
    description: z.string().optional(),
    start: z.string(),
    end: z.string().nullable(),
    totalDays: z.int().nullable().describe('Null unless every phase has a duration.'),
  }),
  phases: z.array(scheduledPhaseSchema),
  criticalPath: texts.describe('The phases whose delay delays the end. Empty unless every phase has a duration.'),
  tasks: taskCountsSchema.describe('Of the whole of TODO.md.'),
  taskChain: texts.describe('The longest chain of open tasks that wait for each other.'),
});

export type Schedule = z.output<typeof scheduleSchema>;
export type ScheduledPhase = z.output<typeof scheduledPhaseSchema>;

export function isUnfinished({ status }: ScheduledPhase): boolean {
  return status !== 'completed' && status !== 'cancelled';
}

/** "Phase 2: Billing" and "Billing" are one name. */
function nameKeys(name: string): string[] {
  const [, label, rest] = /^(?:((?:phase|milestone|stage|sprint) \w+)\b\W*)?(.*)$/is.exec(name) ?? [];
  return [label, rest].flatMap((part) => (part ? slug(part.replace(/(?<=.)\([^()]*\)$/, '')) : []));
}

/** A phase has the tasks under a heading of its name, and those that cite one of its decisions. */
function workFinder(
  todos: readonly LinkedTodo[],
  adrs: readonly Adr[],
): (phase: Phase) => Pick<ScheduledPhase, 'linkedAdrs' | 'tasks'> {
  const keysOf = memoize(nameKeys);
  const index = groupBy(
    todos.flatMap((task) =>
      [...task.headings.flatMap(keysOf), ...task.decisions.map(({ uri }) => uri)].map((key) => ({ key, task })),
    ),
    ({ key }) => key,
  );
  const ready = new Set(todos.filter((task) => task.ready).map(({ id }) => id));
  return ({ name, linkedAdrs = [] }) => {
    const linked = linkedAdrs.map((cited) => adrsNamed(adrs, cited)[0]?.id ?? cited);
    const found = [...keysOf(name), ...linked.map(decisionUri)].flatMap((key) => index.get(key) ?? []);
    const tasks = [...new Set(found.map(({ task }) => task))];
    return {
      linkedAdrs: [...new Set([...linked, ...tasks.flatMap(({ decisions }) => decisions.map(({ id }) => id))])],
      tasks: countTasks(tasks, ready),
    };
  };
}

/** Every phase at its earliest, with its progress from the tasks. Neither the phases nor the tasks may hold a cycle. */
export function schedule(plan: Plan, todos: readonly LinkedTodo[], adrs: readonly Adr[]): Schedule {
  const items = Object.entries(plan.phases).map(([id, phase]) => {
    const days = phase.status === 'cancelled' ? 0 : (daysIn(phase.duration ?? '') ?? null);
    return { id, phase, days, dependencies: phase.dependencies ?? [], length: days ?? 0 };
  });
  const { timings, path, length } = criticalPath(items);
  const unknowns = criticalPath(items.map((item) => ({ ...item, length: item.days === null ? 1 : 0 })));
  const workOf = workFinder(todos, adrs);
  const isKnown = items.length > 0 && unknowns.length === 0;
  const phases = items.map(({ id, phase, days, dependencies }): ScheduledPhase => {
    const { name, description, status = 'planning', milestones = [] } = phase;
    const [timing, unknown] = [timings.get(id), unknowns.timings.get(id)];
    const dates = timing && {
      start: unknown?.start === 0 ? daysAfter(plan.start, timing.start) : null,
      end: unknown?.end === 0 ? daysAfter(plan.start, Math.max(timing.end - 1, timing.start)) : null,
      slackDays: isKnown ? timing.slack : null,
    };
    return {
      id,
      name,
      description,
      status,
      dependencies,
      milestones,
      days,
      start: null,
      end: null,
      slackDays: null,
      ...dates,
      ...workOf(phase),
    };
  });
  const chain = criticalPath(todos.filter(isOpen).map((task) => ({ ...task, length: 1 }))).path;
  const { name, description, start } = plan;
  return {
    project: {
      name,
      description,
      start,
      end: isKnown ? daysAfter(start, Math.max(length - 1, 0)) : null,
      totalDays: isKnown ? length : null,
    },
    phases,
    criticalPath: isKnown ? path.filter((id) => plan.phases[id]?.status !== 'cancelled') : [],
    tasks: countTasks(todos),
    taskChain: chain.length > 1 ? chain : [],
  };
}
