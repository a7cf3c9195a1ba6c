import type { ServerResponse } from 'node:http';
import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import { type Access, sendProblem } from '../http-guard.ts';
import { requestIdOf } from '../messages.ts';
import type { ServerFactory } from '../server.ts';
import type { Body, Exchange } from './exchange.ts';
import type { Slots } from './slots.ts';

export const SSE_POST_PATH = '/messages';

interface Session {
  transport: SSEServerTransport;
  access: Access;
  /** A call outlasts the request that brought it, so it holds that one's slot until it is answered. */
  calls: Map<unknown, object>;
}

/** The HTTP transport of 2024: one stream for each client, which carries every reply. */
export class LegacySse {
  private readonly factory: ServerFactory;
  private readonly requests: Slots;
  private readonly sessions = new Map<string, Session>();

  constructor(factory: ServerFactory, requests: Slots) {
    this.factory = factory;
    this.requests = requests;
  }

  async open({ response, access }: Exchange): Promise<void> {
    const transport = new SSEServerTransport(`${SSE_POST_PATH}/`, response);
    const session: Session = { transport, access, calls: new Map() };
    const send = transport.send.bind(transport);
    transport.send = (message) => {
      if (!('method' in message)) this.finish(session, message.id);
      return send(message);
    };
    this.sessions.set(transport.sessionId, session);
    response.once('close', () => {
      this.sessions.delete(transport.sessionId);
      for (const id of session.calls.keys()) this.finish(session, id);
    });
    await this.factory({ era: 'legacy', access }).connect(transport);
  }

  async post({ request, response, url, access }: Exchange, body: Body): Promise<void> {
    const session = this.sessions.get(url.searchParams.get('sessionId') ?? '');
    if (session?.access !== access) return sendProblem(response, 404, 'There is no such SSE session. Open /sse again.');
    const messages = [body].flat();
    for (const message of messages) this.track(session, message, response);
    await session.transport.handlePostMessage(request, response, messages[0]);
    if (response.statusCode === 202)
      for (const message of messages.slice(1)) await session.transport.handleMessage(message);
    else for (const message of messages) this.finish(session, requestIdOf(message));
  }

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map(({ transport }) => transport.close()));
  }

  private track(session: Session, message: JSONRPCMessage, response: ServerResponse): void {
    if ('method' in message && message.method === 'notifications/cancelled')
      this.finish(session, message.params?.requestId);
    const id = requestIdOf(message);
    if (id === undefined || session.calls.has(id)) return;
    session.calls.set(id, message);
    this.requests.pass(response, message);
  }

  private finish({ calls }: Session, id: unknown): void {
    this.requests.release(calls.get(id));
    calls.delete(id);
  }
}
