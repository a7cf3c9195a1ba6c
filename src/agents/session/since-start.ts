import { maxBy } from 'es-toolkit';
import { versionsIn } from '../../core/git/blobs.ts';
import { type Change, pathsOf } from '../../core/git/changes.ts';
import { type Commit, readLog, WITH_FILES } from '../../core/git/log.ts';
import { findCommit } from '../../core/git/revisions.ts';
import { isNeverListed } from '../../core/workspace/listing.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import type { Changes } from '../../features/review/project/changes.ts';
import type { Session } from './session.ts';
import { bytesOf, type Snapshot, stampOf, uncommitted } from './snapshot.ts';

/** Past this many pairs of an added and a deleted file, only those of one name are compared. */
const MOST_PAIRS = 2500;

export interface Work {
  changes: Changes;
  /** The paths that differ from the last commit, whoever changed them. */
  uncommitted: string[];
  /** Changed files of which no earlier text was kept. */
  unknown: string[];
}

/** The commits that the agent made, newest first. Those of a pull or of another branch were written before it began. */
async function ownCommits(root: string, { commit, time }: Snapshot, head?: string): Promise<Commit[]> {
  if (!commit || !head || commit === head) return [];
  const range = (await findCommit(root, commit)) ? `${commit}..${head}` : head;
  const second = Math.floor(time / 1000);
  const commits = await readLog(root, ['--first-parent', '--no-merges', `--since=@${second}`, ...WITH_FILES, range]);
  return commits.filter(({ date }) => Date.parse(date) >= second * 1000);
}

/** Each path as it was before the first of the commits that touches it, or else as it is in `head`. */
async function committedVersions(
  root: string,
  paths: readonly string[],
  commits: readonly Commit[],
  head: string | undefined,
): Promise<Map<string, Buffer | null>> {
  const versions = new Map<string, Buffer | null>(
    head ? await versionsIn(root, head, paths) : paths.map((path) => [path, null]),
  );
  for (const commit of commits) {
    const [parent, touched] = [await findCommit(root, `${commit.hash}^`), pathsOf(commit.files)];
    const earlier = parent ? await versionsIn(root, parent, touched) : undefined;
    for (const path of touched) versions.set(path, earlier?.get(path) ?? null);
  }
  return versions;
}

/** Git sees no rename in a plain `mv`, and a moved file's old findings are not new. */
function withRenames(files: Change[], before: ReadonlyMap<string, Buffer | null>, workspace: Workspace): Change[] {
  const linesOf = (bytes?: Buffer | null): Set<string> => new Set(String(bytes ?? '').match(/\S.*/g));
  const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
  const gone = new Map(
    files.flatMap(({ path, status }) => (status === 'deleted' ? [[path, linesOf(before.get(path))]] : [])),
  );
  const isFew = gone.size * files.length <= MOST_PAIRS;
  const paired = files.map((change): Change => {
    if (change.status !== 'added' || gone.size === 0) return change;
    const lines = [...linesOf(bytesOf(workspace, change.path))];
    const likenesses = [...gone]
      .filter(([path]) => isFew || nameOf(path) === nameOf(change.path))
      .map(([from, old]) => ({ from, share: lines.filter((line) => old.has(line)).length / Math.max(old.size, 1) }));
    const best = maxBy(likenesses, ({ share }) => share);
    return best && best.share >= 0.5 && gone.delete(best.from)
      ? { ...change, status: 'renamed', from: best.from }
      : change;
  });
  return paired.filter(({ path, status }) => status !== 'deleted' || gone.has(path));
}

function changeOf(workspace: Workspace, path: string, before: Buffer | null): Change | undefined {
  if (stampOf(workspace, path) === null) return before ? { path, status: 'deleted' } : undefined;
  if (!before) return { path, status: 'added' };
  return bytesOf(workspace, path)?.equals(before) ? undefined : { path, status: 'modified' };
}

/** What the agent has done to the project since the snapshot, by any means, and whether or not it has committed it. */
export async function workSince(snapshot: Snapshot, workspace: Workspace, session: Session): Promise<Work> {
  const stamps = new Map(snapshot.files);
  const { commit: head, paths: differing } = await uncommitted(workspace);
  const commits = await ownCommits(workspace.root, snapshot, head);
  const vanished = [...stamps.keys()].filter((path) => stampOf(workspace, path) === null);
  const candidates = [
    ...new Set([...differing, ...vanished, ...commits.flatMap(({ files }) => pathsOf(files))]),
  ].filter((path) => !isNeverListed(path) && stamps.get(path) !== stampOf(workspace, path));
  const committed = await committedVersions(workspace.root, candidates, commits, head);
  const before = new Map<string, Buffer | null>();
  for (const path of candidates) {
    const bytes = stamps.has(path) ? stamps.get(path) && session.read('start', path) : committed.get(path);
    if (bytes !== undefined && bytes !== '') before.set(path, bytes);
  }
  const found = [...before].flatMap(([path, bytes]) => changeOf(workspace, path, bytes) ?? []);
  const files = withRenames(found, before, workspace);
  const earlier = workspace.showing(before);
  return {
    changes: {
      base: snapshot.commit ?? '',
      files,
      paths: pathsOf(files),
      after: workspace,
      before: async () => earlier,
    },
    uncommitted: head ? differing : [],
    unknown: candidates.filter((path) => !before.has(path) && bytesOf(workspace, path)),
  };
}
