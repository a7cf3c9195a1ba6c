import { type Change, takeChanges } from './changes.ts';
import { type GitOptions, gitFields } from './git.ts';

export interface Commit {
  hash: string;
  author: string;
  email: string;
  date: string;
  subject: string;
  body: string;
  /** Empty for a merge, and unless the log was read with `WITH_FILES`. */
  files: Change[];
}

export const WITH_FILES = ['--name-status', '--find-renames', '--relative', '--root'];

/** The commits that these arguments of `git log` choose. */
export async function readLog(root: string, choice: readonly string[], options?: GitOptions): Promise<Commit[]> {
  const format = `--format=${['%H', '%aN', '%aE', '%aI', '%s', '%b'].join('%x00')}`;
  const fields = (await gitFields(root, ['log', '-z', '--encoding=UTF-8', format, ...choice], options)).reverse();
  const commits: Commit[] = [];
  while (fields.length > 0) {
    const [hash = '', author = '', email = '', date = '', subject = '', body = ''] = fields.splice(-6).reverse();
    commits.push({ hash, author, email, date, subject, body: body.trim(), files: takeChanges(fields) });
  }
  return commits;
}
