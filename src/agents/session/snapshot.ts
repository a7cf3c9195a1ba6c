import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { orElse } from '../../core/errors.ts';
import { pathsOf, workTreeChanges } from '../../core/git/changes.ts';
import { isInGitRepository, readGit } from '../../core/git/git.ts';
import { headOrEmptyTree } from '../../core/git/revisions.ts';
import { limit } from '../../core/limits.ts';
import { projectFiles } from '../../core/workspace/project-files.ts';
import { readRegularFile } from '../../core/workspace/text-file.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { AT_WORK, type Session } from './session.ts';

const MOST_COPIED_BYTES = 64 * 1024 * 1024;

/** A project as the agent found it. Git holds most of that, and the session a copy of the other files. */
export interface Snapshot {
  time: number;
  /** Absent outside git. */
  commit?: string;
  /** That commit, and those at which the branches stood. */
  tips: string[];
  /** The files that differed from the commit, each with its stamp. */
  files: [path: string, stamp: string | null][];
}

/** Changes whenever the file does. Null for one that is not there. */
export function stampOf({ root }: Workspace, path: string): string | null {
  const stats = orElse(() => lstatSync(resolve(root, path)), undefined);
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : null;
}

/** The bytes of a file that a review would read. A link has none of its own. */
export function bytesOf({ root }: Workspace, path: string): Buffer | undefined {
  const absolute = resolve(root, path);
  return orElse(() => {
    const stats = lstatSync(absolute);
    return stats.isFile() && stats.size <= limit('readBytes') ? readRegularFile(absolute, path) : undefined;
  }, undefined);
}

/** The commit that is checked out, and the paths that differ from it. Outside git, that is all of them. */
export async function uncommitted(workspace: Workspace): Promise<{ commit?: string; paths: string[] }> {
  const { root } = workspace;
  if (!isInGitRepository(root)) return { paths: [...(await projectFiles({ workspace })).files] };
  const commit = await headOrEmptyTree(root);
  return { commit, paths: pathsOf(await workTreeChanges(root, commit)) };
}

export function snapshotOf(session: Session): Snapshot | undefined {
  const saved = session.read('start', '');
  return saved && orElse(() => JSON.parse(String(saved)) as Snapshot, undefined);
}

/** Begins a turn: whatever is there now is not the agent's doing. */
export async function takeSnapshot(workspace: Workspace, session: Session): Promise<void> {
  session.forget('turn');
  // A project that cannot be recorded is not tried again before every command.
  session.write('turn', AT_WORK);
  const earlier = new Map(snapshotOf(session)?.files);
  session.forget('start', '');
  const time = Date.now();
  const { commit, paths } = await uncommitted(workspace);
  const branches = commit ? await readGit(workspace.root, ['rev-parse', '--branches', '--remotes']) : '';
  const tips = `${commit ?? ''} ${branches}`.match(/\w+/g) ?? [];
  const files = paths.map((path): Snapshot['files'][number] => [path, stampOf(workspace, path)]);
  let room = MOST_COPIED_BYTES;
  for (const [path, stamp] of files) {
    const size = Number.parseInt(stamp ?? '0', 10);
    const fits = size <= Math.min(room, limit('readBytes'));
    if (fits) room -= size;
    if (earlier.get(path) === stamp) continue;
    const bytes = fits && bytesOf(workspace, path);
    if (bytes) session.write('start', path, bytes);
    else session.forget('start', path);
  }
  session.write('start', '', JSON.stringify({ time, commit, tips, files } satisfies Snapshot));
}
