import type { Control } from '../../../core/async.ts';
import { loadConfig } from '../../../core/config.ts';
import { BylawError } from '../../../core/errors.ts';
import type { Scope, Skipped } from '../../../core/scope.ts';
import { pathMatcher } from '../../../core/workspace/globs.ts';
import { isFileIgnored } from '../../../core/workspace/ignore-rules.ts';
import { isNeverListed } from '../../../core/workspace/listing.ts';
import { listShownFiles, projectFiles } from '../../../core/workspace/project-files.ts';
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
  return stats.isDirectory() ? listShownFiles(workspace, path, control) : [path];
}

export function isUnder(paths: readonly string[] | undefined, file: string): boolean {
  return !paths?.length || paths.some((path) => path === '.' || file === path || file.startsWith(`${path}/`));
}

/** Whether a review of the whole project would cover a path, if a file were there. */
export async function isReviewed(workspace: Workspace, path: string): Promise<boolean> {
  if (isNeverListed(path) || pathMatcher(loadConfig(workspace).exclude)(path)) return false;
  return !isFileIgnored(workspace.root, path) || (await projectFiles({ workspace })).files.has(path);
}

/** Works out which files a review covers. */
export async function selectFiles(workspace: Workspace, options: SelectOptions, control: Control): Promise<Selection> {
  const paths = options.paths?.length ? options.paths : ['.'];
  for (const path of paths) workspace.locate(path);
  const changes = await findChanges(workspace, options, control);
  const shown = changes?.after ?? workspace;
  const candidates = changes
    ? changes.files
        .filter(({ status }) => status !== 'deleted')
        .map(({ path }) => path)
        .filter((path) => isUnder(paths, path) && !isNeverListed(path))
    : (await Promise.all(paths.map((path) => filesAt(workspace, path, control)))).flat();

  const isExcluded = pathMatcher(loadConfig(shown).exclude);
  const files = [...new Set(candidates)].filter((path) => !isExcluded(path));
  const skipped = paths
    .filter(isExcluded)
    .map((file): Skipped => ({ file, reason: 'It is excluded in .bylaw/config.yaml.' }));

  const { signal, progress, warn } = control;
  const scope = {
    workspace: shown,
    files,
    standsAsInWhole: changes !== undefined,
    isWholeProject: !changes && paths.includes('.'),
    inShard: options.shard && shardMatcher(options.shard),
    noCache: options.noCache,
    signal,
    progress,
    warn,
  };
  return { scope, skipped, changes };
}
