import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Client, type FetchLike, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { BYLAW } from './measure.ts';

export interface RunningServer {
  client: Client;
  pid: number;
  /** Calls a tool, and throws if it fails. */
  call(name: string, args: Record<string, unknown>): Promise<unknown>;
  close(): Promise<void>;
}

async function connect(transport: Transport): Promise<Pick<RunningServer, 'client' | 'call'>> {
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(transport);
  const call = async (name: string, args: Record<string, unknown>): Promise<unknown> => {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    return result.structuredContent;
  };
  return { client, call };
}

/** Starts an MCP server under this Node, and connects the official client to it. */
export async function startServer(args: string[], env: Record<string, string> = {}): Promise<RunningServer> {
  const inherited = Object.entries(process.env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value]],
  );
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    env: { ...Object.fromEntries(inherited), ...env },
    stderr: 'ignore',
  });
  const connection = await connect(transport);
  return { ...connection, pid: transport.pid ?? 0, close: () => connection.client.close() };
}

/** Starts Bylaw on a free loopback port, and connects the official client to it. */
export async function startHttpServer(args: string[]): Promise<RunningServer> {
  const child = spawn(process.execPath, [BYLAW, 'serve', '--http', '0', ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.on('exit', () => child.kill());
  const first = await new Promise<string>((resolve) => createInterface(child.stderr).once('line', resolve));
  const url = /http:[^,]+/.exec(first)?.[0];
  if (!url) throw new Error(`The server did not start: ${first}`);
  // The client gives every request one signal, whose listeners would pile up by the thousand.
  const send: FetchLike = (target, init) =>
    fetch(target, { ...init, signal: init?.method === 'POST' ? null : init?.signal });
  const connection = await connect(new StreamableHTTPClientTransport(new URL(url), { fetch: send }));
  const close = async (): Promise<void> => {
    await connection.client.close();
    child.kill();
  };
  return { ...connection, pid: child.pid ?? 0, close };
}
