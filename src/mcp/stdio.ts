import type { Readable, Writable } from 'node:stream';
import type { JSONRPCMessage, Server, Transport } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { limit } from '../core/limits.ts';
import { log } from '../core/log.ts';
import { Batches } from './batches.ts';
import { parseMessage, type Refusal, refuseOversized } from './messages.ts';
import type { ServerFactory } from './server.ts';
import { isListen, notifierOf, Subscriptions } from './subscriptions.ts';

const NEWLINE = 0x0a;
/** How much of each end of an oversized message is kept, to find its id. */
const EDGE_BYTES = 256;

/**
 * Stands in for the SDK's stdio transport, which drops calls in flight when input ends,
 * exits on an oversized message, and does not answer a line that it cannot parse.
 */
class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  private readonly input: Readable;
  private readonly output: Writable;
  private readonly subscriptions: Subscriptions;
  private readonly maxBytes = limit('messageBytes');
  private readonly unanswered = new Set<unknown>();
  /** The server's own requests that the client has yet to answer. */
  private readonly awaited = new Set<string | number>();
  private readonly batches = new Batches();
  private parts: Buffer[] = [];
  private size = 0;
  private inputEnded = false;

  constructor(input: Readable, output: Writable, subscriptions: Subscriptions) {
    this.subscriptions = subscriptions;
    this.input = input;
    this.output = output;
  }

  async start(): Promise<void> {
    this.output.on('error', () => this.close());
    this.input.on('data', (chunk: Buffer) => this.receive(chunk));
    this.input.on('end', () => {
      this.endLine();
      this.inputEnded = true;
      this.abandonAwaited();
      this.closeIfDone();
    });
  }

  async send(message: JSONRPCMessage | Refusal): Promise<void> {
    if ('method' in message && 'id' in message) this.awaited.add(message.id);
    await this.write('method' in message ? message : this.batches.settle(message.id, message));
    if (!('method' in message)) this.unanswered.delete(message.id);
    if (this.inputEnded) this.abandonAwaited();
    this.closeIfDone();
  }

  async close(): Promise<void> {
    this.subscriptions.close();
    this.input.destroy();
    this.onclose?.();
  }

  private async write(value: object | undefined): Promise<void> {
    if (value) await new Promise((written) => this.output.write(`${JSON.stringify(value)}\n`, written));
  }

  /** No answer can come after the input has ended, so a call that waits for one must go on without it. */
  private abandonAwaited(): void {
    for (const id of this.awaited)
      this.deliver({ jsonrpc: '2.0', id, error: { code: -32000, message: 'The client closed its input.' } });
  }

  private closeIfDone(): void {
    if (this.inputEnded && this.unanswered.size === 0) void this.close();
  }

  private receive(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.append(chunk.subarray(start, end));
      this.endLine();
      start = end + 1;
    }
    this.append(chunk.subarray(start));
  }

  private append(part: Buffer): void {
    this.parts.push(part);
    this.size += part.length;
    if (this.size <= this.maxBytes) return;
    const kept = Buffer.concat(this.parts);
    this.parts = [kept.subarray(0, EDGE_BYTES), kept.subarray(-EDGE_BYTES)];
  }

  private endLine(): void {
    const { parts, size } = this;
    this.parts = [];
    this.size = 0;
    if (size > this.maxBytes) {
      void this.send(refuseOversized(String(parts[0]), String(parts[1])));
      return;
    }
    const line = Buffer.concat(parts).toString().trim();
    if (line === '') return;
    const parsed = parseMessage(line);
    if ('refusal' in parsed) void this.send(parsed.refusal);
    else if ('message' in parsed) this.deliver(parsed.message);
    else {
      void this.write(this.batches.start(parsed.batch));
      for (const part of parsed.batch) if ('message' in part) this.deliver(part.message);
    }
  }

  private deliver(message: JSONRPCMessage): void {
    // A subscription gets an answer only when it ends, and a cancelled request gets none.
    if (isListen(message)) {
      void this.subscriptions.listen(message.id, message).then(() => this.onmessage?.(message));
      return;
    }
    this.track(message);
    this.onmessage?.(message);
  }

  private track(message: JSONRPCMessage): void {
    if (!('method' in message)) {
      if (message.id !== undefined) this.awaited.delete(message.id);
    } else if (message.method === 'notifications/cancelled') {
      void this.write(this.batches.settle(message.params?.requestId));
      this.unanswered.delete(message.params?.requestId);
      this.subscriptions.remove(message.params?.requestId);
    } else if ('id' in message) this.unanswered.add(message.id);
  }
}

/** Serves one client on stdin and stdout, until its input has ended and every request has its answer. */
export function serveOverStdio(factory: ServerFactory): void {
  let server: Server | undefined;
  const subscriptions = new Subscriptions(
    factory.openWatcher,
    notifierOf(() => server),
  );
  const build = (connection: Parameters<ServerFactory>[0]): Server => {
    server = factory(connection);
    return server;
  };
  serveStdio(build, {
    transport: new LineTransport(process.stdin, process.stdout, subscriptions),
    onerror: (error) => log('debug', `stdio: ${error.message}`),
  });
}
