import { LRUCache } from 'lru-cache';
import { gitFields, gitLine, isInGitRepository } from '../../core/git/git.ts';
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

/** `--name-status -z` gives a commit's header, then a status and a path for each file, or two paths for a rename. */
function parseLog(fields: readonly string[]): Change[] {
  const commits: Change[] = [];
  const today = new Map<string, string>();
  const rest = fields.values();
  const next = (): string => rest.next().value ?? '';
  for (const field of rest) {
    const status = field.trim();
    if (status === '') continue;
    if (status.length >= 40) {
      commits.push({ hash: status, author: next(), date: next(), files: [], added: [] });
      continue;
    }
    const before = next();
    const after = status.startsWith('R') ? next() : before;
    const path = today.get(after) ?? after;
    if (before !== after) today.set(before, path);
    if (status !== 'R100') commits.at(-1)?.files.push(path);
    if (status === 'A') commits.at(-1)?.added.push(path);
  }
  return commits.map((commit) => (commit.files.length > MOST_FILES_IN_COMMIT ? { ...commit, files: [] } : commit));
}

/** The commit that is checked out, if there is one. */
export async function currentCommit(root: string): Promise<string | undefined> {
  return isInGitRepository(root) ? gitLine(root, ['rev-parse', '--verify', '--quiet', 'HEAD']) : undefined;
}

const logs = new LRUCache<string, Change[]>({ max: 4 });

/** The project's latest commits but merges, newest first. They are counted, not dated, so the answer does not age. */
export async function recentChanges({ workspace: { root, isProject }, signal, warn }: Scope): Promise<Change[]> {
  try {
    const head = isProject && (await currentCommit(root));
    if (!head) return [];
    const key = `${head} ${root}`;
    const format = ['-z', '--format=%H%x00%aN%x00%aI', '--encoding=UTF-8', '--name-status', '--relative'];
    const range = ['--no-merges', '--no-follow', `--max-count=${RECENT_COMMITS}`, head, '--', '.'];
    const log = (renames: string): Promise<string[]> =>
      gitFields(root, ['log', ...format, renames, ...range], { signal });
    // A partial clone lacks the old contents, and only a rename without an edit is found without them.
    const changes = logs.get(key) ?? parseLog(await log('--find-renames').catch(() => log('--find-renames=100%')));
    logs.set(key, changes);
    return changes;
  } catch (error) {
    warn?.(`The history is left out. ${skip('.', error).reason}`);
    return [];
  }
}
