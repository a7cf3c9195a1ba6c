import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { repositoryTop } from '../workspace/paths.ts';

/** The folder that a `.git` or `commondir` file points to. A linked work tree and a submodule have such files. */
function followed(pointer: string): string | undefined {
  const stats = statSync(pointer, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  return resolve(
    dirname(pointer),
    readFileSync(pointer, 'utf8')
      .replace(/^gitdir:/, '')
      .trim(),
  );
}

function refsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
}

function gitFolderOf(root: string): string | undefined {
  const top = repositoryTop(root);
  return top === undefined ? undefined : (followed(join(top, '.git')) ?? join(top, '.git'));
}

/** The file that lists what git tracks, if there is a repository. */
export function indexFile(root: string): string[] {
  const own = gitFolderOf(root);
  return own ? [join(own, 'index')] : [];
}

/** The files of which one changes with each commit, checkout, fetch and staging. They are found without running git. */
export function gitStateFiles(root: string): string[] {
  const own = gitFolderOf(root);
  if (own === undefined) return [];
  const common = followed(join(own, 'commondir')) ?? own;
  return [
    ...['HEAD', 'index', 'reftable/tables.list'].map((name) => join(own, name)),
    ...['packed-refs', 'config', 'shallow', 'reftable/tables.list'].map((name) => join(common, name)),
    ...['refs/heads', 'refs/remotes'].flatMap((name) => refsIn(join(common, name))),
  ];
}
