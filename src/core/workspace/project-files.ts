import { join } from 'node:path';
import { partition } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { type Control, perObject } from '../async.ts';
import type { Scope } from '../scope.ts';
import { isNeverListed, listFiles } from './listing.ts';
import { changeTime } from './stamps.ts';
import { openSurvey, type Survey } from './survey.ts';
import type { Workspace } from './workspace.ts';

/** The paths of a project. It is the same object for as long as no file comes or goes. */
export interface ProjectFiles {
  readonly files: ReadonlySet<string>;
  /** The folders that hold a file at any depth, without the root. */
  readonly folders: ReadonlySet<string>;
  /** Of the survey, if these are the files on disk. */
  readonly revision?: string;
}

interface Listing {
  survey: Survey;
  project?: ProjectFiles;
  /** The update that is under way. */
  turn?: Promise<unknown>;
}

const listings = new LRUCache<string, Listing>({
  max: 4,
  memoMethod: (root) => ({ survey: openSurvey(root) }),
  dispose: ({ survey }) => survey.close(),
});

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
  const [files, folders] = [new Set(base?.files), new Set(base?.folders)];
  for (const path of added) {
    files.add(path);
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (folders.size === folders.add(path.slice(0, end)).size) break;
    }
  }
  return { files, folders };
}

async function refresh(listing: Listing, signal: AbortSignal | undefined): Promise<ProjectFiles> {
  const { survey } = listing;
  await survey.update(signal);
  if (listing.project?.revision !== survey.revision)
    listing.project = { ...withFiles(undefined, survey.files), revision: survey.revision };
  return listing.project;
}

const ofMoment = new WeakMap<object, ProjectFiles>();

async function listSaved({
  workspace,
  signal,
  warn,
}: Pick<Scope, 'workspace' | 'signal' | 'warn'>): Promise<ProjectFiles> {
  const { root, isProject, moment } = workspace;
  if (!isProject) return withFiles(undefined, []);
  const listing = listings.memo(root);
  const list = async (): Promise<ProjectFiles> => {
    const project = (moment && ofMoment.get(moment)) ?? (await refresh(listing, signal));
    if (moment) ofMoment.set(moment, project);
    return project;
  };
  const turn = listing.turn?.then(list, list) ?? list();
  listing.turn = turn;
  const project = await turn;
  for (const warning of listing.survey.warnings) warn?.(warning);
  return project;
}

/** What is derived from a listing is kept by its identity, so the same changes must give the same object. */
const variantsOf = perObject((_saved: ProjectFiles) => new LRUCache<string, ProjectFiles>({ max: 4 }));

function withChanges(saved: ProjectFiles, present: readonly string[], absent: readonly string[]): ProjectFiles {
  const added = [...new Set(present.filter((path) => !saved.files.has(path)))];
  const removed = new Set(absent.filter((path) => saved.files.has(path)));
  if (added.length === 0 && removed.size === 0) return saved;
  const key = JSON.stringify([added, [...removed]]);
  const project =
    variantsOf(saved).get(key) ??
    (removed.size === 0
      ? withFiles(saved, added)
      : withFiles(undefined, [...[...saved.files].filter((path) => !removed.has(path)), ...added]));
  variantsOf(saved).set(key, project);
  return project;
}

const overlaid = new WeakMap<Workspace, ProjectFiles>();

function withOverlay(saved: ProjectFiles, workspace: Workspace): ProjectFiles {
  const { overlay } = workspace;
  if (!overlay) return saved;
  const [listed, gone] = partition([...overlay.keys()], (path) => overlay.get(path) !== null && !isNeverListed(path));
  const project = withChanges(saved, listed, gone);
  overlaid.set(workspace, project);
  return project;
}

/** Every file of the project, with those that are not saved yet. A repeat costs at most one `stat` for each folder. */
export async function projectFiles(scope: Omit<Scope, 'files'> & Partial<Scope>): Promise<ProjectFiles> {
  const saved = overlaid.get(scope.workspace) ?? withOverlay(await listSaved(scope), scope.workspace);
  return withChanges(saved, [...(scope.files ?? []), ...(scope.unsaved?.keys() ?? [])], []);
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
