import { type Stats, statSync } from 'node:fs';
import { yieldIfBusy } from '../async.ts';
import { orElse } from '../errors.ts';
import { limit } from '../limits.ts';
import { sha256 } from '../strings.ts';
import { isSettled, isUnchanged, readRegularFile } from './text-file.ts';

interface Seen {
  stats?: Stats;
  /** Kept while the file is so new that it could change again without its timestamps moving. */
  hash?: string;
}

export interface Revision {
  /** Differs from any earlier one if a file has changed, come or gone. */
  id: string;
  /** When the last of the files changed, in milliseconds. */
  changedAt: number;
  /** Whether the file at this absolute path is one of them. */
  covers(absolute: string): boolean;
}

const STATS_BETWEEN_BREATHS = 2000;
let revisions = 0;

function statOf(absolute: string): Stats | undefined {
  return orElse(() => statSync(absolute, { throwIfNoEntry: false }), undefined);
}

function hashOf(absolute: string, stats: Stats): string {
  try {
    // A file that is too large to hash counts as changed until it has settled.
    return stats.size > limit('readBytes') ? String(++revisions) : sha256(readRegularFile(absolute, absolute));
  } catch {
    return '';
  }
}

/** Records how a file stands now, and says whether that differs from the last look. */
function lookAgain(seen: Map<string, Seen>, path: string, stats: Stats | undefined): boolean {
  const before = seen.get(path) ?? {};
  const looksSame = stats && before.stats ? isUnchanged(stats, before.stats) : stats === before.stats;
  if (looksSame && before.hash === undefined) return false;
  const isNew = stats !== undefined && !isSettled(stats);
  const hash = stats && (isNew || looksSame) ? hashOf(path, stats) : undefined;
  seen.set(path, { stats, hash: isNew ? hash : undefined });
  return !looksSame || hash !== before.hash;
}

/** Tells whether any of a set of files has changed, at the cost of one `stat` for each. */
export class FileSet {
  private paths: readonly string[] = [];
  private seen = new Map<string, Seen>();
  private revision = ++revisions;

  /** `paths` are absolute, and need not exist. */
  async check(paths: readonly string[]): Promise<Revision> {
    this.follow(paths);
    let changedAt = 0;
    for (const [index, path] of paths.entries()) {
      if (index % STATS_BETWEEN_BREATHS === STATS_BETWEEN_BREATHS - 1) await yieldIfBusy();
      const stats = statOf(path);
      if (lookAgain(this.seen, path, stats)) this.revision = ++revisions;
      changedAt = Math.max(changedAt, stats?.ctimeMs ?? 0);
    }
    const { seen } = this;
    return { id: String(this.revision), changedAt, covers: (absolute) => seen.has(absolute) };
  }

  private follow(paths: readonly string[]): void {
    if (paths.length === this.paths.length && paths.every((path, index) => path === this.paths[index])) return;
    this.paths = paths;
    this.seen = new Map(paths.map((path) => [path, this.seen.get(path) ?? {}]));
    this.revision = ++revisions;
  }
}

/** The files that a piece of work looked at, each as it stood at that moment. */
export class FilesLookedAt {
  /** When the last of them had changed, in milliseconds. */
  changedAt = 0;
  private readonly seen = new Map<string, Seen>();
  private isOutdated = false;

  add(absolute: string): void {
    if (this.seen.has(absolute)) return;
    const stats = statOf(absolute);
    // A folder changes with each file that is saved in it.
    if (stats?.isDirectory()) return;
    this.seen.set(absolute, {});
    lookAgain(this.seen, absolute, stats);
    this.changedAt = Math.max(this.changedAt, stats?.ctimeMs ?? 0);
  }

  haveChanged(): boolean {
    this.isOutdated ||= [...this.seen.keys()].some((path) => lookAgain(this.seen, path, statOf(path)));
    return this.isOutdated;
  }
}
