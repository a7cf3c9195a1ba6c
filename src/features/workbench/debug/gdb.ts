import { createInterface } from 'node:readline';
import type { Launcher } from '../../../core/workspace/process.ts';
import { type Fields, type MiRecord, parseRecord, textOf } from './machine-interface.ts';

/** gdb has ended, by itself or at a limit, so no answer will come. */
export class GdbEnded extends Error {}

export interface Answer {
  fields: Fields;
  error?: string;
}

/** A conversation with a running gdb, one command at a time. */
export class Gdb {
  /** The start of what gdb said on stderr. */
  complaint = '';
  private readonly input: Launcher['stdin'];
  private readonly lines: AsyncIterator<string>;
  private readonly stops: Fields[] = [];
  private sent = 0;

  constructor({ stdin, stdout, stderr }: Launcher) {
    this.input = stdin;
    const reader = createInterface(stdout.setEncoding('latin1'));
    stdout.on('close', () => reader.close());
    this.lines = reader[Symbol.asyncIterator]();
    stderr.on('data', (chunk: Buffer) => {
      this.complaint ||= chunk.toString();
    });
  }

  /** Sends a command without waiting for its answer. */
  tell(command: string): void {
    this.input.write(`${command}\n`);
  }

  async ask(command: string): Promise<Answer> {
    const token = ++this.sent;
    this.tell(`${token}${command}`);
    for (;;) {
      const record = await this.read();
      if (record?.token !== token) continue;
      return { fields: record.fields, error: record.kind === '^error' ? textOf(record.fields.msg) : undefined };
    }
  }

  /** Waits until the program stops or ends. */
  async nextStop(): Promise<Fields> {
    for (;;) {
      const stop = this.stops.shift();
      if (stop) return stop;
      await this.read();
    }
  }

  private async read(): Promise<MiRecord | undefined> {
    const { done, value } = await this.lines.next();
    if (done) throw new GdbEnded();
    const record = parseRecord(value);
    if (record?.kind === '*stopped') this.stops.push(record.fields);
    return record;
  }
}
