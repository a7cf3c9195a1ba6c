import type { JSONRPCMessage, JSONRPCRequest, Server } from '@modelcontextprotocol/server';
import { lazy } from '../core/async.ts';
import { isRecord } from '../core/documents/document.ts';
import { log } from '../core/log.ts';

/** How a transport tells its clients of a change. */
export interface Notifier {
  resourceUpdated(uri: string): unknown;
  resourcesChanged(): unknown;
}

type Stop = () => void;
/** Watches one URI, or without one the list of resources. */
export type Watch = (uri?: string) => Promise<Stop>;
export type OpenWatcher = (notifier: Notifier) => Promise<Watch>;

export const isListen = (message: JSONRPCMessage): message is JSONRPCRequest =>
  'id' in message && 'method' in message && message.method === 'subscriptions/listen';

export function notifierOf(server: () => Server | undefined): Notifier {
  const report = (error: unknown): void => log('debug', `could not tell a subscriber: ${error}`);
  return {
    resourceUpdated: (uri) => server()?.sendResourceUpdated({ uri }).catch(report),
    resourcesChanged: () => server()?.sendResourceListChanged().catch(report),
  };
}

/** What the clients behind one notifier have subscribed to, by a key that their protocol version gives. */
export class Subscriptions {
  private readonly open: () => ReturnType<OpenWatcher>;
  private readonly active = new Map<unknown, Promise<Stop[]>>();

  constructor(openWatcher: OpenWatcher, notifier: Notifier) {
    this.open = lazy(() => openWatcher(notifier));
  }

  /** Resolves once no later change can be missed. */
  async add(key: unknown, uris: readonly string[], wantsList = false): Promise<void> {
    const started = this.active.get(key) ?? this.start(uris, wantsList);
    this.active.set(key, started);
    await started.catch((error: unknown) => {
      this.active.delete(key);
      throw error;
    });
  }

  /** From 2026 the SDK answers `subscriptions/listen` itself, so the transport shows the message here first. */
  async listen(key: unknown, message: JSONRPCMessage): Promise<void> {
    const asked = isListen(message) ? message.params?.notifications : undefined;
    if (!isRecord(asked)) return;
    const uris = [asked.resourceSubscriptions].flat().filter((uri) => typeof uri === 'string');
    await this.add(key, uris, asked.resourcesListChanged === true).catch((error: unknown) =>
      log('warning', `could not watch for a subscriber: ${error}`),
    );
  }

  remove(key: unknown): void {
    this.active.get(key)?.then(stopAll, () => {});
    this.active.delete(key);
  }

  close(): void {
    for (const key of this.active.keys()) this.remove(key);
  }

  private async start(uris: readonly string[], wantsList: boolean): Promise<Stop[]> {
    const watch = await this.open();
    const stops: Stop[] = [];
    try {
      for (const uri of wantsList ? [...uris, undefined] : uris) stops.push(await watch(uri));
      return stops;
    } catch (error) {
      stopAll(stops);
      throw error;
    }
  }
}

function stopAll(stops: readonly Stop[]): void {
  for (const stop of stops) stop();
}
