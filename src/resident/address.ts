import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { buildId, packagePath } from '../core/package.ts';
import { userHome } from '../core/workspace/user-folders.ts';

/** macOS allows no more, and Node would cut a longer path short without a word. */
const LONGEST_SOCKET_PATH = 103;

/** FNV-1a, since loading Node's own hashes takes longer than all the rest of finding the socket. */
function shortHash(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

export const socketFolder = (): string => join(userHome('state'), 'residents');

/** How the sockets of one project begin, whatever their build. */
export const projectPrefix = (root: string): string => `${shortHash(root)}-`;

export function socketOf(root: string): string {
  return join(socketFolder(), projectPrefix(root) + shortHash(buildId().slice(0, 16) + packagePath()));
}

/** A folder that stands for as long as someone is starting the resident of that socket. */
export const claimOf = (socket: string): string => `${socket}.starting`;

/** Why no resident may be used, if so. */
export function whyNoResident(root: string): string | undefined {
  const { BYLAW_RESIDENT = '', CI = '' } = process.env;
  const isOff = (setting: string): boolean => /^(off|false|no|0)$/i.test(setting.trim());
  if (isOff(BYLAW_RESIDENT)) return 'BYLAW_RESIDENT is off';
  if (CI && !isOff(CI)) return 'CI is set';
  if (!process.getuid) return 'this system has no sockets that are closed to other users';
  if (Buffer.byteLength(socketOf(root)) > LONGEST_SOCKET_PATH)
    return `the path ${socketFolder()} is too long for a socket; XDG_STATE_HOME can name a shorter one`;
  const folder = lstatSync(socketFolder(), { throwIfNoEntry: false });
  const isPrivate = !folder || (folder.isDirectory() && folder.uid === process.getuid() && (folder.mode & 0o077) === 0);
  return isPrivate ? undefined : `${socketFolder()} is open to other users`;
}
