import type { CallToolResult, Server, ServerContext } from '@modelcontextprotocol/server';
import { isRecord } from '../core/documents/document.ts';
import type { Connection } from './elicitation.ts';
import { SESSION_HEADER } from './session-id.ts';

const MOST_LISTENERS = 1000;
const TAKES_WARNINGS = ['debug', 'info', 'notice', 'warning'];

/** Who has asked for warnings: a session of Streamable HTTP, or on other transports a connection's server. */
const listeners = new Set<string | Server>();

const listenerOf = (server: Server, { http }: ServerContext): string | Server =>
  http?.req?.headers.get(SESSION_HEADER) ?? server;

export function acceptLogLevel(server: Server): void {
  server.setRequestHandler('logging/setLevel', ({ params }, context) => {
    const listener = listenerOf(server, context);
    listeners.delete(listener);
    if (TAKES_WARNINGS.includes(params.level)) listeners.add(listener);
    if (listeners.size > MOST_LISTENERS) listeners.delete(listeners.values().next().value ?? '');
    return {};
  });
}

/** Sends a result's warnings to the log of a client that has set a level. From 2026 each request sets its own. */
export async function logWarnings(
  { server, era }: Connection,
  context: ServerContext,
  result: CallToolResult,
): Promise<CallToolResult> {
  const warnings = isRecord(result.structuredContent) ? result.structuredContent.warnings : undefined;
  if (Array.isArray(warnings) && (era === 'modern' || listeners.has(listenerOf(server, context)))) {
    for (const warning of warnings) await context.mcpReq.log('warning', warning, 'bylaw').catch(() => {});
  }
  return result;
}
