import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Client } from '@modelcontextprotocol/client';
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

/** Starts the built server on a free loopback port until the test ends, and gives its origin. */
export async function serveHttp(args, env = {}) {
  const child = spawn(process.execPath, [BIN, 'serve', '--http', '0', ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => child.kill());
  for await (const line of createInterface(child.stderr)) {
    const origin = /http:\/\/[^/]+/.exec(line)?.[0];
    if (origin) return origin;
  }
  throw new Error('The server ended without listening');
}
