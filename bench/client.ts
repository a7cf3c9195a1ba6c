import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export interface RunningServer {
  client: Client;
  pid: number;
  /** Calls a tool, and throws if it fails. */
  call(name: string, args: Record<string, unknown>): Promise<unknown>;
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
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(transport);
  const call = async (name: string, args: Record<string, unknown>): Promise<unknown> => {
    const result = await client.callTool({ name, arguments: args });
    if (result.isError) throw new Error(`${name} failed: ${JSON.stringify(result.content)}`);
    return result.structuredContent;
  };
  return { client, pid: transport.pid ?? 0, call };
}
