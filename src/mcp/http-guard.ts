import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIPv4 } from 'node:net';
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from '@modelcontextprotocol/server';
import { BylawError } from '../core/errors.ts';
import { sha256 } from '../core/strings.ts';

export interface Endpoint {
  host: string;
  port: number;
  /** The bearer token that every request must carry. */
  token?: string;
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendProblem(response: ServerResponse, status: number, message: string): void {
  sendJson(response, status, { jsonrpc: '2.0', id: null, error: { code: -32000, message } });
}

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}

/** Hashing first gives both sides one length, which the comparison needs. */
function carriesToken(request: IncomingMessage, token: string): boolean {
  const offered = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  return timingSafeEqual(Buffer.from(sha256(offered)), Buffer.from(sha256(token)));
}

/** Decides who may talk to the server. The function that it gives answers a request that it turns away. */
export function admission({ host, token }: Endpoint): (request: IncomingMessage, response: ServerResponse) => boolean {
  if (!isLoopback(host) && !token) {
    throw new BylawError(
      'permission_denied',
      `Serving on ${host} opens the project to other machines, so it needs BYLAW_TOKEN.`,
      ['Set BYLAW_TOKEN to a long random value, or leave the host out to serve on loopback.'],
    );
  }
  const localNames = [...localhostAllowedHostnames(), host];

  const objection = (request: IncomingMessage): [status: number, message: string] | undefined => {
    const { host: hostHeader, origin } = request.headers;
    // On loopback these two checks stop a web page, and DNS rebinding. Beyond it, the server has any name, and the token does.
    const names = isLoopback(host) ? localNames : [(hostHeader ?? '').replace(/:\d+$/, '').toLowerCase()];
    if (!validateHostHeader(hostHeader, names).ok) return [403, 'The Host header does not name this server.'];
    if (!validateOriginHeader(origin, names).ok) return [403, 'Requests from that Origin are not allowed.'];
    if (token && !carriesToken(request, token)) return [401, 'Send the value of BYLAW_TOKEN as a bearer token.'];
    return undefined;
  };

  return (request, response) => {
    const found = objection(request);
    if (found?.[0] === 401) response.setHeader('www-authenticate', 'Bearer');
    if (found) sendProblem(response, ...found);
    return !found;
  };
}
