import { type Control, mapConcurrently } from '../../../core/async.ts';
import { loadConfig } from '../../../core/config.ts';
import { BylawError } from '../../../core/errors.ts';
import { readFromGit } from '../../../core/git/blobs.ts';
import { diffFiles } from '../../../core/git/changes.ts';
import { type Scope, type Skipped, skip } from '../../../core/scope.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { isNeverListed, listFiles } from '../../../core/workspace/listing.ts';
import { projectFiles } from '../../../core/workspace/project-files.ts';
import type { TextFile } from '../../../core/workspace/text-file.ts';
import type { Workspace } from '../../../core/workspace/workspace.ts';
import { type Shard, shardMatcher } from '../shard.ts';
import { type ChangeOptions, type Changes, findChanges } from './changes.ts';

export interface SelectOptions extends ChangeOptions {
  /** Project paths of files and folders. Default: the whole project. */
  paths?: readonly string[];
  noCache?: boolean;
  shard?: Shard;
}

export interface Selection {
  scope: Scope;
  /** Files that were asked for and cannot be reviewed. */
  skipped: Skipped[];
  changes?: Changes;
}

async function filesAt(workspace: Workspace, path: string, control: Control): Promise<string[]> {
  const stats = workspace.stat(path);
  if (!stats)
    throw new BylawError('not_found', `${path} does not exist.`, [
      'Check the path, and the project root that it starts from.',
    ]);
  if (path === '.') return [...(await projectFiles({ workspace, signal: control.signal, warn: control.warn })).files];
  return stats.isDirectory() ? listFiles(workspace, path, control) : [path];
}

/** The staged text of those files that have been edited again since. The others are the same on disk. */
async function stagedTexts(
  { root }: Workspace,
  files: readonly string[],
  skipped: Skipped[],
): Promise<Map<string, TextFile>> {
  const edited = new Set((await diffFiles(root, [])).map(({ path }) => path));
  const texts = new Map<string, TextFile>();
  const read = (path: string): Promise<unknown> =>
    readFromGit(root, '', path).then(
      (file) => texts.set(path, file),
      (error: unknown) => skipped.push(skip(path, error)),
    );
  await mapConcurrently(
    files.filter((path) => edited.has(path)),
    read,
    {},
    4,
  );
  return texts;
}

function changedFilesIn(changes: Changes, paths: readonly string[]): string[] {
  const isAskedFor = (file: string): boolean =>
    paths.some((path) => path === '.' || file === path || file.startsWith(`${path}/`));
  return changes.files
    .filter(({ path, status }) => status !== 'deleted' && isAskedFor(path) && !isNeverListed(path))
    .map(({ path }) => path);
}

/** Works out which files a review covers. */
export async function selectFiles(workspace: Workspace, options: SelectOptions, control: Control): Promise<Selection> {
  const paths = options.paths?.length ? options.paths : ['.'];
  for (const path of paths) workspace.locate(path);
  const changes = await findChanges(workspace, options);
  const candidates = changes
    ? changedFilesIn(changes, paths)
    : (await Promise.all(paths.map((path) => filesAt(workspace, path, control)))).flat();

  const isExcluded = pathMatcher(loadConfig(workspace).exclude);
  const files = [...new Set(candidates)].filter((path) => !isExcluded(path));
  const skipped = paths
    .filter(isExcluded)
    .map((file): Skipped => ({ file, reason: 'It is excluded in .bylaw/config.yaml.' }));
  const unsaved = options.staged ? await stagedTexts(workspace, files, skipped) : undefined;
  const unreadable = new Set(skipped.map(({ file }) => file));

  const { signal, progress, warn } = control;
  const scope = {
    workspace,
    files: files.filter((path) => !unreadable.has(path)),
    unsaved,
    isWholeProject: !changes && paths.includes('.'),
    inShard: options.shard && shardMatcher(options.shard),
    noCache: options.noCache,
    signal,
    progress,
    warn,
  };
  return { scope, skipped, changes };
}
