import { type Stats, statSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { limit, overLimit } from '../../core/limits.ts';
import { isWide } from '../../core/workspace/encoding.ts';
import { notRegularFile } from '../../core/workspace/file-errors.ts';
import { TIMESTAMP_GRAIN_MS } from '../../core/workspace/stamps.ts';
import { isUnchanged, readRegularFile } from '../../core/workspace/text-file.ts';
import { Graph } from './graph.ts';
import { NEWLINE, readLines } from './lines.ts';
import { REFERENCE_ID } from './records.ts';

/** A file up to this size is read again while its timestamps are too fresh to prove that it is unchanged. */
const CHEAP_TO_READ = 1 << 20;

/** The graph of a memory file as far as it has been read. */
export class Replay {
  readonly graph = new Graph();
  /** Why each unreadable line is so, by its number. */
  readonly damage = new Map<number, string>();
  size = 0;
  hasOwnRecords = false;
  isUtf16 = false;
  private lineEnding = '\n';
  private checksum = 0;
  /** The last line, which may be unfinished and so is read again when the file grows. */
  private last = { start: 0, number: 1 };
  private seen: { stats: Stats; isSettled: boolean } | undefined;

  get revision(): string {
    return `${this.size}-${this.checksum}`;
  }

  /** This replay brought up to date, or a new one if the file did more than grow. */
  refreshed(absolute: string, file: string): Replay {
    const stats = statSync(absolute, { throwIfNoEntry: false });
    if (!stats) return this.size === 0 ? this : new Replay();
    if (!stats.isFile()) throw notRegularFile(file, stats.isDirectory());
    if (stats.size > limit('readBytes')) throw overLimit('readBytes', file);
    if (this.seen?.isSettled && isUnchanged(this.seen.stats, stats)) return this;

    const bytes = readRegularFile(absolute, file);
    const hasGrown =
      !this.isUtf16 && bytes.length >= this.size && crc32(bytes.subarray(0, this.size)) === this.checksum;
    const replay = hasGrown ? this : new Replay();
    replay.readOn(bytes, file);
    replay.remember(stats);
    return replay;
  }

  /** The bytes that add these lines. An unfinished last line is ended, and stays as it is. */
  encode(lines: readonly string[]): Buffer {
    return Buffer.from([...(this.last.start < this.size ? [''] : []), ...lines, ''].join(this.lineEnding));
  }

  /** Notes an append of records that the graph already has, so that the file need not be read again. */
  appended(bytes: Buffer, lineCount: number, stats: Stats): void {
    const number = this.last.number + lineCount + (this.last.start < this.size ? 1 : 0);
    this.size += bytes.length;
    this.checksum = crc32(bytes, this.checksum);
    this.last = { start: this.size, number };
    this.hasOwnRecords = true;
    if (stats.size === this.size) this.remember(stats);
  }

  private remember(stats: Stats): void {
    const isSettled = stats.size > CHEAP_TO_READ || Date.now() - stats.ctimeMs > TIMESTAMP_GRAIN_MS;
    this.seen = { stats, isSettled };
  }

  private readOn(bytes: Buffer, file: string): void {
    if (bytes.length === this.size) return;
    this.damage.delete(this.last.number);
    const number = readLines(
      bytes.subarray(this.last.start),
      file,
      ({ number, content }) => {
        if (typeof content === 'string') return void this.damage.set(number, content);
        this.graph.apply(content);
        this.hasOwnRecords ||= content.id !== REFERENCE_ID;
      },
      this.last.number,
    );
    this.checksum = crc32(bytes.subarray(this.size), this.checksum);
    this.size = bytes.length;
    this.last = { start: bytes.lastIndexOf(NEWLINE) + 1, number };
    this.lineEnding = bytes[this.last.start - 2] === 0x0d ? '\r\n' : '\n';
    this.isUtf16 = isWide(bytes);
  }
}
