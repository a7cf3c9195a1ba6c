import type { Control } from '../../core/async.ts';
import type { Plan } from './changes.ts';
import type { Graph } from './graph.ts';

export interface StoreStats {
  location: string;
  bytes: number;
  damagedLines: number;
}

export interface Compaction {
  recordsDropped: number;
  bytesBefore: number;
  bytesAfter: number;
}

/** Where memory records are kept. */
export interface MemoryStore {
  /** The graph with every write that any process has acknowledged. Use it at once: it changes with later writes. */
  read(control?: Control): Promise<Graph>;
  /** A cheap mark that changes whenever the graph does, whichever process wrote. */
  revision(): Promise<string>;
  /** The graph as it stood at a time, without what compaction has dropped since. Undated records count as always there. */
  graphAt(time: Date): Promise<Graph>;
  /** Resolves once the plan's changes are durable. */
  change<Result>(plan: Plan<Result>, control?: Control): Promise<Result>;
  /** Drops the records that deletions have undone, and keeps the deletions. */
  compact(): Promise<Compaction>;
  stats(): Promise<StoreStats>;
}
