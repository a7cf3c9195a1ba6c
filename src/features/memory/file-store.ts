import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Control } from '../../core/async.ts';
import { limit, overLimit } from '../../core/limits.ts';
import { plural } from '../../core/strings.ts';
import { appendDurably, writeAtomically } from '../../core/workspace/durable.ts';
import { decodeText } from '../../core/workspace/encoding.ts';
import { explainFileError } from '../../core/workspace/file-errors.ts';
import { withLock } from '../../core/workspace/lock.ts';
import { repositoryTop } from '../../core/workspace/paths.ts';
import type { Workspace } from '../../core/workspace/workspace.ts';
import { Batch } from './batch.ts';
import type { Plan } from './changes.ts';
import { Graph } from './graph.ts';
import { CONFLICT_MARKER, NEWLINE, readLines } from './lines.ts';
import { isAfter, toLine } from './records.ts';
import { Replay } from './replay.ts';
import { backUp, declareUnionMerge } from './safeguards.ts';
import type { Compaction, MemoryStore, StoreStats } from './store.ts';

const MOST_LINES_REPORTED = 5;

/** An append-only file of JSON lines, with its graph kept in memory. */
export class FileStore implements MemoryStore {
  private readonly workspace: Workspace;
  private readonly path: string;
  private readonly absolute: string;
  private isPermitted = false;
  private replay = new Replay();
  private next: { batch: Batch; stored: Promise<void> } | undefined;
  /** Set while the graph is ahead of the file. */
  private appending: Promise<unknown> | undefined;

  constructor(workspace: Workspace, path: string) {
    this.workspace = workspace;
    this.path = path;
    this.absolute = workspace.locate(path);
  }

  async read(control?: Control): Promise<Graph> {
    while (this.appending) await this.appending;
    const { graph } = this.refresh();
    this.reportDamage(control);
    return graph;
  }

  async revision(): Promise<string> {
    await this.read();
    return this.replay.revision;
  }

  async graphAt(time: Date): Promise<Graph> {
    await this.read();
    const graph = new Graph();
    if (this.replay.size === 0) return graph;
    readLines(readFileSync(this.absolute), this.path, ({ content }) => {
      if (typeof content !== 'string' && !isAfter(content, time)) graph.apply(content);
    });
    return graph;
  }

  async change<Result>(plan: Plan<Result>, control?: Control): Promise<Result> {
    this.next ??= this.openBatch();
    const outcome = this.next.batch.add(plan);
    await this.next.stored;
    this.reportDamage(control);
    return outcome();
  }

  async compact(): Promise<Compaction> {
    if (!this.workspace.stat(this.path)) return { recordsDropped: 0, bytesBefore: 0, bytesAfter: 0 };
    return this.locked(async (absolute) => {
      const { graph, size: bytesBefore } = this.refresh();
      const seen = new Set<string>();
      const kept: Uint8Array[] = [];
      const newline = Uint8Array.of(NEWLINE);
      let recordsDropped = 0;
      readLines(readFileSync(absolute), this.path, ({ bytes, content }) => {
        const key = bytes.toString('latin1').trim();
        const isNeeded = typeof content === 'string' ? content !== CONFLICT_MARKER : graph.needs(content);
        if (isNeeded && !seen.has(key)) kept.push(bytes, newline);
        else recordsDropped++;
        seen.add(key);
      });
      if (recordsDropped === 0) return { recordsDropped, bytesBefore, bytesAfter: bytesBefore };
      if (!this.replay.hasOwnRecords) await backUp(absolute);
      const compacted = Buffer.concat(kept);
      await writeAtomically(absolute, compacted);
      return { recordsDropped, bytesBefore, bytesAfter: compacted.length };
    });
  }

  async stats(): Promise<StoreStats> {
    await this.read();
    return { location: this.path, bytes: this.replay.size, damagedLines: this.replay.damage.size };
  }

  /** Asking whether the file may be written starts git, which takes longer than a write, so it is asked once. */
  private async locked<Result>(work: (absolute: string) => Promise<Result>): Promise<Result> {
    if (!this.isPermitted) this.isPermitted = await this.workspace.lock(this.path, async () => true);
    try {
      return await withLock(this.absolute, () => work(this.absolute));
    } catch (error) {
      throw explainFileError(error, this.path);
    }
  }

  private refresh(): Replay {
    try {
      this.replay = this.replay.refreshed(this.absolute, this.path);
      return this.replay;
    } catch (error) {
      this.replay = new Replay();
      throw explainFileError(error, this.path);
    }
  }

  private reportDamage(control: Control | undefined): void {
    const damage = [...this.replay.damage];
    for (const [line, reason] of damage.slice(0, MOST_LINES_REPORTED)) {
      control?.warn?.(`${this.path}:${line} was skipped: ${reason}. The line stays until you repair or remove it.`);
    }
    const more = damage.length - MOST_LINES_REPORTED;
    if (more > 0) control?.warn?.(`${this.path} has ${plural(more, 'more damaged line')}.`);
  }

  private openBatch(): NonNullable<FileStore['next']> {
    const batch = new Batch();
    const close = (): void => {
      if (this.next?.batch === batch) this.next = undefined;
    };
    const stored = this.locked(async (absolute) => {
      close();
      const appended = this.append(absolute, batch);
      this.appending = appended
        .catch(() => {
          this.replay = new Replay();
        })
        .finally(() => {
          this.appending = undefined;
        });
      await this.appending;
      return appended;
    });
    return { batch, stored: stored.finally(close) };
  }

  private async append(absolute: string, batch: Batch): Promise<void> {
    const needsBackup = this.refresh().size > 0 && !this.replay.hasOwnRecords;
    const wasUtf16 = this.replay.isUtf16;
    if (wasUtf16) {
      await backUp(absolute);
      await writeAtomically(absolute, decodeText(readFileSync(absolute), this.path).text);
      this.refresh();
    }
    const { replay } = this;
    const lines = batch.run(replay.graph).map(toLine);
    if (lines.length === 0) return;

    const bytes = replay.encode(lines);
    if (replay.size + bytes.length > limit('readBytes')) throw overLimit('readBytes', `With this write, ${this.path}`);
    if (needsBackup && !wasUtf16) await backUp(absolute);
    if (this.path.startsWith('.bylaw/') || repositoryTop(dirname(absolute))) {
      await declareUnionMerge(this.workspace, this.path);
    }
    await appendDurably(absolute, bytes);
    replay.appended(bytes, lines.length, statSync(absolute));
  }
}
