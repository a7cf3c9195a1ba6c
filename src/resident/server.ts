import { once } from 'node:events';
import { chmodSync, existsSync, lstatSync, rmSync, utimesSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { orElse } from '../core/errors.ts';
import { analyserMemory, keepOneAnalyser } from '../core/jobs/pool.ts';
import { buildId, installedBuildId, version } from '../core/package.ts';
import { deferSaving } from '../core/workspace/file-cache.ts';
import { keepListings } from '../core/workspace/keeping.ts';
import { claimOf, socketOf } from './address.ts';
import { type Request, receive, type Status, type Surroundings, send, type Work } from './protocol.ts';
import { canStandIn, standIn } from './stand-in.ts';

const IDLE_MS = 30 * 60_000;
const CHECK_MS = 1000;
const QUIET_BEFORE_TIDYING_MS = 2000;
/** Behind work that takes longer than this, a caller is better off alone. */
const LONGEST_WAIT_MS = 2000;
/** Work cannot be stopped halfway, so if it goes on for so long after its caller has left, the resident ends. */
const LONGEST_ORPHAN_MS = 15_000;

interface Task {
  request: Work & Surroundings;
  socket: Socket;
}

/** Does the work of one project's commands, one at a time, with analysers and facts that stay warm. */
export class Resident {
  private readonly root: string;
  private readonly path: string;
  private readonly perform: (work: Work) => Promise<unknown>;
  private readonly startedAt = new Date().toISOString();
  private readonly saveCaches = deferSaving();
  private readonly waiting: Task[] = [];
  private running: (Task & { since: number; wantedAt: number }) | undefined;
  private identity: number | undefined;
  private requests = 0;
  private lastUsed = performance.now();
  private isTidy = false;

  constructor(root: string, perform: Resident['perform']) {
    this.root = root;
    this.path = socketOf(root);
    this.perform = perform;
  }

  async listen(): Promise<void> {
    keepListings('watched');
    keepOneAnalyser();
    rmSync(this.path, { force: true });
    await once(createServer((socket) => this.accept(socket)).listen(this.path), 'listening');
    chmodSync(this.path, 0o600);
    this.identity = this.socketIdentity();
    rmSync(claimOf(this.path), { recursive: true, force: true });
    process.on('exit', () => this.socketIdentity() === this.identity && rmSync(this.path));
    process.on('SIGTERM', () => this.end());
    setInterval(() => this.check(), CHECK_MS);
  }

  private socketIdentity(): number | undefined {
    return lstatSync(this.path, { throwIfNoEntry: false })?.ino;
  }

  private end(): never {
    if (!this.isOutdated()) this.saveCaches();
    process.exit();
  }

  private isOutdated(): boolean {
    const isReplaced = this.socketIdentity() !== this.identity || orElse(installedBuildId, '') !== buildId();
    return isReplaced || !existsSync(this.root);
  }

  private check(): void {
    const { running } = this;
    const now = performance.now();
    // The socket's time is the sign of life by which callers tell a stuck resident without waiting for it.
    if (this.socketIdentity() === this.identity) utimesSync(this.path, new Date(), new Date());
    if (running && !running.socket.destroyed) running.wantedAt = now;
    if (running && now - running.wantedAt > LONGEST_ORPHAN_MS) this.end();
    if (running && now - running.since > LONGEST_WAIT_MS) for (const { socket } of this.waiting.splice(0)) socket.end();
    if (running) return;
    if (this.isOutdated() || now - this.lastUsed > IDLE_MS) this.end();
    if (this.isTidy || now - this.lastUsed < QUIET_BEFORE_TIDYING_MS) return;
    this.isTidy = true;
    this.saveCaches();
    globalThis.gc?.();
  }

  private accept(socket: Socket): void {
    const heartbeat = setInterval(() => socket.writable && send(socket, {}), CHECK_MS);
    socket.on('error', () => {}).on('close', () => clearInterval(heartbeat));
    receive<Request>(socket, (request) => {
      if (request.kind === 'status' || request.kind === 'stop') {
        if (request.kind === 'stop') socket.on('close', () => this.end());
        if (request.kind === 'stop') this.saveCaches();
        send(socket, { answer: { stdout: '', stderr: '', value: this.status() } });
      } else if (this.isOutdated() || this.isOccupied() || !canStandIn(request)) {
        socket.end();
      } else if (this.waiting.push({ request, socket }) === 1 && !this.running) {
        void this.work();
      }
    });
  }

  private isOccupied(): boolean {
    return this.running !== undefined && performance.now() - this.running.since > LONGEST_WAIT_MS;
  }

  private async work(): Promise<void> {
    for (let task = this.waiting.shift(); task; task = this.waiting.shift()) {
      const { request, socket } = task;
      if (socket.destroyed) continue;
      this.running = { ...task, since: performance.now(), wantedAt: performance.now() };
      this.requests++;
      send(socket, {});
      const showProgress = (progress: string): void => send(socket, { progress });
      // The caller will meet the same failure, and can tell of it.
      const answer = await standIn(request, showProgress, () => this.perform(request)).catch(() => undefined);
      send(socket, { answer });
      socket.end();
    }
    [this.running, this.lastUsed, this.isTidy] = [undefined, performance.now(), false];
  }

  private status(): Status {
    const { root, startedAt, requests } = this;
    const memoryBytes = process.memoryUsage.rss() + analyserMemory();
    return { pid: process.pid, root, version, startedAt, requests, memoryBytes };
  }
}
