import { Server, type ServerContext } from '@modelcontextprotocol/server';
import type { Permissions, Request } from '../catalog/call.ts';
import type { Catalog } from '../catalog/catalog.ts';
import { MCP_BUDGET } from '../catalog/pipeline/budget.ts';
import { callTool } from '../catalog/pipeline/call-tool.ts';
import { argumentValues, getPrompt } from '../catalog/pipeline/get-prompt.ts';
import { pageOf } from '../catalog/pipeline/paging.ts';
import { isAvailable } from '../catalog/pipeline/permissions.ts';
import { listResources, readResource, variableValues } from '../catalog/pipeline/read-resource.ts';
import { isTemplate } from '../catalog/resource.ts';
import { describeTool } from '../catalog/schemas.ts';
import { lazy } from '../core/async.ts';
import { readData, version } from '../core/package.ts';
import { openWorkspace, type RootOptions } from '../core/workspace/root.ts';
import { ClientRoot } from './client-root.ts';
import { asProtocolErrors, completion, progressReporter, toolError, toolResult } from './replies.ts';

export interface ServerOptions extends RootOptions {
  catalog: Catalog;
  permissions: Permissions;
  toolsets?: readonly string[];
  /** Only a client on this machine that started the server may choose its root. */
  trustsClientRoot: boolean;
}

export type ServerFactory = (connection: { era: 'legacy' | 'modern' }) => Server;

const RESOURCES_PER_PAGE = 500;

/** Checks the options, and gives the function that builds a server for each connection. */
export function serverFactory(options: ServerOptions): ServerFactory {
  const { catalog, permissions } = options;
  const listing = catalog.listing(options.toolsets);
  const tools = lazy(() => listing.tools.filter((tool) => isAvailable(tool, permissions)).map(describeTool));
  const instructions = readData('instructions.md');
  // A mistyped --root should stop the server now, rather than fail each call.
  openWorkspace(options);

  return ({ era }) => {
    const capabilities = { tools: {}, resources: {}, prompts: {}, completions: {} };
    const server = new Server({ name: 'bylaw', title: 'Bylaw', version }, { capabilities, instructions });
    const clientRoot = new ClientRoot(server, era, options);

    const requestFor = async (context: ServerContext): Promise<Request> => ({
      catalog,
      permissions,
      workspace: openWorkspace(options, await clientRoot.folder(context)),
      budget: MCP_BUDGET,
      signal: context.mcpReq.signal,
      progress: progressReporter(context),
    });

    server.setRequestHandler('tools/list', () => ({ tools: tools() }));

    server.setRequestHandler('tools/call', async ({ params }, context) => {
      const question = clientRoot.question(context);
      if (question) return question;
      try {
        const result = await callTool(params.name, params.arguments, await requestFor(context));
        return toolResult(catalog.tool(params.name), result);
      } catch (error) {
        return toolError(error);
      }
    });

    server.setRequestHandler('resources/list', ({ params }, context) =>
      asProtocolErrors(async () => {
        const all = await listResources(await requestFor(context));
        const { items, nextCursor } = pageOf(all, {
          cursor: params?.cursor,
          limit: RESOURCES_PER_PAGE,
          room: Infinity,
        });
        return { resources: items, nextCursor };
      }),
    );

    server.setRequestHandler('resources/templates/list', () => ({
      resourceTemplates: catalog.resources
        .filter(isTemplate)
        .map(({ uri, name, description, mimeType }) => ({ uriTemplate: uri, name, description, mimeType })),
    }));

    server.setRequestHandler(
      'resources/read',
      ({ params }, context) =>
        clientRoot.question(context) ??
        asProtocolErrors(async () => ({ contents: [await readResource(params.uri, await requestFor(context))] })),
    );

    server.setRequestHandler('prompts/list', () => ({
      prompts: listing.prompts.map((prompt) => ({
        name: prompt.name,
        title: prompt.title,
        description: prompt.description,
        arguments: prompt.arguments.map(({ name, description, required = false }) => ({ name, description, required })),
      })),
    }));

    server.setRequestHandler(
      'prompts/get',
      ({ params }, context) =>
        clientRoot.question(context) ??
        asProtocolErrors(async () => {
          const { description, text } = await getPrompt(params.name, params.arguments ?? {}, await requestFor(context));
          return { description, messages: [{ role: 'user' as const, content: { type: 'text' as const, text } }] };
        }),
    );

    server.setRequestHandler('completion/complete', ({ params: { ref, argument, context: chosen } }, context) =>
      asProtocolErrors(async () => {
        const request = await requestFor(context);
        const values =
          ref.type === 'ref/prompt'
            ? await argumentValues(ref.name, argument.name, request)
            : await variableValues(ref.uri, argument.name, chosen?.arguments ?? {}, request);
        return completion(values, argument.value);
      }),
    );

    return server;
  };
}
