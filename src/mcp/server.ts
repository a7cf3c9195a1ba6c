import { Server, type ServerContext } from '@modelcontextprotocol/server';
import type { Permissions } from '../catalog/call.ts';
import { builtDescription, chooseListing } from '../catalog/listing.ts';
import { forReadToken } from '../catalog/pipeline/permissions.ts';
import { lazy } from '../core/async.ts';
import { orElse } from '../core/errors.ts';
import { readData, version } from '../core/package.ts';
import { openWorkspace, type RootOptions } from '../core/workspace/root.ts';
import { hasBase } from '../features/knowledge/base.ts';
import type { Asked } from './answers.ts';
import { acceptLogLevel, logWarnings } from './client-log.ts';
import { ClientRoot } from './client-root.ts';
import { resumeCall, startCall } from './confirmations.ts';
import type { Access } from './http-guard.ts';
import { LegacyServer } from './legacy-server.ts';
import { progressReporter, throwProtocolError, toolError } from './replies.ts';
import { notifierOf, type OpenWatcher, Subscriptions } from './subscriptions.ts';

export interface ServerOptions extends RootOptions {
  permissions: Permissions;
  toolsets?: readonly string[];
  /** Only a client on this machine that started the server may choose its root. */
  trustsClientRoot: boolean;
}

export interface ServerFactory {
  (connection: { era: 'legacy' | 'modern'; access?: Access }): Server;
  openWatcher: OpenWatcher;
}

type Answers = typeof import('./answers.ts');

/** The catalog and every feature load with the first request that needs more than a listing. */
const loadAnswers = lazy((): Promise<Answers> => import('./answers.ts'));

/** Checks the options, and gives the function that builds a server for each connection. */
export function serverFactory(options: ServerOptions): ServerFactory {
  const description = builtDescription();
  const grant = (permissions: Permissions): ReturnType<typeof chooseListing> & { permissions: Permissions } => ({
    ...chooseListing(description, options.toolsets, permissions),
    permissions,
  });
  const grants = { full: grant(options.permissions), read: grant(forReadToken(options.permissions)) };
  const instructions = readData('instructions.md');
  // A mistyped --root should stop the server now, rather than fail each call.
  openWorkspace(options);
  let clientFolder: string | undefined;
  const openWatcher: OpenWatcher = async (notifier) =>
    (await loadAnswers()).watchResources(
      () => ({ permissions: options.permissions, workspace: openWorkspace(options, clientFolder) }),
      notifier,
    );

  const build = ({ era, access = 'full' }: Parameters<ServerFactory>[0]): Server => {
    const { prompts, templates, permissions } = grants[access];
    const capabilities = {
      tools: {},
      resources: { subscribe: true, listChanged: true },
      prompts: {},
      completions: {},
      logging: {},
    };
    const server = new (era === 'legacy' ? LegacyServer : Server)(
      { name: 'bylaw', title: 'Bylaw', version },
      { capabilities, instructions },
    );
    const clientRoot = new ClientRoot(server, era, options);

    const answer = async <Result>(
      context: ServerContext,
      work: (answers: Answers, asked: Asked) => Promise<Result>,
    ): Promise<Result> => {
      const [answers, folder] = await Promise.all([loadAnswers(), clientRoot.folder(context)]);
      clientFolder = folder ?? clientFolder;
      return work(answers, {
        permissions,
        workspace: openWorkspace(options, folder),
        signal: context.mcpReq.signal,
        progress: progressReporter(context),
      });
    };
    const subscriptions = new Subscriptions(
      openWatcher,
      notifierOf(() => server),
    );
    server.onclose = () => subscriptions.close();

    acceptLogLevel(server);
    server.setRequestHandler('tools/list', async (_request, context) => {
      const folder = (await clientRoot.folder(context)) ?? clientFolder;
      const hasKnowledgeBase = orElse(() => hasBase(openWorkspace(options, folder)), false);
      return { tools: chooseListing(description, options.toolsets, permissions, hasKnowledgeBase).tools };
    });
    server.setRequestHandler('prompts/list', () => ({ prompts }));
    server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: templates }));
    server.setRequestHandler(
      'tools/call',
      ({ params }, context) =>
        resumeCall(params, context) ??
        clientRoot.question(context) ??
        startCall({ server, era }, params, context, (line) =>
          answer(context, ({ toolAnswer }, asked) => toolAnswer(params, { ...asked, ...line })).then(
            (result) => logWarnings({ server, era }, context, result),
            toolError,
          ),
        ),
    );
    server.setRequestHandler('resources/list', ({ params }, context) =>
      answer(context, async ({ resourceList }, asked) => {
        // Before 2026 a client does not ask to hear of changes to the list.
        if (era === 'legacy') await subscriptions.add(resourceList, [], true);
        return resourceList(params?.cursor, asked);
      }).catch(throwProtocolError),
    );
    server.setRequestHandler('resources/subscribe', ({ params: { uri } }, context) =>
      answer(context, () => subscriptions.add(uri, [uri])).then(
        () => ({}),
        (error) => throwProtocolError(error, uri),
      ),
    );
    server.setRequestHandler('resources/unsubscribe', ({ params: { uri } }) => {
      subscriptions.remove(uri);
      return {};
    });
    server.setRequestHandler(
      'resources/read',
      ({ params }, context) =>
        clientRoot.question(context) ??
        answer(context, ({ resourceAnswer }, asked) => resourceAnswer(params.uri, asked)).catch((error) =>
          throwProtocolError(error, params.uri),
        ),
    );
    server.setRequestHandler(
      'prompts/get',
      ({ params }, context) =>
        clientRoot.question(context) ??
        answer(context, ({ promptAnswer }, asked) => promptAnswer(params, asked)).catch(throwProtocolError),
    );
    server.setRequestHandler('completion/complete', ({ params }, context) =>
      answer(context, ({ completionAnswer }, asked) => completionAnswer(params, asked)).catch(throwProtocolError),
    );
    return server;
  };
  return Object.assign(build, { openWatcher });
}
