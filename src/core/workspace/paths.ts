import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode, orElse } from '../errors.ts';

export function toPosix(path: string): string {
  return sep === '/' ? path : path.replaceAll(sep, '/');
}

/** Whether the absolute `path` is `folder` or lies below it. */
export function isInside(folder: string, path: string): boolean {
  if (path.startsWith(folder + sep)) return true;
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** The path from a project's root with `/`, or the absolute one of what lies outside. */
export function projectPath(root: string, absolute: string): string {
  return toPosix(isInside(root, absolute) ? relative(root, absolute) || '.' : absolute);
}

/** `folder` and each folder above it, nearest first. */
export function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}

/** The top of the git work tree that holds `folder`. */
export function repositoryTop(folder: string): string | undefined {
  return ancestors(folder).find((ancestor) => existsSync(join(ancestor, '.git')));
}

export function linkTarget(path: string): string | undefined {
  return orElse(() => readlinkSync(path), undefined);
}

/** The most links that Linux follows in one path. */
const MOST_LINKS = 40;

/** Where an absolute path leads once links are resolved, though it, or the target of a link, does not exist yet. */
export function realPath(path: string, linksFollowed = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(path) === path) throw error;
  }
  if (linksFollowed > MOST_LINKS) throw Object.assign(new Error('Too many symbolic links'), { code: 'ELOOP' });
  const folder = realPath(dirname(path), linksFollowed);
  const located = join(folder, basename(path));
  const target = linkTarget(located);
  return target === undefined ? located : realPath(resolve(folder, target), linksFollowed + 1);
}
