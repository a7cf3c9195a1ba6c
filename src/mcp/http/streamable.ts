import type { ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type JSONRPCRequest } from '@modelcontextprotocol/server';
import { limit } from '../../core/limits.ts';
import { log } from '../../core/log.ts';
import { sendProblem } from '../http-guard.ts';
import type { ServerFactory } from '../server.ts';
import { SESSION_HEADER, sessionIdFor } from '../session-id.ts';
import { receiveAnswer } from '../stream-question.ts';
import { Subscriptions } from '../subscriptions.ts';
import type { Body, Exchange } from './exchange.ts';
import { NotificationStreams } from './notification-streams.ts';

const sessionOf = ({ request }: Exchange): string => String(request.headers[SESSION_HEADER] ?? '');
const callKey = (session: string, id: unknown): string => JSON.stringify([session, id]);

/** Streamable HTTP in every version. Each request gets a server of its own, so this holds what must span several. */
export class Streamable {
  private readonly handler: ReturnType<typeof createMcpHandler>;
  private readonly serve: ReturnType<typeof toNodeHandler>;
  private readonly subscriptions: Subscriptions;
  private readonly streams: NotificationStreams;
  /** Before 2026, a client cancels a call by a notification, and leaves its request open. */
  private readonly calls = new Map<string, ServerResponse>();

  constructor(factory: ServerFactory) {
    this.handler = createMcpHandler(
      ({ era, authInfo }) => factory({ era, access: authInfo?.scopes.includes('full') ? 'full' : 'read' }),
      { onerror: (error) => log('debug', `http: ${error.message}`) },
    );
    this.serve = toNodeHandler(this.handler, { maxRequestBodySize: limit('messageBytes') });
    this.subscriptions = new Subscriptions(factory.openWatcher, this.handler.notify);
    this.streams = new NotificationStreams(factory.openWatcher);
  }

  async post(exchange: Exchange, body: Body): Promise<void> {
    const { request, response, access } = exchange;
    const session = sessionOf(exchange);
    for (const message of [body].flat()) {
      if (!('method' in message)) await receiveAnswer(message, session);
      else if ('id' in message) await this.prepare(message, session, response, !Array.isArray(body));
      else if (message.method === 'notifications/cancelled')
        this.calls.get(callKey(session, message.params?.requestId))?.end();
    }
    await this.serve(Object.assign(request, { auth: { token: '', clientId: '', scopes: [access] } }), response, body);
  }

  openStream(exchange: Exchange): void {
    const session = sessionOf(exchange);
    if (session) this.streams.open(session, exchange.response);
    else sendProblem(exchange.response, 405, 'Send messages with POST. A stream needs the Mcp-Session-Id header.');
  }

  async close(): Promise<void> {
    this.streams.close();
    await this.handler.close();
  }

  private async prepare(
    message: JSONRPCRequest,
    session: string,
    response: ServerResponse,
    isAlone: boolean,
  ): Promise<void> {
    if (message.method === 'initialize') response.setHeader(SESSION_HEADER, sessionIdFor(message.params?.capabilities));
    const key = callKey(session, message.id);
    response.once('close', () => {
      this.subscriptions.remove(response);
      this.calls.delete(key);
    });
    if (!session) return this.subscriptions.listen(response, message);
    // Ending a batch's response would cancel its other calls too.
    if (isAlone) this.calls.set(key, response);
    await this.streams.observe(session, message);
  }
}
