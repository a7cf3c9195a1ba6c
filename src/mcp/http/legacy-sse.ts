import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import { type Access, sendProblem } from '../http-guard.ts';
import type { ServerFactory } from '../server.ts';
import type { Exchange } from './exchange.ts';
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

  async post({ request, response, url, access }: Exchange, message: JSONRPCMessage): Promise<void> {
    const session = this.sessions.get(url.searchParams.get('sessionId') ?? '');
    if (session?.access !== access) return sendProblem(response, 404, 'There is no such SSE session. Open /sse again.');
    if ('method' in message && message.method === 'notifications/cancelled')
      this.finish(session, message.params?.requestId);
    const id = 'method' in message && 'id' in message ? message.id : undefined;
    if (id !== undefined && !session.calls.has(id)) {
      session.calls.set(id, message);
      this.requests.pass(response, message);
    }
    await session.transport.handlePostMessage(request, response, message);
    if (response.statusCode !== 202) this.finish(session, id);
  }

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map(({ transport }) => transport.close()));
  }

  private finish({ calls }: Session, id: unknown): void {
    this.requests.release(calls.get(id));
    calls.delete(id);
  }
}
