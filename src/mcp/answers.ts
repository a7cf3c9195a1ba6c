import type {
  CallToolRequest,
  CallToolResult,
  CompleteRequest,
  CompleteResult,
  GetPromptRequest,
  GetPromptResult,
  ListResourcesResult,
  ReadResourceResult,
} from '@modelcontextprotocol/server';
import type { Request } from '../catalog/call.ts';
import { catalog } from '../catalog/index.ts';
import { MCP_BUDGET } from '../catalog/pipeline/budget.ts';
import { callTool } from '../catalog/pipeline/call-tool.ts';
import { argumentValues, getPrompt } from '../catalog/pipeline/get-prompt.ts';
import { pageOf } from '../catalog/pipeline/paging.ts';
import { listResources, variableValues } from '../catalog/pipeline/resources/list.ts';
import { readResource } from '../catalog/pipeline/resources/read.ts';
import { RESOURCE_LIST, ResourceWatcher } from '../catalog/pipeline/resources/watch.ts';
import { completion, toolResult } from './replies.ts';
import type { Notifier, Watch } from './subscriptions.ts';

/** What the connection knows of a request. */
export type Asked = Omit<Request, 'catalog' | 'budget'>;

const RESOURCES_PER_PAGE = 500;

function requestOf(asked: Asked): Request {
  return { ...asked, catalog, budget: MCP_BUDGET };
}

export async function toolAnswer(
  { name, arguments: args }: CallToolRequest['params'],
  asked: Asked,
): Promise<CallToolResult> {
  return toolResult(catalog.tool(name), await callTool(name, args, requestOf(asked)));
}

export async function resourceList(cursor: string | undefined, asked: Asked): Promise<ListResourcesResult> {
  const { items, nextCursor } = pageOf(await listResources(requestOf(asked)), {
    cursor,
    limit: RESOURCES_PER_PAGE,
    room: Infinity,
  });
  return { resources: items, nextCursor };
}

export async function resourceAnswer(uri: string, asked: Asked): Promise<ReadResourceResult> {
  const { meta, ...content } = await readResource(uri, requestOf(asked));
  return { contents: [content], _meta: { ...meta } };
}

export function watchResources(asked: () => Asked, notifier: Notifier): Watch {
  const watcher = new ResourceWatcher(
    () => requestOf(asked()),
    (uri) => (uri === RESOURCE_LIST ? notifier.resourcesChanged() : notifier.resourceUpdated(uri)),
  );
  return (uri = RESOURCE_LIST) => watcher.watch(uri);
}

export async function promptAnswer(
  { name, arguments: args = {} }: GetPromptRequest['params'],
  asked: Asked,
): Promise<GetPromptResult> {
  const { description, text } = await getPrompt(name, args, requestOf(asked));
  return { description, messages: [{ role: 'user', content: { type: 'text', text } }] };
}

export async function completionAnswer(
  { ref, argument, context }: CompleteRequest['params'],
  asked: Asked,
): Promise<CompleteResult> {
  const values =
    ref.type === 'ref/prompt'
      ? await argumentValues(ref.name, argument.name, requestOf(asked))
      : await variableValues(ref.uri, argument.name, context?.arguments ?? {}, requestOf(asked));
  return completion(values, argument.value);
}
