import { lstatSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Control } from '../async.ts';
import { orElse } from '../errors.ts';
import { indexFile } from '../git/files.ts';
import { gitLine, isInGitRepository } from '../git/git.ts';
import type { Scope } from '../scope.ts';
import { isFileIgnored } from './ignore-rules.ts';
import { isNeverListed, listFiles, walk } from './listing.ts';
import { ancestors } from './paths.ts';
import { TIMESTAMP_GRAIN_MS } from './text-file.ts';
import type { Workspace } from './workspace.ts';

/** The paths of a project. It is the same object for as long as no file comes or goes. */
export interface ProjectFiles {
  readonly files: ReadonlySet<string>;
  /** The folders that hold a file at any depth, without the root. */
  readonly folders: ReadonlySet<string>;
}

interface Listing {
  project: ProjectFiles;
  /** Folders and ignore files: one of them changes whenever the listing would. */
  watched: string[];
  changeTimes: number[];
  warnings: string[];
}

const listings = new LRUCache<string, Listing>({ max: 4 });

/** The folders above a project path, nearest first, ending with ".". */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) folders.push(path.slice(0, end));
  return [...folders, '.'];
}

/** The deepest folder that holds all of some project paths. */
export function commonFolder(paths: readonly string[]): string {
  return foldersAbove(paths[0] ?? '').find((folder) => paths.every((path) => path.startsWith(`${folder}/`))) ?? '.';
}

function withFiles(base: ProjectFiles | undefined, added: readonly string[]): ProjectFiles {
  const folders = new Set(base?.folders);
  for (const path of added) {
    for (const folder of foldersAbove(path)) folders.add(folder);
  }
  folders.delete('.');
  return { files: new Set([...(base?.files ?? []), ...added]), folders };
}

/** When a file or folder last changed, or 0 if that cannot be told. */
export function changeTime(absolute: string): number {
  return orElse(() => statSync(absolute).ctimeMs, 0);
}

/** git ignores no file that it tracks, whatever .gitignore says. Without git, there is none. */
export async function trackedFiles(root: string): Promise<Set<string>> {
  const listed = isInGitRepository(root) ? await gitLine(root, ['ls-files', '-z']).catch(() => '') : '';
  return new Set(listed?.split('\0').filter(Boolean));
}

/** The tracked files that a walk misses because their folder is ignored. */
function inIgnoredFolders(root: string, tracked: ReadonlySet<string>, walked: ReadonlySet<string>): string[] {
  const isThere = (path: string): boolean => changeTime(join(root, path)) > 0 && lstatSync(join(root, path)).isFile();
  return [...tracked].filter(
    (path) => !walked.has(path) && !isNeverListed(path) && isThere(path) && isFileIgnored(root, path),
  );
}

async function listSaved({
  workspace,
  signal,
  warn,
}: Pick<Scope, 'workspace' | 'signal' | 'warn'>): Promise<ProjectFiles> {
  if (!workspace.isProject) return withFiles(undefined, []);
  const known = listings.get(workspace.root);
  if (known?.watched.every((path, index) => changeTime(path) === known.changeTimes[index])) {
    for (const warning of known.warnings) warn?.(warning);
    return known.project;
  }

  const settledBefore = Date.now() - TIMESTAMP_GRAIN_MS;
  const warnings: string[] = [];
  const tracked = await trackedFiles(workspace.root);
  const entries = await walk(workspace, '.', { signal, tracked, warn: (warning) => warnings.push(warning) });
  for (const warning of warnings) warn?.(warning);
  const files = entries.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
  const hidden = inIgnoredFolders(workspace.root, tracked, new Set(files));
  const project = withFiles(undefined, [...files, ...hidden]);
  const telling = entries.filter(({ path, isFolder }) => isFolder || posix.basename(path) === '.gitignore');
  const ignoreFiles = ancestors(workspace.root).flatMap((up) => [
    join(up, '.gitignore'),
    join(up, '.git/info/exclude'),
  ]);
  const inside = [...telling.map(({ path }) => path), ...new Set(hidden.map(posix.dirname))];
  const watched = [
    workspace.root,
    ...ignoreFiles,
    ...indexFile(workspace.root),
    ...inside.map((path) => join(workspace.root, path)),
  ];
  const changeTimes = watched.map(changeTime);
  // A folder that changed a moment ago can change again without its timestamp moving.
  if (changeTimes.every((time) => time < settledBefore))
    listings.set(workspace.root, { project, watched, changeTimes, warnings });
  return project;
}

const overlaid = new WeakMap<Workspace, ProjectFiles>();

function withOverlay(saved: ProjectFiles, workspace: Workspace): ProjectFiles {
  const { overlay } = workspace;
  if (!overlay) return saved;
  const isListed = (path: string): boolean =>
    !overlay.has(path) || (overlay.get(path) !== null && !isNeverListed(path));
  const project = overlaid.get(workspace) ?? withFiles(undefined, [...saved.files, ...overlay.keys()].filter(isListed));
  overlaid.set(workspace, project);
  return project;
}

/** Every file of the project, with those that are not saved yet. A repeat costs one `stat` for each folder. */
export async function projectFiles(scope: Omit<Scope, 'files'> & Partial<Scope>): Promise<ProjectFiles> {
  const saved = overlaid.get(scope.workspace) ?? withOverlay(await listSaved(scope), scope.workspace);
  const added = [...(scope.files ?? []), ...(scope.unsaved?.keys() ?? [])].filter((path) => !saved.files.has(path));
  return added.length > 0 ? withFiles(saved, added) : saved;
}

/** The project's files in a folder that someone named, even if git ignores that folder. */
export async function listShownFiles(workspace: Workspace, folder: string, control: Control): Promise<string[]> {
  const known = [...(await projectFiles({ workspace, signal: control.signal })).files].filter((path) =>
    path.startsWith(`${folder}/`),
  );
  const saved = (await listFiles(workspace, folder, control)).filter((path) => workspace.overlay?.get(path) !== null);
  return [...new Set([...saved, ...known])];
}

/** When a file last came or went, in milliseconds. */
export async function lastListingChange(workspace: Scope['workspace']): Promise<number> {
  const { folders } = await listSaved({ workspace });
  return ['.', ...folders].reduce((last, folder) => Math.max(last, changeTime(join(workspace.root, folder))), 0);
}
