import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { onTestFinished } from 'vitest';
import { BIN } from './project.ts';

export function createClient(options = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  onTestFinished(() => client.close());
  return client;
}

/** The official client, talking to the built server over stdio until the test ends. */
export async function connect(args, { env = {}, cwd = undefined, client = createClient() } = {}) {
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [BIN, 'serve', ...args],
      env: { ...process.env, ...env },
      cwd,
    }),
  );
  return client;
}

/** Starts the built server on a loopback port until the test ends. `log` fills with its entries. */
export async function startHttp(args, env = {}, port = 0) {
  const child = spawn(process.execPath, [BIN, 'serve', '--http', port, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill('SIGKILL'));
  const ended = once(child, 'close');
  const log = [];
  const origin = await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => {
      log.push(line.startsWith('{') ? JSON.parse(line) : line);
      if (line.includes('serving on')) resolve(/http:\/\/[^/]+/.exec(line)[0]);
    });
    ended.then(() => reject(new Error(`The server ended without listening: ${log}`)));
  });
  return { origin, child, log, ended };
}

export const serveHttp = async (args, env = {}) => (await startHttp(args, env)).origin;

export const MODERN = { versionNegotiation: { mode: { pin: '2026-07-28' } } };

/** Connects a client over Streamable HTTP, or over legacy SSE if the URL ends in /sse. */
export async function connectHttp(url, { client = createClient(), token = '', fetch = undefined } = {}) {
  const Transport = url.endsWith('/sse') ? SSEClientTransport : StreamableHTTPClientTransport;
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  await client.connect(new Transport(new URL(url), { requestInit: { headers }, fetch }));
  return client;
}
