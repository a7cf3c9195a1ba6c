import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { BylawError } from '../errors.ts';
import { ancestors, realPath } from './paths.ts';

export interface RootOptions {
  /** The folder that `--root` names. */
  root?: string;
  /** The folders that `--allow-path` names. */
  allowPaths?: readonly string[];
}

/** The root that the operator named, which wins over any that Bylaw could find. */
export function namedRoot(options: RootOptions): string | undefined {
  return options.root ?? (process.env.PROJECT_PATH || undefined);
}

/** MCP clients start servers without a shell, so nothing else expands the `~` in their configuration. */
export function existingFolder(path: string, role: string): string {
  const absolute = resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
  try {
    // This runs for every request. With a final slash, one system call both resolves the path and refuses a file.
    const real = realpathSync.native(`${absolute}/`);
    if (process.platform === 'linux' || statSync(real).isDirectory()) return real;
  } catch {
    // Whatever the cause, the advice is the same.
  }
  throw new BylawError('not_found', `${role} is not an existing folder.`, ['Check the path that you gave for it.']);
}

function isTooWide(folder: string): boolean {
  return dirname(folder) === folder || folder === realPath(homedir());
}

/** A `.bylaw` folder marks a project of its own inside a larger repository. */
export function isProjectTop(folder: string): boolean {
  return existsSync(join(folder, '.git')) || existsSync(join(folder, '.bylaw'));
}

/** The named root, else the client's, else the project around `start`, else `start` itself. */
export function findRoot(
  options: RootOptions,
  clientRoot?: string,
  start = process.cwd(),
): { root: string; isProject: boolean } {
  const named = namedRoot(options) ?? clientRoot;
  if (named !== undefined)
    return { root: existingFolder(named, 'The project root (--root or PROJECT_PATH)'), isProject: true };
  const here = realPath(start);
  // A home folder that is kept in git is not the project of every folder below it.
  const root = ancestors(here).find((folder) => !isTooWide(folder) && isProjectTop(folder)) ?? here;
  return { root, isProject: !isTooWide(root) };
}
