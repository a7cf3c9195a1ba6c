// Streamable HTTP before 2026 names a client's capabilities only in its handshake. The session id that the client
// echoes carries the one that Bylaw needs, so any replica knows it and none keeps a session.
import { randomUUID } from 'node:crypto';
import { offersForms } from './elicitation.ts';

export const SESSION_HEADER = 'mcp-session-id';
const CAN_ELICIT = '.forms';

export function sessionIdFor(capabilities: unknown): string {
  return `${randomUUID()}${offersForms(capabilities) ? CAN_ELICIT : ''}`;
}

export function sessionCanElicit(id: string): boolean {
  return id.endsWith(CAN_ELICIT);
}
