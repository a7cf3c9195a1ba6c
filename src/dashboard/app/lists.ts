import { groupBy } from '../../core/strings.ts';
import type { Decision, Severity, ShownFinding, Status, Todo } from './shapes.ts';
import { matcher, placeOf } from './words.ts';

type Filters = Readonly<Record<string, string | undefined>>;

/** A record is superseded once another says so, whatever it says itself. */
export function statusOf({ status, supersededBy }: Decision): Status {
  return supersededBy.length > 0 && status !== 'rejected' ? 'superseded' : status;
}

export const SEVERITIES: Severity[] = ['critical', 'important', 'nice-to-have'];

/** New findings before those in the baseline, and then by severity. */
export function worstFirst(findings: readonly ShownFinding[]): ShownFinding[] {
  const rank = ({ baselined, severity }: ShownFinding): number =>
    SEVERITIES.indexOf(severity) + (baselined ? SEVERITIES.length : 0);
  return findings.toSorted((a, b) => rank(a) - rank(b));
}

/** Every folder that holds the finding's file, at any depth. "." stands for the files at the top. */
export function foldersOf({ file = '' }: ShownFinding): string[] {
  const folders = [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index));
  return folders.length > 0 ? folders : ['.'];
}

/** Gives the findings that pass every filter but the one named, which is what that filter's counts are of. */
export function findingFilter(
  findings: readonly ShownFinding[],
  { q, rule, folder, severity }: Filters,
): (except?: 'rule' | 'folder' | 'severity') => ShownFinding[] {
  const matches = matcher(q);
  const found = findings.filter((each) =>
    matches(
      each.issue,
      each.rule,
      placeOf(each),
      each.decision,
      each.practice,
      each.recommendation,
      each.excerpt?.text,
    ),
  );
  return (except) =>
    found.filter(
      (each) =>
        (except === 'rule' || !rule || each.rule === rule) &&
        (except === 'severity' || !severity || each.severity === severity) &&
        (except === 'folder' || !folder || foldersOf(each).includes(folder)),
    );
}

export const TASK_STATES = ['in_progress', 'ready', 'blocked', 'completed', 'cancelled'];

/** An open task that waits for something is blocked, even if it has begun. */
export function stateOf({ status, ready }: Todo): string {
  if (status === 'completed' || status === 'cancelled') return status;
  if (!ready) return 'blocked';
  return status === 'pending' ? 'ready' : status;
}

export type TasksById = ReadonlyMap<string | undefined, Todo>;

/** The tasks that hold this one, the nearest first. */
export function holdersOf({ parent }: Todo, byId: TasksById): Todo[] {
  const holder = byId.get(parent);
  return holder ? [holder, ...holdersOf(holder, byId)] : [];
}

/** Why a blocked task cannot go on: its own reasons, and those of the tasks that hold it. */
export function obstaclesOf(todo: Todo, byId: TasksById): string[] {
  if (stateOf(todo) !== 'blocked') return [];
  const titles = (ids: readonly string[]): string => ids.map((id) => byId.get(id)?.title ?? id).join('; ');
  const inherited = holdersOf(todo, byId).flatMap((holder) => {
    if (holder.status === 'blocked' || holder.status === 'cancelled')
      return `Part of "${holder.title}", which is ${holder.status}.`;
    // A task that waits for its own subtasks does not hold them up.
    const outside = holder.blockedBy.filter((id) => !holdersOf(byId.get(id) ?? holder, byId).includes(holder));
    return outside.length > 0 ? `Part of "${holder.title}", which waits for: ${titles(outside)}` : [];
  });
  const reasons = [...(todo.blockedBy.length > 0 ? [`Waits for: ${titles(todo.blockedBy)}`] : []), ...inherited];
  return reasons.length > 0 ? reasons : ['Marked as blocked.'];
}

export function countStates(todos: readonly Todo[]): Record<string, number> {
  const groups = groupBy(todos, stateOf);
  return Object.fromEntries(TASK_STATES.map((state) => [state, groups.get(state)?.length ?? 0]));
}
