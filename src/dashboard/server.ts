import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Request } from '../catalog/call.ts';
import { ResourceWatcher } from '../catalog/pipeline/resources/watch.ts';
import { BylawError, errorCode, reportError } from '../core/errors.ts';
import { admission, type Endpoint, sendJson } from '../mcp/http-guard.ts';
import { FEEDS, type Feed, isFeed } from './feeds.ts';
import { renderPage } from './page.ts';
import { readFeed } from './read-feed.ts';

const HOST = '127.0.0.1';
const BASE = `http://${HOST}`;
const USUAL_PORT = 4770;

const HEADERS = new Map([
  ['cache-control', 'no-store'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-resource-policy', 'same-origin'],
]);

async function sendFeed(feed: Feed, request: Request, response: ServerResponse): Promise<void> {
  const known = response.req.headers['if-none-match'];
  const { value, error, etag } = await readFeed(feed, request, known);
  if (error) return sendJson(response, 200, { error });
  if (etag === known) return void response.writeHead(304, { etag }).end();
  response.writeHead(200, { 'content-type': 'application/json', etag }).end(`{"value":${value}}`);
}

/** Sends a line with a feed's name whenever it changes, and once at the start, for a change before the watch began. */
async function sendChanges(feeds: ReadonlySet<Feed>, request: Request, response: ServerResponse): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  const tell = (feed: Feed): boolean => response.write(`data: ${feed}\n\n`);
  const watcher = new ResourceWatcher(
    () => request,
    (uri) => [...feeds].filter((feed) => FEEDS[feed] === uri).forEach(tell),
  );
  const closed = new Promise((resolve) => response.once('close', resolve));
  await Promise.all(
    Array.from(feeds, async (feed) => {
      const stop = await watcher.watch(FEEDS[feed]);
      tell(feed);
      await closed;
      stop();
    }),
  );
}

async function sendData({ pathname, searchParams }: URL, request: Request, response: ServerResponse): Promise<void> {
  if (pathname === '/changes')
    return sendChanges(new Set(searchParams.getAll('feed').filter(isFeed)), request, response);
  const feed = pathname.replace(/^\/feeds\//, '');
  if (isFeed(feed)) return sendFeed(feed, request, response);
  response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page. The dashboard is at /.');
}

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const reason = errorCode(error) === 'EADDRINUSE' ? 'it is in use' : errorCode(error);
    throw new BylawError('unavailable', `Could not listen on port ${port}: ${reason}.`, [
      'Choose another with --port, or leave it out to get a free one.',
    ]);
  }
}

/** Serves the dashboard on loopback, and resolves to its address once it is listening. */
export async function serveDashboard(
  request: Request,
  { port, ...tokens }: Partial<Omit<Endpoint, 'host'>>,
): Promise<string> {
  const { html, policy } = renderPage();
  // A browser cannot send a token when it opens a page, and the page holds nothing of the project.
  const [admitToPage, admitToData] = [
    admission({ host: HOST, port: 0 }),
    admission({ host: HOST, port: 0, ...tokens }),
  ];

  const handle = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeaders(HEADERS).setHeader('content-security-policy', `${policy}; frame-ancestors 'none'`);
    const url = URL.parse(incoming.url ?? '', BASE) ?? new URL(BASE);
    const isPage = url.pathname === '/';
    if (!(isPage ? admitToPage : admitToData)(incoming, response)) return;
    if (incoming.method !== 'GET' && incoming.method !== 'HEAD')
      response.writeHead(405, { allow: 'GET, HEAD' }).end('The dashboard only reads.');
    else if (isPage) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html);
    else await sendData(url, request, response);
  };
  const server = createServer((incoming, response) => {
    // A tab may close while its answer is on the way.
    response.on('error', () => {});
    handle(incoming, response).catch((error: unknown) => response.destroy(new Error(reportError(error).message)));
  });
  return `${BASE}:${await listen(server, port)}/`;
}
