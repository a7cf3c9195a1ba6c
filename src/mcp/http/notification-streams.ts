import type { ServerResponse } from 'node:http';
import type { JSONRPCRequest } from '@modelcontextprotocol/server';
import { LRUCache } from 'lru-cache';
import { limit } from '../../core/limits.ts';
import { type OpenWatcher, Subscriptions } from '../subscriptions.ts';

/** Stands for the list of resources among URIs. */
const LIST = '';
const KEEP_ALIVE_MS = 15_000;
/** How long a client has to open its stream, or to open it again, before its subscriptions end. */
const GRACE_MS = 60_000;

interface Listener {
  session: string;
  uris: Set<string>;
  stream?: ServerResponse;
}

/** Streamable HTTP before 2026 tells of changed resources on a stream that the client opens with GET. */
export class NotificationStreams {
  private readonly subscriptions: Subscriptions;
  private readonly connected = new Map<string, Listener>();
  private readonly away = new LRUCache<string, Listener>({
    max: limit('streams'),
    ttl: GRACE_MS,
    ttlAutopurge: true,
    dispose: (listener) => listener.stream || this.drop(listener),
  });

  constructor(openWatcher: OpenWatcher) {
    this.subscriptions = new Subscriptions(openWatcher, {
      resourceUpdated: (uri) => this.tell(uri, { method: 'notifications/resources/updated', params: { uri } }),
      resourcesChanged: () => this.tell(LIST, { method: 'notifications/resources/list_changed' }),
    });
  }

  open(session: string, stream: ServerResponse): void {
    const listener = this.listenerOf(session);
    listener.stream?.end();
    listener.stream = stream;
    this.away.delete(session);
    this.connected.set(session, listener);
    stream.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' }).write(': open\n\n');
    const keepAlive = setInterval(() => stream.write(':\n\n'), KEEP_ALIVE_MS).unref();
    stream.once('close', () => {
      clearInterval(keepAlive);
      if (listener.stream !== stream) return;
      listener.stream = undefined;
      this.connected.delete(session);
      if (listener.uris.size > 0) this.away.set(session, listener);
    });
  }

  /** Notes what a request subscribes to. The server that answers it, and reports any fault, ends with its reply. */
  async observe(session: string, { method, params }: JSONRPCRequest): Promise<void> {
    const uri = method === 'resources/list' ? LIST : params?.uri;
    if (typeof uri !== 'string' || !/^resources\/(list|subscribe|unsubscribe)$/.test(method)) return;
    const listener = this.listenerOf(session);
    if (method === 'resources/unsubscribe') {
      listener.uris.delete(uri);
      return this.subscriptions.remove(`${session} ${uri}`);
    }
    if (!listener.stream) this.away.set(session, listener);
    listener.uris.add(uri);
    await this.subscriptions
      .add(`${session} ${uri}`, uri === LIST ? [] : [uri], uri === LIST)
      .catch(() => listener.uris.delete(uri));
  }

  close(): void {
    for (const { stream } of this.connected.values()) stream?.end();
    this.subscriptions.close();
  }

  private listenerOf(session: string): Listener {
    return this.connected.get(session) ?? this.away.get(session) ?? { session, uris: new Set() };
  }

  private drop({ session, uris }: Listener): void {
    for (const uri of uris) this.subscriptions.remove(`${session} ${uri}`);
  }

  private tell(uri: string, notification: object): void {
    const event = `event: message\ndata: ${JSON.stringify({ jsonrpc: '2.0', ...notification })}\n\n`;
    for (const { uris, stream } of this.connected.values()) if (uris.has(uri)) stream?.write(event);
  }
}
