import { existingFolder, findRoot, type RootOptions } from './find-root.ts';
import { Workspace } from './workspace.ts';

export { isProjectTop, namedRoot, type RootOptions } from './find-root.ts';

/** Opens the project that `findRoot` finds. */
export function openWorkspace(options: RootOptions, clientRoot?: string, start?: string): Workspace {
  const allowed = (options.allowPaths ?? []).map((path) => existingFolder(path, 'An --allow-path'));
  return new Workspace({ ...findRoot(options, clientRoot, start), allowed });
}
