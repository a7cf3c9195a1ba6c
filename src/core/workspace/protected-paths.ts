import { resolve } from 'node:path';
import picomatch from 'picomatch';
import { lazy } from '../async.ts';
import { BylawError } from '../errors.ts';
import { readData } from '../package.ts';
import { gitHooksFolder } from './git.ts';
import { isInside, realPath, toPosix } from './paths.ts';

const protectedNames = lazy((): string[] =>
  readData('protected-paths.txt')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#')),
);

// Letter case is ignored because it is on macOS and Windows.
const hasProtectedName = lazy(() =>
  picomatch(
    protectedNames().flatMap((name) => [`**/${name}`, `**/${name}/**`]),
    { dot: true, nocase: true },
  ),
);

/** A protected name may be a link to an ordinary one, which then needs the same protection. */
function protectedTargets(root: string): string[] {
  return protectedNames().flatMap((name) => {
    try {
      return realPath(resolve(root, name));
    } catch {
      return [];
    }
  });
}

/** Refuses a write that would let the caller run code or grant itself permissions. */
export async function refuseProtectedPath(root: string, spellings: readonly string[], shown: string): Promise<void> {
  const hooks = await gitHooksFolder(root);
  const targets = [...protectedTargets(root), ...(hooks ? [hooks] : [])].filter((target) => !isInside(target, root));
  const isProtected = (path: string): boolean =>
    targets.some((target) => isInside(target, path)) ||
    hasProtectedName()(toPosix(isInside(root, path) ? path.slice(root.length) : path).replace(/^\//, ''));
  if (!spellings.some(isProtected)) return;
  throw new BylawError(
    'permission_denied',
    `${shown} belongs to git, an MCP client or an agent's hooks, and Bylaw never writes those.`,
    ['Ask the person to edit this file themselves.'],
    { file: shown },
  );
}
