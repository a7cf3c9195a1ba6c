import { mapConcurrently } from '../../../core/async.ts';
import { readFromGit } from '../../../core/git/blobs.ts';
import { type Change, pathBefore, workTreeChanges } from '../../../core/git/changes.ts';
import type { Scope } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Changes } from './changes.ts';
import { SILENCERS, type Silencer, type SilencerEntry } from './silencers.ts';
import { orNothing, type Suppression } from './suppression.ts';
import { weakenedRules } from './weakened-rules.ts';

async function addedBy(silencer: Silencer, scope: Scope, base: string, change: Change): Promise<Suppression[]> {
  const { path } = change;
  const before = pathBefore(change);
  const entriesOf = async (read: () => TextFile | Promise<TextFile>): Promise<SilencerEntry[]> =>
    (await orNothing(async () => silencer.entries(await read(), scope))) ?? [];
  const now = await entriesOf(() => scope.unsaved?.get(path) ?? scope.workspace.read(path, 'readBytes'));
  const earlier =
    now.length > 0 && before ? await entriesOf(() => readFromGit(scope.workspace.root, base, before)) : [];
  const known = groupBy(earlier, ({ key }) => key);
  return now
    .filter(({ key }) => known.get(key)?.pop() === undefined)
    .map(({ description, line }) => ({ kind: silencer.kind, file: path, line, description }));
}

async function suppressionsIn(
  scope: Scope,
  base: string,
  files: readonly Change[],
  silencers: readonly Silencer[],
): Promise<Suppression[]> {
  const pairs = files.flatMap((change) =>
    silencers
      .filter(({ reads }) => change.status !== 'deleted' && reads(change.path))
      .map((silencer) => ({ change, silencer })),
  );
  const added = await mapConcurrently(
    pairs,
    ({ change, silencer }) => addedBy(silencer, scope, base, change),
    { signal: scope.signal },
    4,
  );
  return [...(await weakenedRules(scope, base, files)), ...added.flat()];
}

/** Lists each ignore, baseline entry and setting that a change adds, and each rule that it removes or retires. */
export async function findSuppressions(
  scope: Scope,
  { base, files }: Changes,
  isStaged: boolean,
): Promise<Suppression[]> {
  const found = await suppressionsIn(scope, base, files, SILENCERS);
  if (!isStaged) return found;
  // Settings are read from disk, so an edit to them quietens a staged review even when it is not staged.
  const onDisk = await workTreeChanges(scope.workspace.root, base);
  const unstaged = await suppressionsIn(
    { ...scope, unsaved: undefined },
    base,
    onDisk,
    SILENCERS.filter(({ kind }) => kind !== 'ignore'),
  );
  const listed = new Set(found.map(({ file, description }) => `${file} ${description}`));
  return [...found, ...unstaged.filter(({ file, description }) => !listed.has(`${file} ${description}`))];
}
