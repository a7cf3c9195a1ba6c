import { accessSync, constants, existsSync, mkdirSync, readdirSync, rmdirSync, utimes } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BylawError, errorCode } from '../errors.ts';
import { sha256 } from '../strings.ts';
import { clearLeftovers, isAbandoned, ownName, remove } from './leftovers.ts';
import { ancestors } from './paths.ts';

const HEARTBEAT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

const queues = new Map<string, Promise<unknown>>();

/**
 * Each contender puts a uniquely named claim in the lock folder, and holds the lock if it then sees no other.
 * Clearing an abandoned claim therefore never removes a live one, which a single lock file cannot promise.
 * A claim is an empty folder, which git never shows.
 */
function tryClaim(claim: string): boolean {
  const folder = dirname(claim);
  try {
    mkdirSync(folder, { recursive: true });
    mkdirSync(claim);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    // Node says this of a read-only mount too. Otherwise the last holder removed the folder between the two steps.
    accessSync(ancestors(dirname(folder)).find(existsSync) ?? folder, constants.W_OK);
    return false;
  }
  const rivals = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((rival) => rival !== claim);
  if (rivals.length === 0) return true;
  for (const stale of [claim, ...rivals.filter((rival) => isAbandoned(rival))]) remove(stale);
  return false;
}

function release(claim: string): void {
  remove(claim);
  try {
    rmdirSync(dirname(claim));
  } catch {
    // Another contender has a claim there, and will remove the folder in turn.
  }
}

async function holdAcrossProcesses<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const folder = join(dirname(path), `.${sha256(basename(path)).slice(0, 12)}.bylaw-lock`);
  const claim = join(folder, ownName());
  clearLeftovers(dirname(path));
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (let attempt = 1; !tryClaim(claim); attempt++) {
    if (Date.now() > deadline) {
      throw new BylawError('conflict', `Another process has held ${basename(path)} for over a minute.`, [
        'Wait for it to finish, then try again.',
      ]);
    }
    await sleep(Math.random() * Math.min(attempt * 2, 25));
  }
  const heartbeat = setInterval(() => utimes(claim, new Date(), new Date(), () => {}), HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    release(claim);
  }
}

/** Runs `work` while no other call, in this process or another, holds the lock on `path`. Makes its folder. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const run = (): Promise<Result> => holdAcrossProcesses(path, work);
  const turn = (queues.get(path) ?? Promise.resolve()).then(run, run);
  queues.set(path, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(path) === turn) queues.delete(path);
  }
}
