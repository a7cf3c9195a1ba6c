import { isUndefined, omitBy } from 'es-toolkit';
import { BylawError } from '../../core/errors.ts';
import type { Adr } from '../decisions/adr.ts';
import { findAdr } from '../decisions/find.ts';
import { priorityNamed, statusNamed } from '../tasks/fields.ts';
import { isOpen, slug, type Todo } from '../tasks/task.ts';
import { daysIn } from './duration.ts';
import { idIn, type Member, type Phase, type Plan } from './plan.ts';

const phaseId = (plan: Plan, name: string): string => idIn(plan.phases, name, 'phase');
const memberId = (plan: Plan, name: string): string => idIn(plan.team, name, 'person');

function newId(entries: object, name: string, kind: string): string {
  const id = slug(name);
  if (!Object.hasOwn(entries, id)) return id;
  throw new BylawError('conflict', `The plan already has the ${kind} "${id}".`, ['Update it, or use another name.']);
}

export function updatePhase(plan: Plan, name: string, changes: Partial<Phase>, adrs: readonly Adr[]): void {
  const dependencies = changes.dependencies?.map((other) => phaseId(plan, other));
  const linkedAdrs = changes.linkedAdrs?.map((other) => findAdr(adrs, other).id);
  Object.assign(plan.phases[phaseId(plan, name)] ?? {}, omitBy({ ...changes, dependencies, linkedAdrs }, isUndefined));
}

/** A phase may depend on one that comes later in `phases`. */
export function addPhases(plan: Plan, phases: readonly Phase[], adrs: readonly Adr[]): void {
  const added = phases.map((phase) => {
    const id = newId(plan.phases, phase.name, 'phase');
    plan.phases[id] = { name: phase.name };
    return { id, phase };
  });
  for (const { id, phase } of added) updatePhase(plan, id, phase, adrs);
}

/** What waited for the phase now waits for what it waited for. */
export function deletePhase(plan: Plan, name: string): void {
  const id = phaseId(plan, name);
  const inherited = plan.phases[id]?.dependencies ?? [];
  delete plan.phases[id];
  for (const phase of Object.values(plan.phases))
    phase.dependencies &&= [...new Set(phase.dependencies.flatMap((other) => (other === id ? inherited : other)))];
  for (const { allocations } of Object.values(plan.team)) delete allocations?.[id];
}

export function addMember(plan: Plan, member: Member): void {
  plan.team[newId(plan.team, member.name, 'person')] = member;
}

export function updateMember(plan: Plan, name: string, changes: Partial<Member>): void {
  Object.assign(plan.team[memberId(plan, name)] ?? {}, omitBy(changes, isUndefined));
}

export function removeMember(plan: Plan, name: string): void {
  delete plan.team[memberId(plan, name)];
}

export function allocate(plan: Plan, name: string, phase: string, share: number): void {
  const allocations = { ...plan.team[memberId(plan, name)]?.allocations, [phaseId(plan, phase)]: share };
  if (share === 0) delete allocations[phaseId(plan, phase)];
  updateMember(plan, name, { allocations });
}

/**
 * A phase for each outermost heading of the task list that is neither a status nor a priority, with the duration that
 * it gives in brackets. A phase depends on those that hold tasks which its own depend on, if they come earlier.
 */
export function phasesOfTasks(todos: readonly Todo[]): Plan['phases'] {
  const phaseOf = ({ headings }: Todo): string | undefined =>
    headings.find((heading) => !statusNamed(heading) && !priorityNamed(heading));
  const homes = new Map<string, string>();
  const phases = new Map<string, Phase & { tasks: Todo[] }>();
  for (const task of todos) {
    const heading = phaseOf(task);
    if (!heading) continue;
    const [, before = heading, inner = ''] = /^(.*\S)\s*\(([^()]*)\)$/.exec(heading) ?? [];
    const named = daysIn(inner) === undefined ? { name: heading } : { name: before, duration: inner };
    const id = slug(named.name);
    phases.set(id, phases.get(id) ?? { ...named, tasks: [] });
    phases.get(id)?.tasks.push(task);
    homes.set(task.id, id);
  }
  const order = [...phases.keys()];
  return Object.fromEntries(
    [...phases].map(([id, { tasks, ...phase }], index): [string, Phase] => {
      const needed = new Set(tasks.flatMap((task) => task.dependencies.map((other) => homes.get(other))));
      const isStarted = tasks.some(({ status }) => status === 'completed' || status === 'in_progress');
      const status = tasks.some(isOpen) ? (isStarted ? 'active' : 'planning') : 'completed';
      return [id, { ...phase, status, dependencies: order.slice(0, index).filter((other) => needed.has(other)) }];
    }),
  );
}
