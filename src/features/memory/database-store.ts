import { yieldIfBusy } from '../../core/async.ts';
import type { Database, Query } from '../../core/database/database.ts';
import { invalidFile } from '../../core/errors.ts';
import { Batch } from './batch.ts';
import type { Plan } from './changes.ts';
import { Graph } from './graph.ts';
import { parseLine } from './lines.ts';
import { isAfter, type MemoryRecord, toLine } from './records.ts';
import type { Compaction, MemoryStore, StoreStats } from './store.ts';

const TABLE = 'bylaw_memory';
const ROWS_PER_PAGE = 5000;

interface Row {
  position: number;
  record: MemoryRecord;
}

/** The rows from a position on. Writers take turns, so no row is ever committed behind one that has been read. */
async function* rowsFrom(query: Query, start: number): AsyncGenerator<Row[]> {
  const sql = `SELECT position, record FROM ${TABLE} WHERE position >= $1 ORDER BY position LIMIT ${ROWS_PER_PAGE}`;
  for (let next = start; ; await yieldIfBusy()) {
    const rows = (await query<{ position: string; record: string }>(sql, [next])).map((row): Row => {
      const position = Number(row.position);
      const record = parseLine(row.record, TABLE, position);
      if (typeof record !== 'string') return { position, record };
      throw invalidFile(TABLE, position, `${record}.`, ['Repair or delete the row at that position.']);
    });
    yield rows;
    if (rows.length < ROWS_PER_PAGE) return;
    next = (rows.at(-1)?.position ?? next) + 1;
  }
}

async function bytesIn(query: Query): Promise<number> {
  const [row] = await query<{ bytes: string | null }>(`SELECT sum(octet_length(record) + 1) AS bytes FROM ${TABLE}`);
  return Number(row?.bytes ?? 0);
}

/** The records in a PostgreSQL table. Each process keeps their graph and its search index, and checks it on every call. */
export class DatabaseStore implements MemoryStore {
  private readonly database: Database;
  private graph = new Graph();
  /** The last row that the graph has. */
  private last: Row | undefined;
  /** Work takes turns, so that no reader sees a write before its commit. */
  private turn: Promise<unknown> = Promise.resolve();
  private nextRead: Promise<Graph> | undefined;
  private nextWrite: { batch: Batch; stored: Promise<void> } | undefined;

  constructor(database: Database) {
    this.database = database;
  }

  read(): Promise<Graph> {
    // Readers share a query only if it has not started, or they could miss a write that came in between.
    this.nextRead ??= this.inTurn(async () => {
      this.nextRead = undefined;
      await this.catchUp(this.database.query);
      return this.graph;
    });
    return this.nextRead;
  }

  async revision(): Promise<string> {
    await this.read();
    return this.last?.record.id ?? '';
  }

  async graphAt(time: Date): Promise<Graph> {
    const graph = new Graph();
    for await (const rows of rowsFrom(this.database.query, 0)) {
      for (const { record } of rows) if (!isAfter(record, time)) graph.apply(record);
    }
    return graph;
  }

  async change<Result>(plan: Plan<Result>): Promise<Result> {
    this.nextWrite ??= this.openBatch();
    const outcome = this.nextWrite.batch.add(plan);
    await this.nextWrite.stored;
    return outcome();
  }

  compact(): Promise<Compaction> {
    const drop = async (query: Query): Promise<Compaction> => {
      await this.catchUp(query);
      const bytesBefore = await bytesIn(query);
      const undone: number[] = [];
      for await (const rows of rowsFrom(query, 0)) {
        for (const { position, record } of rows) if (!this.graph.needs(record)) undone.push(position);
      }
      await query(`DELETE FROM ${TABLE} WHERE position = ANY($1)`, [undone]);
      if (undone.length > 0) this.forget();
      return { recordsDropped: undone.length, bytesBefore, bytesAfter: await bytesIn(query) };
    };
    return this.inTurn(() => this.database.transaction(TABLE, drop));
  }

  async stats(): Promise<StoreStats> {
    return { location: 'BYLAW_DATABASE_URL', bytes: await bytesIn(this.database.query), damagedLines: 0 };
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => {});
    return result;
  }

  private forget(): void {
    this.graph = new Graph();
    this.last = undefined;
  }

  /** Reads the last known row again. If it is gone, the table was compacted or restored, and all of it is read anew. */
  private async catchUp(query: Query): Promise<void> {
    let known = this.last;
    for await (const rows of rowsFrom(query, known?.position ?? 0)) {
      if (known && rows.shift()?.record.id !== known.record.id) {
        this.forget();
        return this.catchUp(query);
      }
      known = undefined;
      for (const { record } of rows) this.graph.apply(record);
      this.last = rows.at(-1) ?? this.last;
    }
  }

  private openBatch(): NonNullable<DatabaseStore['nextWrite']> {
    const batch = new Batch();
    const stored = this.inTurn(() => {
      this.nextWrite = undefined;
      return this.store(batch);
    });
    return { batch, stored };
  }

  private async store(batch: Batch): Promise<void> {
    let isAhead = false;
    const append = async (query: Query): Promise<void> => {
      await this.catchUp(query);
      const end = this.last?.position ?? 0;
      const records = batch.run(this.graph, this.last?.record.at);
      const record = records.at(-1);
      if (!record) return;
      isAhead = true;
      this.last = { position: end + records.length, record };
      await query(
        `INSERT INTO ${TABLE} SELECT $1 + place, line FROM unnest($2::text[]) WITH ORDINALITY AS added (line, place)`,
        [end, records.map(toLine)],
      );
    };
    try {
      await this.database.transaction(TABLE, append);
    } catch (error) {
      if (isAhead) this.forget();
      throw error;
    }
  }
}
