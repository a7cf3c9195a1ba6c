import { type JSONRPCMessage, ProtocolErrorCode, parseJSONRPCMessage } from '@modelcontextprotocol/server';
import { isRecord } from '../core/documents/document.ts';
import { refuseDeepJson } from '../core/documents/json.ts';
import { BylawError, type ErrorReport, reportError } from '../core/errors.ts';
import { overLimit } from '../core/limits.ts';

type RequestId = string | number | null;

export interface Refusal {
  jsonrpc: '2.0';
  id: RequestId;
  error: { code: number; message: string; data: { error: ErrorReport } };
}

function refusal(id: RequestId, code: number, cause: unknown): Refusal {
  const error = reportError(cause);
  return { jsonrpc: '2.0', id, error: { code, message: error.message, data: { error } } };
}

function idOf(value: unknown): RequestId {
  return isRecord(value) && (typeof value.id === 'string' || typeof value.id === 'number') ? value.id : null;
}

/** Clients put the id first or last, so the two ends of a message usually say who is waiting for the answer. */
export function refuseOversized(head: string, tail: string): Refusal {
  const id = /"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w.:-]*")/;
  const found = id.exec(head.split('"params"')[0] ?? '') ?? new RegExp(`${id.source}[^{}]*\\}\\s*$`).exec(tail);
  return refusal(
    JSON.parse(found?.[1] ?? 'null'),
    ProtocolErrorCode.InvalidRequest,
    overLimit('messageBytes', 'The message'),
  );
}

/** People who type the handshake by hand leave out fields that the SDK insists on. */
function completeHandshake(value: unknown): unknown {
  if (!isRecord(value) || value.method !== 'initialize' || !isRecord(value.params)) return value;
  return { ...value, params: { capabilities: {}, clientInfo: { name: 'unknown', version: '0' }, ...value.params } };
}

export type Parsed = { message: JSONRPCMessage } | { refusal: Refusal };

/** The SDK's own bound. */
const LARGEST_BATCH = 100;

function parseValue(value: unknown): Parsed {
  try {
    return { message: parseJSONRPCMessage(completeHandshake(value)) };
  } catch {
    const cause = new BylawError('invalid_argument', 'The message is not JSON-RPC 2.0.', [
      'Send an object with "jsonrpc": "2.0", an "id", a "method" and its "params".',
    ]);
    return { refusal: refusal(idOf(value), ProtocolErrorCode.InvalidRequest, cause) };
  }
}

/** Reads a message or a batch of them from the wire, or gives the error to answer it with. */
export function parseMessage(text: string): Parsed | { batch: Parsed[] } {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    const cause = new BylawError('invalid_argument', 'The message is not valid JSON.', [
      'Send each JSON-RPC message whole, on one line.',
    ]);
    return { refusal: refusal(null, ProtocolErrorCode.ParseError, cause) };
  }
  try {
    refuseDeepJson(text, 'the message');
    if (!Array.isArray(value) || value.length === 0) return parseValue(value);
    if (value.length <= LARGEST_BATCH) return { batch: value.map(parseValue) };
    throw new BylawError('limit_exceeded', `A batch holds at most ${LARGEST_BATCH} messages.`, ['Split it.']);
  } catch (error) {
    return { refusal: refusal(idOf(value), ProtocolErrorCode.InvalidRequest, error) };
  }
}

/** The id under which a message awaits an answer, if it does. */
export function requestIdOf(message: JSONRPCMessage): string | number | undefined {
  return 'method' in message && 'id' in message ? message.id : undefined;
}
