import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { sumBy } from 'es-toolkit';
import { orElse } from '../errors.ts';

export type Excess = 'memory' | 'processes';

export const MOST_PROCESSES = 256;
const POLL_MS = 20;
/** Children that are born while their parents are being ended need another round. */
const MOST_KILL_ROUNDS = 20;

function readProc(pid: number, file: string): string {
  // The process may have ended, or be another user's.
  return orElse(() => readFileSync(`/proc/${pid}/${file}`, 'latin1'), '');
}

function livePids(): number[] {
  return orElse(() => readdirSync('/proc').map(Number).filter(Boolean), []);
}

/** Pages in use, not address space: AddressSanitizer reserves terabytes that it never touches. */
function bytesUsedBy(pid: number): number {
  const amounts = readProc(pid, 'status').matchAll(/^(?:RssAnon|RssShmem|VmSwap|VmPTE):\s*(\d+)/gm);
  return [...amounts].reduce((sum, [, kilobytes]) => sum + Number(kilobytes) * 1024, 0);
}

/** Follows, through /proc, every process that a program starts. Where there is no /proc, it finds none. */
export class ProcessTree {
  /** An inherited variable, by which a process is known after it has left its parent and its session. */
  readonly mark = { BYLAW_RUN: randomBytes(8).toString('hex') };
  private readonly maxBytes: number;
  private strangers = new Set(livePids());
  private members = new Set<number>();
  private leader: number | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
  }

  watch(leader: number | undefined, onExcess: (excess: Excess) => void): void {
    this.leader = leader;
    this.timer = setInterval(() => {
      const pids = this.scan();
      if (pids.length > MOST_PROCESSES) onExcess('processes');
      else if (sumBy(pids, (pid) => bytesUsedBy(pid)) > this.maxBytes) onExcess('memory');
    }, POLL_MS);
  }

  release(): void {
    clearInterval(this.timer);
  }

  kill(): void {
    const killed = new Set<number>();
    for (let round = 0; round < MOST_KILL_ROUNDS; round++) {
      const left = this.scan().filter((pid) => !killed.has(pid));
      if (left.length === 0) return;
      for (const pid of left) {
        killed.add(pid);
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It has ended already.
        }
      }
    }
  }

  /** Each process is judged once, so a poll costs little more than listing /proc. */
  private scan(): number[] {
    const live = livePids();
    // A number that has fallen free may be given to another process.
    this.members = new Set(live.filter((pid) => this.members.has(pid)));
    this.strangers = new Set(live.filter((pid) => this.strangers.has(pid)));
    for (const pid of live) {
      if (this.members.has(pid) || this.strangers.has(pid)) continue;
      const environment = readProc(pid, 'environ');
      if (environment.includes(this.mark.BYLAW_RUN) || this.descends(pid)) this.members.add(pid);
      // The environment reads as empty for a moment during an exec.
      else if (environment !== '') this.strangers.add(pid);
    }
    return [...this.members];
  }

  private descends(pid: number): boolean {
    const stat = readProc(pid, 'stat');
    const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return Number(session) === this.leader || this.members.has(Number(parent));
  }
}
