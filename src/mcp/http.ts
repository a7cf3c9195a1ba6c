import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { BylawError, errorCode, reportError } from '../core/errors.ts';
import { limit } from '../core/limits.ts';
import { log } from '../core/log.ts';
import { logWhenDone } from './http/exchange.ts';
import { Router } from './http/router.ts';
import { admission, type Endpoint, sendProblem } from './http-guard.ts';
import type { ServerFactory } from './server.ts';

/** Longer than a proxy keeps an idle connection, so that it never sends a request on one that is closing. */
const KEEP_ALIVE_MS = 75_000;
const DRAIN_POLL_MS = 50;
const BASE = 'http://localhost';

export interface HttpServer {
  port: number;
  /** Takes no new connection, lets the requests under way finish, and then ends every stream. */
  stop(): Promise<void>;
}

async function listen(server: Server, { host, port }: Endpoint): Promise<number> {
  try {
    await new Promise<void>((resolve, reject) => server.once('error', reject).listen(port, host, resolve));
  } catch (error) {
    const reason = errorCode(error) === 'EADDRINUSE' ? 'the port is in use' : errorCode(error);
    throw new BylawError('unavailable', `Could not listen on ${host}:${port}: ${reason}.`, [
      'Choose another address with --http [HOST:]PORT.',
    ]);
  }
  const bound = server.address();
  return typeof bound === 'object' && bound ? bound.port : port;
}

/** Serves Streamable HTTP at `/mcp`, legacy SSE at `/sse`, and `/health`. Resolves once it is listening. */
export async function serveOverHttp(factory: ServerFactory, endpoint: Endpoint): Promise<HttpServer> {
  const admit = admission(endpoint);
  const router = new Router(factory);
  const stopMs = limit('stopMs');

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    // A reply may still be on its way when its call is cancelled.
    response.on('error', () => {});
    const received = { request, response, url: URL.parse(request.url ?? '', BASE) ?? new URL(BASE) };
    logWhenDone(received);
    const access = admit(request, response);
    if (!access) return;
    if (server.listening) return router.route(Object.assign(received, { access }));
    response.setHeader('connection', 'close').setHeader('retry-after', '1');
    sendProblem(response, 503, 'The server is stopping, and did not start this request. Send it again.');
  };
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent || response.closed) return void response.destroy();
      const { type, message } = reportError(error);
      sendProblem(response, type === 'unavailable' ? 503 : 500, message);
    });
  });

  const stop = async (): Promise<void> => {
    log('info', 'stopping', { unanswered: router.unanswered });
    server.close();
    const deadline = performance.now() + stopMs;
    while (router.unanswered > 0 && performance.now() < deadline) await sleep(DRAIN_POLL_MS);
    const { unanswered } = router;
    await router.close();
    // The last bytes of each stream need a moment to leave.
    await sleep(DRAIN_POLL_MS);
    server.closeAllConnections();
    log(unanswered > 0 ? 'warning' : 'info', 'stopped', { unanswered });
  };
  return { port: await listen(server, endpoint), stop };
}
