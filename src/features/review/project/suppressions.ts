import * as z from 'zod';
import { mapConcurrently } from '../../../core/async.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Scope } from '../../../core/scope.ts';
import { groupBy } from '../../../core/strings.ts';
import { readFromGit } from '../../../core/workspace/git.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import { type ChangedFile, type Changes, workTreeChanges } from './changes.ts';
import { SILENCERS, type Silencer } from './silencers.ts';

export const suppressionSchema = z.object({
  kind: z.enum(['ignore', 'baseline', 'config', 'rule']),
  file: z.string(),
  line: z.int().optional(),
  description: z.string(),
});

/** Something that a change does to quieten its own review. */
export type Suppression = z.infer<typeof suppressionSchema>;

/** A version that is missing, binary or broken silences nothing; the review itself reports a broken one. */
async function orNothing<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof BylawError && error.type !== 'cancelled') return undefined;
    throw error;
  }
}

async function addedBy(silencer: Silencer, scope: Scope, base: string, change: ChangedFile): Promise<Suppression[]> {
  const entriesOf = async (read: () => TextFile | Promise<TextFile>): Promise<ReturnType<Silencer['entries']>> =>
    (await orNothing(async () => silencer.entries(await read()))) ?? [];
  const now = await entriesOf(() => scope.unsaved?.get(change.path) ?? scope.workspace.read(change.path, 'readBytes'));
  const { before } = change;
  const earlier =
    now.length > 0 && before ? await entriesOf(() => readFromGit(scope.workspace.root, base, before)) : [];
  const known = groupBy(earlier, ({ key }) => key);
  return now
    .filter(({ key }) => known.get(key)?.pop() === undefined)
    .map(({ description, line }) => ({ kind: silencer.kind, file: change.path, line, description }));
}

async function suppressionsIn(
  scope: Scope,
  base: string,
  files: readonly ChangedFile[],
  silencers: readonly Silencer[],
): Promise<Suppression[]> {
  const pairs = files.flatMap((change) =>
    silencers.filter(({ reads }) => !change.deleted && reads(change.path)).map((silencer) => ({ change, silencer })),
  );
  const added = await mapConcurrently(
    pairs,
    ({ change, silencer }) => addedBy(silencer, scope, base, change),
    { signal: scope.signal },
    4,
  );
  return added.flat();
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
  const isListed = (one: Suppression): boolean =>
    found.some(({ file, description }) => file === one.file && description === one.description);
  return [...found, ...unstaged.filter((one) => !isListed(one))];
}
