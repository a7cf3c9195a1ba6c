import { LRUCache } from 'lru-cache';
import { type Commit, readLog, WITH_FILES } from '../../core/git/log.ts';
import { findCommit } from '../../core/git/revisions.ts';
import { type Scope, skip } from '../../core/scope.ts';

export const RECENT_COMMITS = 1000;
/** A commit that touches more files than this is a reformatting or an import, and says nothing of any one of them. */
const MOST_FILES_IN_COMMIT = 50;

export interface Change {
  hash: string;
  author: string;
  date: string;
  /** By the names that they have today. */
  files: string[];
  /** Those of them that it created. */
  added: string[];
}

function underTodaysNames(commits: readonly Commit[]): Change[] {
  const today = new Map<string, string>();
  return commits.map(({ hash, author, date, files }) => {
    const change: Change = { hash, author, date, files: [], added: [] };
    for (const { path, from, status, isMoveOnly } of files) {
      const name = today.get(path) ?? path;
      if (from) today.set(from, name);
      if (!isMoveOnly) change.files.push(name);
      if (status === 'added') change.added.push(name);
    }
    return change.files.length > MOST_FILES_IN_COMMIT ? { ...change, files: [] } : change;
  });
}

const logs = new LRUCache<string, Change[]>({ max: 4 });

/** The project's latest commits but merges, newest first. They are counted, not dated, so the answer does not age. */
export async function recentChanges({ workspace: { root, isProject }, signal, warn }: Scope): Promise<Change[]> {
  try {
    const head = isProject && (await findCommit(root));
    if (!head) return [];
    const key = `${head} ${root}`;
    const range = ['--no-merges', '--no-follow', `--max-count=${RECENT_COMMITS}`, head, '--', '.'];
    const log = (renames: string): Promise<Commit[]> => readLog(root, [...WITH_FILES, renames, ...range], { signal });
    // A partial clone lacks the old contents, and only a rename without an edit is found without them.
    const changes =
      logs.get(key) ?? underTodaysNames(await log('--find-renames').catch(() => log('--find-renames=100%')));
    logs.set(key, changes);
    return changes;
  } catch (error) {
    warn?.(`The history is left out. ${skip('.', error).reason}`);
    return [];
  }
}
