import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, type JSONRPCMessage } from '@modelcontextprotocol/server';
import { SSEServerTransport } from '@modelcontextprotocol/server-legacy/sse';
import { BylawError, errorCode, reportError } from '../core/errors.ts';
import { limit } from '../core/limits.ts';
import { log } from '../core/log.ts';
import { admission, type Endpoint, sendJson, sendProblem } from './http-guard.ts';
import { parseMessage, refuseOversized } from './messages.ts';
import type { ServerFactory } from './server.ts';
import { Subscriptions } from './subscriptions.ts';

const SSE_POST_PATH = '/messages/';

/** The message in a request's body. If there is none, the request has been answered. */
async function readMessage(request: IncomingMessage, response: ServerResponse): Promise<JSONRPCMessage | undefined> {
  const maxBytes = limit('messageBytes');
  const chunks: Buffer[] = [];
  let size = 0;
  // The rest of an oversized body is read and dropped, because a client that is still sending never sees a reply.
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  const parsed =
    size > maxBytes ? { refusal: refuseOversized('', '') } : parseMessage(Buffer.concat(chunks).toString());
  if ('message' in parsed) return parsed.message;
  sendJson(response, size > maxBytes ? 413 : 400, parsed.refusal);
  return undefined;
}

function router(factory: ServerFactory): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const handler = createMcpHandler(factory, { onerror: (error) => log('debug', `http: ${error.message}`) });
  const streamable = toNodeHandler(handler, { maxRequestBodySize: limit('messageBytes') });
  const subscriptions = new Subscriptions(factory.openWatcher, handler.notify);
  const sessions = new Map<string, SSEServerTransport>();

  const openStream = async (response: ServerResponse): Promise<void> => {
    const transport = new SSEServerTransport(SSE_POST_PATH, response);
    sessions.set(transport.sessionId, transport);
    response.on('close', () => sessions.delete(transport.sessionId));
    await factory({ era: 'legacy' }).connect(transport);
  };

  const post = async (path: string, url: URL, request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const message = await readMessage(request, response);
    if (!message) return;
    if (path === '/mcp') {
      response.once('close', () => subscriptions.remove(response));
      await subscriptions.listen(response, message);
      return streamable(request, response, message);
    }
    const session = sessions.get(url.searchParams.get('sessionId') ?? '');
    if (session) return session.handlePostMessage(request, response, message);
    sendProblem(response, 404, 'There is no such SSE session. Open /sse again.');
  };

  return async (request, response) => {
    const url = new URL(request.url ?? '/', 'http://localhost');
    const path = url.pathname.replace(/\/$/, '');
    if (request.method === 'POST' && (path === '/mcp' || `${path}/` === SSE_POST_PATH))
      return post(path, url, request, response);
    if (path === '/mcp') return streamable(request, response);
    if (request.method === 'GET' && path === '/sse') return openStream(response);
    // A client that tries Streamable HTTP first falls back to SSE on 405.
    sendProblem(response, path === '/sse' ? 405 : 404, 'Use /mcp for Streamable HTTP, or GET /sse for legacy SSE.');
  };
}

/** Serves Streamable HTTP at `/mcp` and legacy SSE at `/sse`. Resolves once it is listening. */
export async function serveOverHttp(factory: ServerFactory, endpoint: Endpoint): Promise<Server> {
  const admits = admission(endpoint);
  const route = router(factory);
  const server = createServer((request, response) => {
    if (!admits(request, response)) return;
    route(request, response).catch((error: unknown) => {
      if (response.headersSent || request.destroyed) response.destroy();
      else sendProblem(response, 500, reportError(error).message);
    });
  });
  try {
    await new Promise<void>((resolve, reject) =>
      server.once('error', reject).listen(endpoint.port, endpoint.host, resolve),
    );
  } catch (error) {
    const reason = errorCode(error) === 'EADDRINUSE' ? 'the port is in use' : errorCode(error);
    throw new BylawError('unavailable', `Could not listen on ${endpoint.host}:${endpoint.port}: ${reason}.`, [
      'Choose another address with --http [HOST:]PORT.',
    ]);
  }
  return server;
}
