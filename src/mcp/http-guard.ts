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
  /** Another that it may carry instead, and that only reads. */
  readToken?: string;
}

export type Access = 'full' | 'read';

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function sendProblem(response: ServerResponse, status: number, message: string, id: unknown = null): void {
  sendJson(response, status, { jsonrpc: '2.0', id, error: { code: -32000, message } });
}

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}

/** Hashing first gives both sides one length, which the comparison needs. */
function carriesToken(request: IncomingMessage, token: string | undefined): boolean {
  const offered = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  return Boolean(token) && timingSafeEqual(Buffer.from(sha256(offered)), Buffer.from(sha256(token ?? '')));
}

function refuseOpenDoor({ host, token, readToken }: Endpoint): void {
  if (!isLoopback(host) && !token) {
    throw new BylawError(
      'permission_denied',
      `Serving on ${host} opens the project to other machines, so it needs BYLAW_TOKEN.`,
      ['Set BYLAW_TOKEN to a long random value, or leave the host out to serve on loopback.'],
    );
  }
  if (readToken && (!token || token === readToken)) {
    throw new BylawError('invalid_argument', 'BYLAW_READ_TOKEN limits nobody unless BYLAW_TOKEN is another value.', [
      'Set each to a long random value of its own.',
    ]);
  }
}

/** Decides who may talk to the server, and with what access. The function that it gives answers a request that it turns away. */
export function admission(
  endpoint: Endpoint,
): (request: IncomingMessage, response: ServerResponse) => Access | undefined {
  refuseOpenDoor(endpoint);
  const { host, token, readToken } = endpoint;
  const localNames = [...localhostAllowedHostnames(), host];

  const judge = (request: IncomingMessage): Access | [status: number, message: string] => {
    const { host: hostHeader, origin } = request.headers;
    // On loopback these two checks stop a web page, and DNS rebinding. Beyond it, the server has any name, and the token does.
    const names = isLoopback(host) ? localNames : [(hostHeader ?? '').replace(/:\d+$/, '').toLowerCase()];
    if (!validateHostHeader(hostHeader, names).ok)
      return [403, 'The Host header does not name this server. A proxy on its machine must send "Host: localhost".'];
    if (!validateOriginHeader(origin, names).ok) return [403, 'Requests from that Origin are not allowed.'];
    const [isFull, isReader] = [carriesToken(request, token), carriesToken(request, readToken)];
    if (!token || isFull) return 'full';
    return isReader ? 'read' : [401, 'Send the value of BYLAW_TOKEN as a bearer token.'];
  };

  return (request, response) => {
    const verdict = judge(request);
    if (typeof verdict === 'string') return verdict;
    if (verdict[0] === 401) response.setHeader('www-authenticate', 'Bearer');
    sendProblem(response, ...verdict);
    return undefined;
  };
}
