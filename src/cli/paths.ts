import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { ancestors, isInside, realPath } from '../core/workspace/paths.ts';
import { isProjectTop, namedRoot, openWorkspace } from '../core/workspace/root.ts';
import type { Workspace } from '../core/workspace/workspace.ts';
import { accessOf } from './command.ts';

function commonFolder(paths: readonly string[]): string | undefined {
  const folders = paths.filter(existsSync).map((path) => realPath(statSync(path).isDirectory() ? path : dirname(path)));
  return folders[0] && ancestors(folders[0]).find((ancestor) => folders.every((folder) => isInside(ancestor, folder)));
}

/**
 * The workspace of a command, and the project paths of the paths typed after it.
 * With a named root they are relative to that root. Otherwise they are relative to the working folder,
 * as for any shell command, and a path that is, or lies in, another project chooses that project.
 */
export function locatePaths(command: Command, typed: readonly string[]): { workspace: Workspace; paths: string[] } {
  const access = accessOf(command);
  const here = openWorkspace(access);
  const isNamed = namedRoot(access) !== undefined;
  const absolute = typed.map((path) => resolve(isNamed ? here.root : process.cwd(), path));
  const namesProject = absolute.length === 1 && absolute.every(isProjectTop);
  const isElsewhere =
    !isNamed && (namesProject || absolute.some((path) => !here.isProject || !isInside(here.root, path)));
  const workspace = isElsewhere ? openWorkspace(access, undefined, commonFolder(absolute)) : here;
  return { workspace, paths: absolute.map((path) => workspace.name(workspace.locate(path))) };
}
