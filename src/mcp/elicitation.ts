import {
  CLIENT_CAPABILITIES_META_KEY,
  type ElicitRequestFormParams,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Confirmation } from '../catalog/call.ts';
import { isRecord } from '../core/documents/document.ts';
import { log } from '../core/log.ts';

export const ANSWER_TIMEOUT_MS = 10 * 60_000;

export const UNANSWERED: Confirmation = { confirmed: false, reason: 'The client gave no answer from the person.' };

export const CANNOT_ASK: Confirmation = {
  confirmed: false,
  reason: 'Nobody could be asked, because the client does not offer MCP elicitation on this connection.',
};

export interface Connection {
  server: Server;
  era: 'legacy' | 'modern';
}

export function offersForms(capabilities: unknown): boolean {
  const modes = isRecord(capabilities) ? capabilities.elicitation : undefined;
  // A capability that names no mode means forms.
  return isRecord(modes) && (modes.form !== undefined || modes.url === undefined);
}

export function canElicit({ server, era }: Connection, { mcpReq }: ServerContext): boolean {
  const envelope: Record<string, unknown> = { ...mcpReq.envelope };
  return offersForms(era === 'modern' ? envelope[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities());
}

/** The box starts empty, so a client that accepts every form with its defaults confirms nothing. */
export function formFor(question: string): ElicitRequestFormParams {
  const properties = { confirm: { type: 'boolean', title: 'Allow this', default: false } } as const;
  return { message: question, requestedSchema: { type: 'object', properties, required: ['confirm'] } };
}

export function confirmationOf({
  action,
  content,
}: {
  action: string;
  content?: Record<string, unknown>;
}): Confirmation {
  if (action === 'cancel') return { confirmed: false, reason: 'The person dismissed the question.' };
  const confirmed = action === 'accept' && content?.confirm === true;
  return { confirmed, reason: confirmed ? 'The person confirmed.' : 'The person declined.' };
}

/** Until the protocol of 2026, the server sends the question as a request of its own. */
export async function askByRequest({ mcpReq }: ServerContext, question: string): Promise<Confirmation> {
  try {
    const options = { signal: mcpReq.signal, timeout: ANSWER_TIMEOUT_MS };
    return confirmationOf(await mcpReq.send({ method: 'elicitation/create', params: formFor(question) }, options));
  } catch (error) {
    log('debug', `the client did not answer a question: ${error}`);
    return UNANSWERED;
  }
}
