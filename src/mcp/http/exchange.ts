import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { JSONRPCMessage } from '@modelcontextprotocol/server';
import { limit } from '../../core/limits.ts';
import { log } from '../../core/log.ts';
import { abbreviate } from '../../core/strings.ts';
import { type Access, sendJson } from '../http-guard.ts';
import { parseMessage, refuseOversized } from '../messages.ts';

/** A request that was let in, and its response. */
export interface Exchange {
  request: IncomingMessage;
  response: ServerResponse;
  url: URL;
  access: Access;
  /** The body, or the first message of a batch, once it has been read. */
  message?: JSONRPCMessage;
}

export type Body = JSONRPCMessage | JSONRPCMessage[];

/** The message or the batch in a request's body. If there is none, the request has been answered. */
export async function readMessage({ request, response }: Exchange): Promise<Body | undefined> {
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
  const parts = 'batch' in parsed ? parsed.batch : [parsed];
  const fault = parts.find((part) => 'refusal' in part);
  if (!fault) return parts.flatMap((part) => ('message' in part ? part.message : []));
  sendJson(response, size > maxBytes ? 413 : 400, fault.refusal);
  return undefined;
}

/** Logs a request when it ends, under the proxy's id or a new one. Arguments, queries and tokens are never logged. */
export function logWhenDone(exchange: Omit<Exchange, 'access'> & Partial<Exchange>): void {
  const { request, response, url } = exchange;
  const startedAt = performance.now();
  const given = String(request.headers['x-request-id'] ?? '');
  const requestId = /^[\w.-]{1,64}$/.test(given) ? given : randomUUID();
  response.setHeader('x-request-id', requestId);
  response.once('close', () => {
    const { access, message } = exchange;
    const call = message && 'method' in message ? message : undefined;
    const isRoutine = url.pathname === '/health' && response.statusCode === 200;
    log(isRoutine ? 'debug' : 'info', 'request', {
      requestId,
      method: request.method,
      path: abbreviate(url.pathname),
      status: response.headersSent ? response.statusCode : undefined,
      durationMs: Math.round(performance.now() - startedAt),
      access,
      rpc: call && abbreviate(call.method),
      tool: call?.method === 'tools/call' ? abbreviate(String(call.params?.name)) : undefined,
      aborted: response.writableFinished ? undefined : true,
    });
  });
}
