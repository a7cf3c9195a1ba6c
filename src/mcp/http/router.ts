import type { ServerResponse } from 'node:http';
import { sharedDatabase } from '../../core/database/database.ts';
import { reportError } from '../../core/errors.ts';
import { version } from '../../core/package.ts';
import { sendJson, sendProblem } from '../http-guard.ts';
import { requestIdOf } from '../messages.ts';
import type { ServerFactory } from '../server.ts';
import { isListen } from '../subscriptions.ts';
import { type Exchange, readMessage } from './exchange.ts';
import { LegacySse, SSE_POST_PATH } from './legacy-sse.ts';
import { Slots } from './slots.ts';
import { Streamable } from './streamable.ts';

/** A busy server still reads a body this small: an answer or a cancellation is what frees it. */
const SMALL_BYTES = 16_384;

async function sendHealth(response: ServerResponse): Promise<void> {
  try {
    await sharedDatabase()?.query('SELECT 1');
    sendJson(response, 200, { status: 'ok', version });
  } catch (error) {
    sendJson(response, 503, { status: 'unavailable', version, reason: reportError(error).message });
  }
}

/** Takes each request to its transport, within the limits on open requests and streams. */
export class Router {
  private readonly requests = new Slots('requests');
  private readonly streams = new Slots('streams');
  private readonly streamable: Streamable;
  private readonly sse: LegacySse;

  constructor(factory: ServerFactory) {
    this.streamable = new Streamable(factory);
    this.sse = new LegacySse(factory, this.requests);
  }

  /** How many requests wait for their answers. */
  get unanswered(): number {
    return this.requests.taken;
  }

  async route(exchange: Exchange): Promise<void> {
    const { request, response, url } = exchange;
    const path = url.pathname.replace(/\/$/, '');
    switch (`${request.method} ${path}`) {
      case 'POST /mcp':
        return this.post(exchange, this.streamable);
      case `POST ${SSE_POST_PATH}`:
        return this.post(exchange, this.sse);
      case 'GET /mcp':
        return this.streams.take(response) ? this.streamable.openStream(exchange) : this.streams.refuse(response);
      case 'GET /sse':
        return this.streams.take(response) ? this.sse.open(exchange) : this.streams.refuse(response);
      case 'GET /health':
      case 'HEAD /health':
        return sendHealth(response);
      default: {
        // A client that tries Streamable HTTP first falls back to SSE on 405.
        const status = ['/mcp', '/sse', '/health'].includes(path) ? 405 : 404;
        return sendProblem(response, status, 'Use POST /mcp for Streamable HTTP, or GET /sse for legacy SSE.');
      }
    }
  }

  /** Ends every stream. */
  async close(): Promise<void> {
    await Promise.all([this.streamable.close(), this.sse.close()]);
  }

  private async post(exchange: Exchange, transport: Streamable | LegacySse): Promise<void> {
    const { request, response } = exchange;
    const hasSlot = this.requests.take(response);
    if (!hasSlot && !(Number(request.headers['content-length']) <= SMALL_BYTES)) return this.requests.refuse(response);
    const body = await readMessage(exchange);
    if (!body || response.closed) return;
    const messages = [body].flat();
    exchange.message = messages[0];
    const [id, ...moreIds] = messages.flatMap((message) => requestIdOf(message) ?? []);
    // Each request of a batch takes a slot, and listens for the response's end.
    response.setMaxListeners(response.getMaxListeners() + 2 * moreIds.length);
    if (transport === this.streamable && !Array.isArray(body) && isListen(body)) {
      this.requests.release(response);
      if (!this.streams.take(response)) return this.streams.refuse(response, id);
    } else if (id !== undefined && !(hasSlot && moreIds.every(() => this.requests.take(response, {}))))
      return this.requests.refuse(response, id);
    return transport.post(exchange, body);
  }
}
