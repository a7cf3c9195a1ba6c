import { type JSONRPCMessage, ProtocolErrorCode, Server, type Transport } from '@modelcontextprotocol/server';
import { valueAt } from '../core/documents/document.ts';

function withLegacyCode(message: JSONRPCMessage): JSONRPCMessage {
  if (!('error' in message)) return message;
  const { data } = message.error;
  const isMissingResource = valueAt(data, ['uri']) !== undefined && valueAt(data, ['error', 'type']) === 'not_found';
  return isMissingResource
    ? { ...message, error: { ...message.error, code: ProtocolErrorCode.ResourceNotFound } }
    : message;
}

/** Before 2026, a missing resource is -32002. The SDK turns that into 2026's -32602 for all, so it is set on the way out. */
export class LegacyServer extends Server {
  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(withLegacyCode(message), options);
    return super.connect(transport);
  }
}
