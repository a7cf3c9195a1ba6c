import { once } from 'node:events';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { valueAt } from '../documents/document.ts';
import { BylawError, errorCode, orElse } from '../errors.ts';
import { limit, overLimit } from '../limits.ts';
import { abbreviate } from '../strings.ts';
import { describeAddress, type Endpoint } from './endpoint.ts';

export interface HttpReply {
  status: number;
  /** The parsed JSON, or else the text. */
  body: unknown;
  retryAfter?: string;
}

/** Ollama is looked for without being asked for, so its absence must cost little. */
const CONNECT_MS = { ollama: 800, openai: 10_000 };
const RETRY_DELAYS_MS = [250, 1000];
const LONGEST_RETRY_MS = 10_000;

function unreachable(endpoint: Endpoint, error: unknown): BylawError {
  const where = `${describeAddress(endpoint)} (${errorCode(error) ?? 'no connection'})`;
  return endpoint.api === 'ollama'
    ? new BylawError('unavailable', `Ollama is not reachable at ${where}.`, [
        'Install it from https://ollama.com and run "ollama serve", or set OLLAMA_HOST.',
      ])
    : new BylawError('unavailable', `The model endpoint is not reachable at ${where}.`, ['Check OPENAI_BASE_URL.']);
}

function limitConnecting(request: ClientRequest, ms: number): void {
  request.once('socket', (socket) => {
    const giveUp = (): unknown => socket.connecting && request.destroy(new Error('No connection'));
    // A busy event loop runs timers before it hears of the connection, so look once more after it has.
    const timer = setTimeout(() => setImmediate(giveUp), ms);
    request.once('close', () => clearTimeout(timer));
  });
}

async function readBody(response: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > limit('outputBytes')) throw overLimit('outputBytes', "The model's reply");
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  return orElse(() => JSON.parse(text), text);
}

/** One request. Unlike `fetch`, this follows no redirect, so code goes only where the operator said. */
export async function send(endpoint: Endpoint, path: string, body: unknown, signal: AbortSignal): Promise<HttpReply> {
  const url = new URL(path + endpoint.url.search, endpoint.url);
  const { request } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  const headers = {
    'content-type': 'application/json',
    ...(endpoint.key && { authorization: `Bearer ${endpoint.key}` }),
  };
  try {
    const pending = request(url, { method: body === undefined ? 'GET' : 'POST', headers, signal, agent: false });
    limitConnecting(pending, CONNECT_MS[endpoint.api]);
    // An error after the response has begun surfaces where its body is read.
    pending.on('error', () => {}).end(JSON.stringify(body));
    const [response]: IncomingMessage[] = await once(pending, 'response');
    if (!response) throw new Error('No response');
    const retryAfter = response.headers['retry-after'];
    return { status: response.statusCode ?? 0, body: await readBody(response), retryAfter };
  } catch (error) {
    throw error instanceof BylawError ? error : unreachable(endpoint, error);
  }
}

function askedDelay(retryAfter = ''): number {
  return Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0;
}

/** Tries again while the server is busy or failing, unless it asks for a long wait. */
export async function sendPatiently(
  endpoint: Endpoint,
  path: string,
  body: unknown,
  signal: AbortSignal,
): Promise<HttpReply> {
  let reply = await send(endpoint, path, body, signal);
  for (const delay of RETRY_DELAYS_MS) {
    const wait = Math.max(delay, askedDelay(reply.retryAfter));
    if ((reply.status !== 429 && reply.status < 500) || wait > LONGEST_RETRY_MS) break;
    await sleep(wait, undefined, { signal });
    reply = await send(endpoint, path, body, signal);
  }
  return reply;
}

/** What a server says went wrong, in either API's shape. */
export function complaintOf({ body }: HttpReply): string | undefined {
  return [['error', 'message'], ['error'], ['message'], ['detail']]
    .map((keys) => valueAt(body, keys))
    .find((value) => typeof value === 'string');
}

/** The error for a reply that holds no answer. */
export function refusal(endpoint: Endpoint, reply: HttpReply, fix: string): BylawError {
  const said = complaintOf(reply) ?? 'the reply holds no answer';
  const complaint = abbreviate(endpoint.key ? said.replaceAll(endpoint.key, '[key]') : said, 300).replace(/\.$/, '');
  return new BylawError('unavailable', `${describeAddress(endpoint)} answered HTTP ${reply.status}: ${complaint}.`, [
    fix,
  ]);
}
