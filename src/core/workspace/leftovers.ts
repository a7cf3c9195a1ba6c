import { randomBytes } from 'node:crypto';
import { lstatSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { BylawError, errorCode } from '../errors.ts';
import { log } from '../log.ts';
import { sha256 } from '../strings.ts';
import { explainFileError } from './file-errors.ts';

/** A lock's holder touches its claim far more often than this. */
const CLAIM_ABANDONED_MS = 20_000;
const WRITE_ABANDONED_MS = 10 * 60_000;
const SCRATCH_ABANDONED_MS = 24 * 3_600_000;

const host = sha256(hostname()).slice(0, 8);
const cleared = new Set<string>();

/** A name that tells which process made a file. */
export function ownName(): string {
  return `${host}-${process.pid}-${randomBytes(6).toString('hex')}`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Whether its maker has died or, where that cannot be known, has not touched it for a while. */
export function isAbandoned(path: string, afterMs = CLAIM_ABANDONED_MS): boolean {
  const [makerHost, pid] = basename(path).replace(/^\./, '').split('-');
  if (makerHost === host && !isRunning(Number(pid))) return true;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return !stats || Date.now() - stats.mtimeMs > afterMs;
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

function clear(path: string, isScratch: boolean): void {
  if (isScratch) {
    if (/^bylaw-(oxlint|run|cloud)-\w{6}$/.test(basename(path)) && isAbandoned(path, SCRATCH_ABANDONED_MS))
      remove(path);
  } else if (path.endsWith('.bylaw-tmp')) {
    if (isAbandoned(path, WRITE_ABANDONED_MS)) remove(path);
  } else if (path.endsWith('.bylaw-lock') && lstatSync(path).isDirectory()) {
    for (const claim of readdirSync(path)) if (isAbandoned(join(path, claim))) remove(join(path, claim));
    rmdirSync(path);
  }
}

/** Removes what killed processes left in a folder, the first time that this one writes there. */
export function clearLeftovers(folder: string, isScratch = false): void {
  if (cleared.has(folder)) return;
  cleared.add(folder);
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      log('debug', `left something in ${folder}: ${error}`);
    }
  };
  attempt(() => {
    for (const name of readdirSync(folder))
      if (name.includes('bylaw-')) attempt(() => clear(join(folder, name), isScratch));
  });
}

/** Says that the trouble is in the system's temporary folder, and not in the project. */
export function explainScratchError(error: unknown): unknown {
  const explained = explainFileError(error, 'The temporary folder');
  if (explained === error || !(explained instanceof BylawError)) return error;
  return new BylawError('unavailable', explained.message, ['Make room in it, or name another folder in TMPDIR.']);
}

/** A new folder in the system's temporary one. */
export function makeScratchFolder(purpose: 'oxlint' | 'run' | 'cloud'): string {
  clearLeftovers(tmpdir(), true);
  try {
    return mkdtempSync(join(tmpdir(), `bylaw-${purpose}-`));
  } catch (error) {
    throw explainScratchError(error);
  }
}
