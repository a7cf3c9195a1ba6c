import { maxBy } from 'es-toolkit';
import { versionsIn } from '../../core/git/blobs.ts';
import { type Change, pathsOf } from '../../core/git/changes.ts';
import { gitLine } from '../../core/git/git.ts';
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

interface History {
  /** The commits that the agent made, newest first. */
  own: Commit[];
  /** The commit to compare with, if one will do for every file. */
  base?: string;
}

/** The commits of a pull or of another branch were there before the agent began. */
async function historyOf(root: string, { commit, tips, time }: Snapshot, head?: string): Promise<History> {
  if (!commit || !head || commit === head) return { own: [], base: head };
  const second = Math.floor(time / 1000);
  const choice = ['--first-parent', '--no-merges', `--since=@${second}`, ...WITH_FILES, '--ignore-missing', '--stdin'];
  const stdin = [head, ...tips.map((tip) => `^${tip}`), ''].join('\n');
  const made = await readLog(root, choice, { stdin });
  // So it is after a commit, an amendment or a reset.
  const isAllOwn = (await gitLine(root, ['rev-list', '--count', `${commit}..${head}`])) === String(made.length);
  // A rebase makes old commits anew, but keeps the dates on which they were written.
  return isAllOwn ? { own: made, base: commit } : { own: made.filter(({ date }) => Date.parse(date) >= second * 1000) };
}

/** Each path as it was in the base or, with none, before the agent's first commit that touches it. */
async function committedVersions(
  root: string,
  paths: readonly string[],
  { own, base }: History,
  head: string | undefined,
): Promise<Map<string, Buffer | null>> {
  if (!head) return new Map(paths.map((path) => [path, null]));
  const versions = await versionsIn(root, base ?? head, paths);
  for (const commit of base ? [] : own) {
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
  const history = await historyOf(workspace.root, snapshot, head);
  const vanished = [...stamps.keys()].filter((path) => stampOf(workspace, path) === null);
  const candidates = [
    ...new Set([...differing, ...vanished, ...history.own.flatMap(({ files }) => pathsOf(files))]),
  ].filter((path) => !isNeverListed(path) && stamps.get(path) !== stampOf(workspace, path));
  const committed = await committedVersions(workspace.root, candidates, history, head);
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
