import { dirname } from 'node:path';
import type { Skipped } from '../../core/scope.ts';
import { groupBy } from '../../core/strings.ts';
import { isInside, realPath } from '../../core/workspace/paths.ts';
import { isProjectTop, openWorkspace } from '../../core/workspace/root.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { FileEdit } from '../event.ts';
import type { Case } from './case.ts';
import { type Item, listed } from './wording.ts';

export type PlacedEdit = FileEdit & { path: string };

/** The edits by project. The one around a file comes first, since an agent may work in a worktree or a nested project. */
export function byProject(edits: readonly FileEdit[], given: Case): [Workspace, PlacedEdit[]][] {
  const placed = edits.flatMap((edit) => {
    const file = realPath(edit.file);
    const around = openWorkspace(given.access, undefined, dirname(file));
    const workspace = isProjectTop(around.root) && around.root !== given.workspace.root ? around : given.workspace;
    const isOwn = workspace.isProject && isInside(workspace.root, file);
    return isOwn ? { workspace, edit: { ...edit, path: workspace.name(file) } } : [];
  });
  return [...groupBy(placed, ({ workspace }) => workspace.root).values()].map((own) => [
    own[0]?.workspace ?? given.workspace,
    own.map(({ edit }) => edit),
  ]);
}

/** The notice about files on which an analyser failed, if there are any. */
export function unreviewed(skipped: readonly Skipped[]): string | undefined {
  const items = skipped.filter(({ failed }) => failed).map(({ file, reason }): Item => [`${file}: ${reason}`]);
  return items.length > 0 ? listed('Bylaw could not review these files:', items) : undefined;
}
