import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmdirSync, rmSync, statSync, utimes, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BylawError, errorCode } from '../errors.ts';
import { sha256 } from '../strings.ts';

const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 20_000;
const LONGEST_WAIT_MS = 60_000;

const host = sha256(hostname()).slice(0, 8);
const queues = new Map<string, Promise<unknown>>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** A claim is abandoned when its process has died or, where that cannot be known, its heartbeat has stopped. */
function isAbandoned(claim: string): boolean {
  const [claimHost, pid] = basename(claim).split('-');
  if (claimHost === host && !isRunning(Number(pid))) return true;
  const stats = statSync(claim, { throwIfNoEntry: false });
  return !stats || Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS;
}

/**
 * Each contender puts a uniquely named claim in the lock folder, and holds the lock if it then sees no other.
 * Clearing an abandoned claim therefore never removes a live one, which a single lock file cannot promise.
 */
function tryClaim(claim: string): boolean {
  const folder = dirname(claim);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(claim, '');
  } catch (error) {
    // The last holder removed the folder between the two steps.
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  }
  const rivals = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((rival) => rival !== claim);
  if (rivals.length === 0) return true;
  for (const stale of [claim, ...rivals.filter(isAbandoned)]) rmSync(stale, { force: true });
  return false;
}

function release(claim: string): void {
  rmSync(claim, { force: true });
  try {
    rmdirSync(dirname(claim));
  } catch {
    // Another contender has a claim there, and will remove the folder in turn.
  }
}

async function holdAcrossProcesses<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const folder = join(dirname(path), `.${sha256(basename(path)).slice(0, 12)}.bylaw-lock`);
  const claim = join(folder, `${host}-${process.pid}-${randomBytes(6).toString('hex')}`);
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
