import { mapConcurrently } from '../../../core/async.ts';
import { type Change, pathBefore } from '../../../core/git/changes.ts';
import type { Scope } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import type { Changes } from './changes.ts';
import { type RuleChanges, weakenedRules } from './rule-changes.ts';
import { SILENCERS, type Silencer, type SilencerEntry } from './silencers.ts';
import { orNothing, type Suppression } from './suppression.ts';

async function addedBy(silencer: Silencer, scope: Scope, changes: Changes, change: Change): Promise<Suppression[]> {
  const entriesOf = async (workspace: Workspace, path: string | undefined): Promise<SilencerEntry[]> =>
    (path && (await orNothing(() => silencer.entries(workspace.read(path, 'readBytes'), { ...scope, workspace })))) ||
    [];
  const now = await entriesOf(changes.after, silencer.reads(change.path) ? change.path : undefined);
  if (now.length === 0 && !silencer.removal) return [];
  const old = pathBefore(change);
  const earlier = await entriesOf(await changes.before(), old && silencer.reads(old) ? old : undefined);
  const [kept, others] = silencer.removal ? [now, earlier] : [earlier, now];
  const known = groupBy(kept, ({ key }) => key);
  return others
    .filter(({ key }) => known.get(key)?.pop() === undefined)
    .map(({ description, line }) => ({ kind: silencer.kind, file: change.path, line, description }));
}

/** Lists each ignore, baseline entry and setting that a change adds, and each rule that it removes or retires. */
export async function findSuppressions(scope: Scope, changes: Changes, rules: RuleChanges): Promise<Suppression[]> {
  const pairs = changes.files.flatMap((change) =>
    SILENCERS.filter(({ reads }) => reads(change.path) || reads(change.from ?? '')).map((silencer) => ({
      change,
      silencer,
    })),
  );
  const added = await mapConcurrently(
    pairs,
    ({ change, silencer }) => addedBy(silencer, scope, changes, change),
    { signal: scope.signal },
    4,
  );
  return [...weakenedRules(rules), ...added.flat()];
}
