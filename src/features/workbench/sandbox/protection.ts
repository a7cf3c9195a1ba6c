import { randomBytes } from 'node:crypto';
import { type Dirent, existsSync, lstatSync, readdirSync, realpathSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { type Control, yieldIfBusy } from '../../../core/async.ts';
import { orElse } from '../../../core/errors.ts';
import { isNeverListed } from '../../../core/workspace/listing.ts';
import { isInside, linkTarget } from '../../../core/workspace/paths.ts';
import { isProtectedName, protectedLocations } from '../../../core/workspace/protected-paths.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';

/** The protected paths that exist, each with its target if it is a link. */
export type Survey = ReadonlyMap<string, string | undefined>;

function entriesOf(folder: string): Dirent[] {
  return orElse(() => readdirSync(folder, { withFileTypes: true }), []);
}

export async function surveyProtected({ root, enclosingRoots }: Workspace): Promise<Survey> {
  const locations = (await Promise.all(enclosingRoots.map(protectedLocations))).flat();
  const hasName = (path: string): boolean => enclosingRoots.some((outer) => isProtectedName(outer, path));
  if (hasName(root) || locations.some((location) => isInside(location, root))) return new Map([[root, undefined]]);

  const found = new Map<string, string | undefined>();
  const folders = [root];
  for (const folder of folders) {
    await yieldIfBusy();
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (hasName(path) || locations.includes(path)) found.set(path, linkTarget(path));
      else if (entry.isDirectory() && !isNeverListed(entry.name)) folders.push(path);
    }
  }
  return found;
}

/** What to mount read-only. */
export function lockedPaths({ root }: Workspace, survey: Survey): string[] {
  return [...survey.keys()]
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => isInside(root, path));
}

/** A path that does not exist cannot be mounted, so a protected one that a program has made is renamed afterwards. */
export async function disarmNewPaths(workspace: Workspace, before: Survey, { warn }: Control): Promise<void> {
  for (const [path, target] of await surveyProtected(workspace)) {
    if (before.has(path) && before.get(path) === target) continue;
    // Another call that ran meanwhile may have renamed it already.
    if (!lstatSync(path, { throwIfNoEntry: false })) continue;
    const renamed = `${path}.blocked-${randomBytes(3).toString('hex')}`;
    renameSync(path, renamed);
    warn?.(
      `${workspace.name(path)} appeared while the program ran. It could grant permissions, so it is now ${workspace.name(renamed)}.`,
    );
  }
}
