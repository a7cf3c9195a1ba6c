import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { lazy } from '../async.ts';
import { BylawError, orElse } from '../errors.ts';
import { gitHooksFolder } from '../git/git.ts';
import { readDataLines } from '../package.ts';
import { isInside, realPath, toPosix } from './paths.ts';

const protectedNames = lazy((): string[] => readDataLines('protected-paths.txt'));

// Letter case is ignored because it is on macOS and Windows.
const hasProtectedName = lazy(() =>
  picomatch(
    protectedNames().flatMap((name) => [`**/${name}`, `**/${name}/**`]),
    { dot: true, nocase: true },
  ),
);

/** A protected name may be a link to an ordinary one, which then needs the same protection. */
function protectedTargets(root: string): string[] {
  return protectedNames().flatMap((name) => orElse(() => realPath(resolve(root, name)), []));
}

/** Where git's hooks and the protected names of a root really lie, whether or not they exist. */
export async function protectedLocations(root: string): Promise<string[]> {
  const hooks = await gitHooksFolder(root);
  return [...protectedTargets(root), ...(hooks ? [hooks] : [])].filter((target) => !isInside(target, root));
}

/** Whether the absolute `path` has a protected name below `root`, or lies in a folder that has. */
export function isProtectedName(root: string, path: string): boolean {
  return hasProtectedName()(toPosix(isInside(root, path) ? path.slice(root.length) : path).replace(/^\//, ''));
}

/** Refuses a write that would let the caller run code or grant itself permissions. */
export async function refuseProtectedPath(root: string, spellings: readonly string[], shown: string): Promise<void> {
  const targets = await protectedLocations(root);
  const isProtected = (path: string): boolean =>
    targets.some((target) => isInside(target, path)) || isProtectedName(root, path);
  if (!spellings.some(isProtected)) return;
  throw new BylawError(
    'permission_denied',
    `${shown} belongs to git, an MCP client or an agent's hooks, and Bylaw never writes those.`,
    ['Ask the person to edit this file themselves.'],
    { file: shown },
  );
}
