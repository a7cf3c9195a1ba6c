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
