import {
  type CallToolResult,
  type CompleteResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from '@modelcontextprotocol/server';
import type { Tool } from '../catalog/tool.ts';
import type { Control } from '../core/async.ts';
import { reportError } from '../core/errors.ts';

const PROGRESS_INTERVAL_MS = 100;
/** The protocol's own bound. */
const MOST_COMPLETIONS = 100;

export function toolResult(tool: Tool, result: Record<string, unknown>): CallToolResult {
  if (!tool.text) return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  // A client that shows only text must still learn what was left out.
  const { warnings, omitted, expandableId } = result;
  const notes = warnings || omitted ? [JSON.stringify({ warnings, omitted, expandableId })] : [];
  return { content: [tool.text(result), ...notes].map((text) => ({ type: 'text', text })), structuredContent: result };
}

/** Text only: clients check structured content against the tool's output schema even in an error. */
export function toolError(error: unknown): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify({ error: reportError(error) }) }] };
}

/** Resources and prompts have no error result, so the report travels as the data of a protocol error. */
export function throwProtocolError(cause: unknown, uri?: string): never {
  const error = reportError(cause);
  const isCallersFault = error.type === 'not_found' || error.type === 'invalid_argument';
  const code = isCallersFault ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  const message = `${error.message} Suggestions: ${error.suggestions.join(' ')}`;
  throw new ProtocolError(code, message, { uri, error });
}

export function progressReporter({ mcpReq }: ServerContext): Control['progress'] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let last = { progress: 0, at: Number.NEGATIVE_INFINITY };
  return (progress, total) => {
    // The protocol requires progress to rise with each notification.
    if (progress <= last.progress || performance.now() - last.at < PROGRESS_INTERVAL_MS) return;
    last = { progress, at: performance.now() };
    mcpReq.notify({ method: 'notifications/progress', params: { progressToken, progress, total } }).catch(() => {});
  };
}

/** The values that hold what was typed, those that start with it first. */
export function completion(candidates: readonly string[], typed: string): CompleteResult {
  const place = (value: string): number => value.toLowerCase().indexOf(typed.toLowerCase());
  const values = [...new Set(candidates)]
    .filter((value) => place(value) >= 0)
    .sort((a, b) => Math.sign(place(a)) - Math.sign(place(b)));
  return {
    completion: {
      values: values.slice(0, MOST_COMPLETIONS),
      total: values.length,
      hasMore: values.length > MOST_COMPLETIONS,
    },
  };
}
